"""Reads the match report that another Skatwerk saved as a workbook, in either language."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from skatcore.competition.match_sheet import PlayerResult
from skatcore.errors import UnreadableError
from skatcore.matching import same_club
from support.bounds import require_within
from support.reading.files import sheets_of
from support.reading.lines import Line
from support.reading.table import naming_row
from support.reading.values import read_integer
from tournaments.league.services.sheets import TEAM_PLAYERS, TEAM_TOTALS
from tournaments.models import LeagueTeam

# Team and name come first; won, lost and the total last; the series between them.
LEADING, TRAILING = 2, 3
_NAMESAKES_LABEL = re.compile(r" \([^()]*\)$")


@dataclass(frozen=True)
class ReadReport:
    players: dict[int, list[PlayerResult]]  # by team
    heading: str  # which match the file says it is, and whether it is provisional
    guessed: dict[str, LeagueTeam]  # a name in the file, and the only team that was left for it


def read_report(data: bytes, teams: Sequence[LeagueTeam]) -> ReadReport:
    above, headings, lines = _players_sheet(data)
    width = len([*filter(None, headings.cells)])
    require_within(TEAM_TOTALS, range(width - LEADING - TRAILING), field="file")
    by_name = defaultdict(list)
    for line in lines:
        with naming_row(line.number):
            by_name[line.cell(0)].append(_player(line, width))
            require_within(TEAM_PLAYERS, by_name[line.cell(0)], field="file")
    found, guessed = _teams_named(list(by_name), teams)
    players = {team.pk: by_name[name] for name, team in (found | guessed).items()}
    return ReadReport(players, " · ".join(line.text for line in above[:2])[:300], guessed)


def _players_sheet(data: bytes) -> tuple[list[Line], Line, list[Line]]:
    known = []
    for code, _name in settings.LANGUAGES:
        with translation.override(code):
            words = ("Name", gettext_noop("won"), gettext_noop("lost"), "Total")
            known.append([_(word).casefold() for word in words])
    for lines in sheets_of(data, ()).values():
        for at, line in enumerate(lines[:10]):
            cells = [cell.casefold() for cell in line.cells if cell]
            if cells[1:LEADING] + cells[-TRAILING:] in known and lines[at + 1 :]:
                return lines[:at], line, lines[at + 1 :]
    raise UnreadableError(
        "This file has no players' results. In the Skatwerk that ran the match, open the match "
        "report and choose “Excel”."
    )


def _player(line: Line, width: int) -> PlayerResult:
    *totals, won, lost, total = (read_integer(line.cell(at)) for at in range(LEADING, width))
    player = PlayerResult(_NAMESAKES_LABEL.sub("", line.cell(1)), totals, won, lost)
    if total not in (None, player.total):
        raise UnreadableError(
            "The series add up to %(sum)s, but the total says %(total)s.",
            sum=player.total,
            total=total,
        )
    return player


def _teams_named(
    names: list[str], teams: Sequence[LeagueTeam]
) -> tuple[dict[str, LeagueTeam], dict[str, LeagueTeam]]:
    found = {name: team for name in names for team in teams if team.name == name}
    for name in names[: len(teams) + 1]:
        alike = [t for t in teams if t not in found.values() and same_club(name, t.name)]
        if name not in found and len(alike) == 1:
            found[name] = alike[0]
    strange = [name for name in names if name not in found]
    left = [team for team in teams if team not in found.values()]
    if strange and not (len(strange) == len(left) == 1 < len(found)):
        raise UnreadableError(
            "The file names “%(name)s”, but this match is between %(teams)s. "
            "Choose this match's report, or give the teams these names.",
            name=strange[0][:40],
            teams=", ".join(team.name for team in teams),
        )
    return found, dict(zip(strange, left, strict=False))
