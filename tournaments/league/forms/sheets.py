"""Each player's results in a match elsewhere."""

from collections.abc import Iterator
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from clubs.models import WHOLE_NAME, Person
from skatcore.competition.league import TEAM_SIZE
from skatcore.competition.match_sheet import PlayerResult
from support.bounds import bounds_of
from support.forms import FigureField
from tournaments.league.services.sheets import (
    PLAYER_GAMES,
    PLAYER_POINTS,
    TEAM_PLAYERS,
    TEAM_TOTALS,
    Players,
)
from tournaments.models import LeagueTeam, Match, MatchSheet

MOST_ROWS, MOST_SERIES = TEAM_PLAYERS["max_length"], TEAM_TOTALS["max_length"]
Row = list[forms.BoundField]  # the name, the pass, each series, won, lost


class SheetForm(forms.Form):
    """It begins with `players`. Once sent, it is as wide as the page that sent it."""

    note = forms.CharField(label=_("Note"), required=False, **bounds_of(MatchSheet, "note"))

    def __init__(self, data: Any, match: Match, players: Players) -> None:
        super().__init__(data)
        self.teams = [side.team for side in match.sides.all()]
        lengths = [len(line.totals) for lines in players.values() for line in lines]
        if data:
            lengths = [n for n in range(MOST_SERIES + 1) if f"{self.teams[0].pk}-0-{n}" in data]
        self.numbers = range(1, max([match.league.series_per_match, *lengths]) + 1)
        for team in self.teams:
            lines = list(players.get(team.pk, ()))
            for at in range(MOST_ROWS):
                self._add_row(team, at, lines[at] if at < len(lines) else PlayerResult(""))

    def _add_row(self, team: LeagueTeam, at: int, line: PlayerResult) -> None:
        key, player = f"{team.pk}-{at}", gettext("Player %(number)s") % {"number": at + 1}
        label = f"{team}, {player}"
        attrs = {"aria-label": label, "class": "figure name", "autocomplete": "off"}
        attrs["placeholder"] = player if at < TEAM_SIZE else gettext("Reserve")
        self.fields[f"{key}-name"] = forms.CharField(
            label=label,
            required=False,
            initial=line.name,
            widget=forms.TextInput(attrs),
            **WHOLE_NAME,
        )
        word = gettext("Pass number")
        hints = {"aria-label": f"{label}, {word}", "placeholder": gettext("Pass no.")}
        self.fields[f"{key}-pass"] = forms.CharField(
            label=f"{label}, {word}",
            required=False,
            initial=line.pass_number,
            widget=forms.TextInput(attrs | hints | {"class": "figure pass", "data-optional": True}),
            **bounds_of(Person, "pass_number"),
        )
        known = dict(enumerate(line.totals, start=1))
        for number in self.numbers:
            series = gettext("Series %(number)s") % {"number": number}
            self.fields[f"{key}-{number}"] = FigureField(
                f"{label}, {series}", required=False, initial=known.get(number), **PLAYER_POINTS
            )
        for name, word in (("won", gettext("won")), ("lost", gettext("lost"))):
            field = self.fields[f"{key}-{name}"] = FigureField(
                f"{label}, {word}", required=False, initial=getattr(line, name), **PLAYER_GAMES
            )
            field.widget.attrs["data-optional"] = True

    def _rows(self, team: LeagueTeam) -> list[Row]:
        columns = ("name", "pass", *self.numbers, "won", "lost")
        return [[self[f"{team.pk}-{at}-{each}"] for each in columns] for at in range(MOST_ROWS)]

    def blocks(self) -> Iterator[tuple[LeagueTeam, list[Row], list[Row]]]:
        """Each team's rows that are shown, and its unused ones for reserves."""
        for team in self.teams:
            rows = self._rows(team)
            used = [at + 1 for at, row in enumerate(rows) if any(each.value() for each in row)]
            shown = max([TEAM_SIZE, *used])
            yield team, rows[:shown], rows[shown:]

    def clean(self) -> None:
        for name, _pass, *figures in (row for team in self.teams for row in self._rows(team)):
            has_figures = any(self.cleaned_data.get(each.name) is not None for each in figures)
            if has_figures and self.cleaned_data.get(name.name) == "":
                self.add_error(name.name, gettext("These points need a name."))

    @property
    def players(self) -> Players:
        said = {
            team.pk: [[self.cleaned_data[each.name] for each in row] for row in self._rows(team)]
            for team in self.teams
        }
        return {
            pk: [
                PlayerResult(name, totals, won, lost, number)
                for name, number, *totals, won, lost in rows
                if name
            ]
            for pk, rows in said.items()
        }


class ReportFileForm(forms.Form):
    file = forms.FileField(
        label=_("Match report from Skatwerk (Excel)"),
        widget=forms.FileInput({"accept": ".xlsx,.xls,.ods,.csv"}),
    )


class ReturnForm(forms.Form):
    answer = forms.CharField(
        label=_("What should the host correct?"), **bounds_of(MatchSheet, "answer")
    )
