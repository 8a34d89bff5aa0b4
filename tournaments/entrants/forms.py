from typing import Any

from django import forms
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from clubs.models import NAME_LENGTH, WHOLE_NAME, Member, Person
from skatcore.matching import looks_like_several
from support.bounds import bounds_of
from support.forms import WholeNumberField
from tournaments.divisions.forms import ask_for_division
from tournaments.entrants.selectors.club_people import roster_of
from tournaments.entrants.services.entrants import NAME_OR_PAIR
from tournaments.games import game_of
from tournaments.models import Entrant, Tournament


class PeopleForm(forms.Form):
    members = forms.ModelMultipleChoiceField(
        Member.objects.none(),
        label=_("Who came?"),
        widget=forms.CheckboxSelectMultiple,
        required=False,
    )
    names = forms.CharField(
        label=_("Guests and newcomers"),
        help_text=_("One name a line."),
        widget=forms.Textarea({"rows": 4}),
        required=False,
    )
    as_members = forms.BooleanField(label=_("Add these names to the members"), required=False)
    folds_as_members = False

    def __init__(self, data: Any, members: QuerySet[Member], *, may_add_members: bool) -> None:
        super().__init__(data)
        self.fields["members"].queryset = members  # type: ignore[attr-defined]
        self.fields["members"].widget.choices = roster_of(list(members))
        if not may_add_members:
            del self.fields["as_members"]

    def take_as_members(self) -> None:
        """For a new club, whose first names are its members."""
        if "as_members" in self.fields:
            self.initial["as_members"], self.folds_as_members = True, True
            self.fields["names"].widget.attrs["rows"] = 12  # the whole club is typed here
            self.fields["names"].help_text = _(
                "One name a line. They become members, unless you turn that off under “More”."
            )

    def ask_for_pairs(self) -> None:
        del self.fields["members"]
        self.folds_as_members = False
        self.fields["names"].label = _("Pairs")
        self.fields["names"].help_text = _("One pair a line, with a / between the two names.")

    def clean_names(self) -> list[str]:
        names = [line.strip() for line in self.cleaned_data["names"].splitlines() if line.strip()]
        if too_long := next((name for name in names if len(name) > NAME_LENGTH), None):
            raise forms.ValidationError(
                _("“%(start)s…” is too long for one name. Put each name on a line of its own."),
                params={"start": too_long[:30]},
            )
        is_for_pairs = "members" not in self.fields
        if not is_for_pairs and (line := next(filter(looks_like_several, names), None)):
            raise forms.ValidationError(
                _(
                    "“%(line)s” looks like several names. Put each on a line of its own. "
                    "If it is one, write it without a comma."
                ),
                params={"line": line},
            )
        return names


class MorePeopleForm(PeopleForm):
    expected = forms.BooleanField(label=_("They have not checked in yet"), required=False)


class WalkInForm(forms.Form):
    name = forms.CharField(
        label=_("Name"),
        widget=forms.TextInput({"autocomplete": "off"}),
        **WHOLE_NAME,
    )
    club_name = forms.CharField(
        label=_("Club (optional)"), required=False, **bounds_of(Entrant, "club_name")
    )

    def __init__(self, data: Any, tournament: Tournament) -> None:
        super().__init__(data)
        if game_of(tournament).has_pairs(tournament):
            self.fields["name"].label = _("Both names, with a / between them")
        ask_for_division(self, tournament, required=False)


class EntrantForm(forms.Form):
    name = forms.CharField(label=_("Name"), **NAME_OR_PAIR)
    club_name = forms.CharField(label=_("Club"), required=False, **bounds_of(Entrant, "club_name"))
    pass_number = forms.CharField(
        label=_("Pass number"), required=False, **bounds_of(Person, "pass_number")
    )
    start_number = WholeNumberField(label=_("Start number"), **bounds_of(Entrant, "start_number"))
    status = forms.ChoiceField(
        label=_("Attendance"), choices=Entrant.Status.choices, widget=forms.RadioSelect
    )
    has_paid = forms.BooleanField(label=_("Has paid"), required=False)
    fixed_table = WholeNumberField(
        label=_("Fixed table"),
        help_text=_("For someone who cannot move between the series."),
        required=False,
        **bounds_of(Entrant, "fixed_table"),
    )


class MarkForm(forms.Form):
    """One button in the list of entrants."""

    status = forms.ChoiceField(choices=Entrant.Status.choices, required=False)
    has_paid = forms.BooleanField(required=False)

    @property
    def marks(self) -> dict[str, Any]:
        return {name: said for name, said in self.cleaned_data.items() if self.data.get(name)}


class RegistrationSettingsForm(forms.ModelForm[Tournament]):
    places = WholeNumberField(
        label=_("Places"),
        help_text=_("Whoever registers beyond these goes on the waiting list. Empty: no limit."),
        required=False,
        **bounds_of(Tournament, "places"),
    )

    class Meta:
        model = Tournament
        fields = ["takes_registrations", "places"]
