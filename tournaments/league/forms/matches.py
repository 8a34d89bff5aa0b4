from typing import Any

from django import forms
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from skatcore.competition.league import TEAM_SIZE
from support.bounds import bounds_of
from support.forms import DateInput, FigureField, WholeNumberField
from tournaments.league.forms.fields import time_field
from tournaments.league.selectors.line_ups import LineUp, last_line_up, line_ups_of, suggested_names
from tournaments.league.services.sheets import (
    TEAM_POINTS,
)
from tournaments.models import League, LeagueTeam, Match
from tournaments.side_rankings.line_up_form import name_fields, names_in
from tournaments.side_rankings.line_ups import Names


class MatchForm(forms.Form):
    day = WholeNumberField(label=_("Match day"), **bounds_of(Match, "day"))
    date = forms.DateField(label=_("Date"), widget=DateInput)


class HostedMatchForm(MatchForm):
    time = time_field()
    whole_day = forms.BooleanField(
        label=_("Date and time hold for all matches of this day"), required=False
    )
    host = forms.TypedChoiceField(
        label=pgettext_lazy("league", "Host"), coerce=int, empty_value=None, required=False
    )
    venue = forms.CharField(
        label=_("Venue"),
        help_text=_("If empty, the venue of the host's team."),
        required=False,
        **bounds_of(Match, "venue"),
    )

    def __init__(self, data: Any, match: Match) -> None:
        stored = {name: getattr(match, name) for name in ("day", "date", "time", "venue")}
        super().__init__(data, initial=stored | {"host": match.host_id})
        teams = [(side.team_id, side.team.name) for side in match.sides.all()]
        self.fields["host"].choices = [("", "–"), *teams]  # type: ignore[attr-defined]
        self.fields["date"].required = match.date is not None


class NewMatchForm(MatchForm):
    teams = forms.TypedMultipleChoiceField(
        label=_("Who meets?"), coerce=int, widget=forms.CheckboxSelectMultiple
    )
    elsewhere = forms.BooleanField(
        label=_("Played elsewhere"),
        help_text=_("You enter only the teams' totals, for the table."),
        required=False,
    )

    def __init__(self, data: Any, league: League, **options: Any) -> None:
        super().__init__(data, **options)
        self.fields["teams"].choices = league.teams.values_list("pk", "name")  # type: ignore[attr-defined]


class MatchTotalsForm(forms.Form):
    """A figure for each team and series."""

    def __init__(self, data: Any, match: Match) -> None:
        super().__init__(data)
        self.sides = list(match.sides.all())
        length = max(match.league.series_per_match, *(len(side.reported) for side in self.sides))
        self.numbers = range(1, length + 1)
        for side in self.sides:
            known = dict(enumerate(side.reported, start=1))
            for number in self.numbers:
                series = gettext("Series %(number)s") % {"number": number}
                self.fields[f"{side.team_id}-{number}"] = FigureField(
                    f"{side}: {series}",
                    required=False,
                    initial=known.get(number),
                    **TEAM_POINTS,
                )

    def rows(self) -> list[tuple[LeagueTeam, list[forms.BoundField]]]:
        return [
            (side.team, [self[f"{side.team_id}-{number}"] for number in self.numbers])
            for side in self.sides
        ]

    @property
    def totals(self) -> dict[int, list[int | None]]:
        return {team.pk: [self.cleaned_data[f.name] for f in row] for team, row in self.rows()}


class LineUpForm(forms.Form):
    """One team's. Until it has named anyone, it offers the line-up of its last match."""

    absent = forms.BooleanField(label=_("The team is absent"), required=False)

    def __init__(self, data: Any, line_up: LineUp, *, others_are_named: bool) -> None:
        self.team = line_up.team
        self.suggestions = suggested_names(self.team)
        players = [each.name for each in line_up.players] or last_line_up(self.team)
        # Ticked only where saving would otherwise field the offered line-up by mistake.
        is_absent = others_are_named and bool(players) and not line_up.players
        super().__init__(data, prefix=f"team{self.team.pk}", initial={"absent": is_absent})
        reserves = [each.name for each in line_up.reserves if each.name not in players]
        self.fields |= name_fields(
            Names(players, reserves), places=TEAM_SIZE, suggestions=f"{self.prefix}-names"
        )
        self.fields["absent"] = self.fields.pop("absent")

    def clean(self) -> None:
        typed = [name for name in self.changed_data if self.cleaned_data.get(name)]
        if typed and self.initial["absent"] and self.cleaned_data["absent"]:
            self.add_error("absent", gettext("Untick this if the players you typed are to play."))

    @property
    def names(self) -> Names:
        return names_in({} if self.cleaned_data["absent"] else self.cleaned_data)


def line_up_forms(data: Any, tournament_id: int) -> list[LineUpForm]:
    line_ups = line_ups_of(tournament_id)
    named = any(each.players for each in line_ups)
    return [LineUpForm(data, each, others_are_named=named) for each in line_ups]
