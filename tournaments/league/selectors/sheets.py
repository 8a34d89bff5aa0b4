"""What a match's sheets say, and how each differs from the one that counted."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from django.db.models import Q, QuerySet

from skatcore.competition.match_sheet import PlayerResult, TeamResult
from tournaments.models import LeagueTeam, Match, MatchSheet, SheetPlayer

# A figure, and whether it is other than before.
Cell = tuple[int | None, bool]


@dataclass(frozen=True)
class SheetRow:
    player: PlayerResult
    is_new: bool
    cells: list[Cell]  # by series, then won and lost


@dataclass(frozen=True)
class Version:
    sheet: MatchSheet
    numbers: range  # of its series
    teams: list[tuple[LeagueTeam, list[SheetRow], list[Cell]]]  # with the team's totals


def teams_on(sheet: MatchSheet) -> list[TeamResult]:
    return [
        TeamResult(team["team"], team["totals"], tuple(PlayerResult(**p) for p in team["players"]))
        for team in sheet.teams
    ]


def counting_lines() -> QuerySet[SheetPlayer]:
    return SheetPlayer.objects.filter(sheet__state=MatchSheet.State.ACCEPTED)


def counting_sheet(match: Match) -> MatchSheet | None:
    return match.sheets.filter(state=MatchSheet.State.ACCEPTED).first()


def waiting_sheet(match: Match) -> MatchSheet | None:
    return match.sheets.filter(state=MatchSheet.State.SENT).first()


def has_reported_results(match: Match) -> bool:
    reported = match.sides.values_list("reported", flat=True)
    has_totals = any(total is not None for totals in reported for total in totals)
    sheets = match.sheets.filter(Q(players__isnull=False) | Q(state=MatchSheet.State.SENT))
    return has_totals or sheets.exists()


def history_of(match: Match) -> list[Version]:
    """The one that waits, then the newest first. Each is compared with what counted before it."""
    teams = {side.team_id: side.team for side in match.sides.all()}
    sheets = match.sheets.select_related("decided_by")
    versions: list[Version] = []
    before: dict[int, TeamResult] = {}
    for sheet in sorted(sheets, key=_in_order):
        said = teams_on(sheet)
        length = max(len(each.totals) for each in said)
        blocks = [
            (
                teams[each.team],
                list(_rows(each, before.get(each.team), length)),
                _cells(each.totals, before[each.team].totals if before else None, length),
            )
            for each in said
        ]
        versions.append(Version(sheet, range(1, length + 1), blocks))
        if sheet.state != MatchSheet.State.RETURNED and (sheet.decided_at or not sheet.by_host):
            before = {each.team: each for each in said}
    return versions[::-1]


def _in_order(sheet: MatchSheet) -> tuple[bool, float, int]:
    moment = sheet.decided_at or sheet.sent_at
    return sheet.state == MatchSheet.State.SENT, moment.timestamp() if moment else 0, sheet.pk


def _rows(team: TeamResult, before: TeamResult | None, length: int) -> Iterator[SheetRow]:
    earlier = {each.name: each for each in before.players} if before else {}
    for each in team.players:
        was = earlier.get(each.name)
        cells = _cells(each.totals, was.totals if was else None, length)
        cells += _cells([each.won, each.lost], [was.won, was.lost] if was else None, 2)
        yield SheetRow(each, bool(earlier) and was is None, cells)


def _cells(now: Sequence[int | None], was: Sequence[int | None] | None, length: int) -> list[Cell]:
    figures = zip_longest(now, (was or ())[:length], range(length))
    return [(new, old is not None and new != old) for new, old, _at in figures]
