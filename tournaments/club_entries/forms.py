from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from clubs.models import NAME_LENGTH, WHOLE_NAME
from skatcore.competition.teams import TeamKind
from support.bounds import bounds_of
from support.forms import DateInput
from tournaments.club_entries.services.desk import MOST_CLUBS
from tournaments.models import EnteringClub, ReportedPlayer, SideRanking, Team


class DeadlineForm(forms.Form):
    entries_until = forms.DateField(
        label=_("Last day for entries"),
        help_text=_("Empty: until the first series starts."),
        widget=DateInput,
        required=False,
    )
    names = forms.CharField(
        label=_("Add clubs"),
        help_text=_("One name a line."),
        widget=forms.Textarea({"rows": 3}),
        max_length=MOST_CLUBS * NAME_LENGTH,
        required=False,
    )


class DoubtForm(forms.Form):
    report_id = forms.IntegerField()
    person_id = forms.IntegerField(required=False)


class PaymentForm(forms.Form):
    cents = forms.IntegerField()


class PlayerForm(forms.Form):
    name = forms.CharField(
        label=_("First name and surname"),
        widget=forms.TextInput({"autocomplete": "off"}),
        **WHOLE_NAME,
    )
    pass_number = forms.CharField(
        label=_("Pass number"), required=False, **bounds_of(ReportedPlayer, "pass_number")
    )

    def __init__(self, data: Any, club: EnteringClub, **options: Any) -> None:
        super().__init__(data, **options)
        if divisions := club.tournament.divisions.all():
            self.fields["division"] = forms.ModelChoiceField(
                divisions, label=_("Division"), widget=forms.RadioSelect
            )


class TeamForm(forms.Form):
    """Offers only the club's own players, under the names that it gave."""

    name = forms.CharField(label=_("Name of the team"), **bounds_of(Team, "name"))

    def __init__(
        self, data: Any, club: EnteringClub, ranking: SideRanking | None = None, **options: Any
    ) -> None:
        super().__init__(data, **options)
        rankings = club.tournament.side_rankings.filter(kind__in=list(TeamKind))
        if ranking is None:
            self.fields["ranking"] = forms.ModelChoiceField(
                rankings, label=_("Competition"), widget=forms.RadioSelect, initial=rankings.first()
            )
        self.fields["players"] = forms.ModelMultipleChoiceField(
            club.players.all(), label=_("Players"), widget=forms.CheckboxSelectMultiple
        )
        if any(each.has_reserves for each in ([ranking] if ranking else rankings)):
            self.fields["reserves"] = forms.ModelMultipleChoiceField(
                club.players.all(),
                label=_("Reserves"),
                widget=forms.CheckboxSelectMultiple,
                required=False,
            )
