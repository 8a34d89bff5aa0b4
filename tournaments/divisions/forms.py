from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from support.bounds import bounds_of
from support.forms import WholeNumberField
from tournaments.entrants.selectors.entrants import entrants_of
from tournaments.models import Division, Entrant, Tournament


def ask_for_division(form: forms.BaseForm, tournament: Tournament, *, required: bool) -> None:
    """Adds the choice, by name and after the club, in a tournament that has divisions."""
    names = list(tournament.divisions.values_list("name", flat=True))
    if not names:
        return
    choices = [("", "–"), *((name, name) for name in names)]
    form.fields["division"] = forms.ChoiceField(
        label=_("Division"), choices=choices, required=required
    )
    form.order_fields(["name", "club_name", "division"])


class NewDivisionForm(forms.Form):
    name = forms.CharField(label=_("New division"), **bounds_of(Division, "name"))


class DivisionForm(forms.Form):
    name = forms.CharField(label=_("Name"), **bounds_of(Division, "name"))
    planned_series = WholeNumberField(
        label=_("Number of series"),
        help_text=_("Empty: all series of the tournament."),
        required=False,
        **bounds_of(Division, "planned_series"),
    )
    order = WholeNumberField(
        label=_("Position in the hall"),
        help_text=_("The first division begins at table 1. This holds from the next draw."),
        **bounds_of(Division, "order"),
    )
    shares_tables = forms.BooleanField(
        label=_("Shares tables"),
        help_text=_("All divisions with this tick are drawn together, and still rank apart."),
        required=False,
    )


class JoinersForm(forms.Form):
    entrants = forms.ModelMultipleChoiceField(
        Entrant.objects.none(),
        label=_("Add entrants who are in no division"),
        widget=forms.CheckboxSelectMultiple,
        required=False,
    )

    def __init__(self, data: Any, tournament: Tournament) -> None:
        super().__init__(data)
        self.free = entrants_of(tournament).filter(division=None)
        self.fields["entrants"].queryset = self.free  # type: ignore[attr-defined]
