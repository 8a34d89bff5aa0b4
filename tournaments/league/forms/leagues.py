"""A league, its teams, its fixtures and its deductions."""

import re
from datetime import date, timedelta
from typing import Any

from django import forms
from django.utils.timezone import localdate
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from skatcore.errors import RuleError
from support.bounds import bounds_of
from support.forms import FigureField, WholeNumberField
from support.reading.values import read_date
from support.refusals import message_of
from tournaments.league.forms.fields import time_field
from tournaments.league.services.leagues import NewTeam
from tournaments.models import Deduction, League, LeagueTeam, Match

_NUMBERING = re.compile(r"^\s*\d+\.?\t")  # the first column of a pasted table
_BEFORE_VENUE = re.compile(r"[\t;]")


class TeamsField(forms.CharField):
    def __init__(self, **options: Any) -> None:
        super().__init__(
            label=pgettext_lazy("league", "Teams"),
            help_text=_("One name a line, typed or pasted. A venue may follow a semicolon."),
            widget=forms.Textarea({"rows": 6}),
            **options,
        )

    def clean(self, value: Any) -> list[NewTeam]:
        name = forms.CharField(**bounds_of(LeagueTeam, "name"))
        venue = forms.CharField(required=False, **bounds_of(LeagueTeam, "venue"))
        teams = []
        for line in super().clean(value).splitlines():
            if cells := [*filter(str.strip, _BEFORE_VENUE.split(_NUMBERING.sub("", line)))]:
                where = ", ".join(cell.strip() for cell in cells[1:])
                teams.append(NewTeam(name.clean(cells[0]), venue.clean(where)))
        return teams


class LeagueForm(forms.ModelForm[League]):
    series_per_match = WholeNumberField(
        label=_("Series in a match"),
        initial=League._meta.get_field("series_per_match").default,
        **bounds_of(League, "series_per_match"),
    )
    promoted = WholeNumberField(
        label=_("Teams that go up"), required=False, **bounds_of(League, "promoted")
    )
    relegated = WholeNumberField(
        label=_("Teams that go down"), required=False, **bounds_of(League, "relegated")
    )
    more = ["promoted", "relegated"]

    class Meta:
        model = League
        fields = ["name", "series_per_match", "is_public", "is_led", "promoted", "relegated"]
        help_texts = {
            "name": _("The division and the year."),
            "is_public": _("Anyone who can reach Skatwerk sees the table and the match reports."),
            "is_led": _("Adds fixtures, links for the hosts, deductions and a ranking of players."),
        }

    def __init__(self, data: Any, **options: Any) -> None:
        super().__init__(data, **options)
        if self.instance.pk and not self.instance.is_led:
            for name in self.more:
                del self.fields[name]
            self.more = []

    def clean_promoted(self) -> int:
        return self.cleaned_data["promoted"] or 0

    def clean_relegated(self) -> int:
        return self.cleaned_data["relegated"] or 0


class NewLeagueForm(LeagueForm):
    teams = TeamsField(required=False)
    field_order = ["name", "teams"]


class NewTeamsForm(forms.Form):
    teams = TeamsField()


class LeagueTeamForm(forms.Form):
    name = forms.CharField(label=_("Name"), **bounds_of(LeagueTeam, "name"))
    venue = forms.CharField(label=_("Venue"), required=False, **bounds_of(LeagueTeam, "venue"))
    is_own = forms.BooleanField(
        label=_("A team of our club"),
        help_text=_("In its line-up, a member's name means that member."),
        required=False,
    )

    def __init__(self, data: Any, team: LeagueTeam) -> None:
        super().__init__(data, initial={name: getattr(team, name) for name in self.base_fields})
        if not (team.league.is_led or team.venue):
            del self.fields["venue"]


class FixturesForm(forms.Form):
    days = WholeNumberField(label=_("Match days"), initial=5, **bounds_of(Match, "day"))
    dates = forms.CharField(
        label=_("Their dates"),
        help_text=_("One a line, as in 14.03.2027. You can also give them later."),
        widget=forms.Textarea({"rows": 5}),
        required=False,
    )
    time = time_field()

    def clean_dates(self) -> list[date]:
        latest = localdate() + timedelta(days=3650)
        try:
            dates = [read_date(t, latest=latest) for t in self.cleaned_data["dates"].splitlines()]
        except RuleError as error:
            raise forms.ValidationError(message_of(error)) from error
        return [*filter(None, dates)]


class DeductionForm(forms.Form):
    team = forms.TypedChoiceField(label=pgettext_lazy("league", "Team"), coerce=int)
    match_points = WholeNumberField(
        label=_("Match points"), required=False, **bounds_of(Deduction, "match_points")
    )
    playing_points = FigureField(
        _("Playing points"), required=False, **bounds_of(Deduction, "playing_points")
    )
    reason = forms.CharField(
        label=_("Reason"),
        help_text=_("It stands under the table, for all who see that."),
        **bounds_of(Deduction, "reason"),
    )

    def __init__(self, data: Any, league: League) -> None:
        super().__init__(data)
        self.fields["team"].choices = [("", ""), *league.teams.values_list("pk", "name")]  # type: ignore[attr-defined]
