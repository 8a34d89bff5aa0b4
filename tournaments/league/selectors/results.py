"""Match results and the league table, worked out afresh from the seats' totals."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

from django.db.models import Prefetch, QuerySet
from django.utils.timezone import localdate

from skatcore.competition.league import (
    MATCH_POINTS,
    Deducted,
    LeagueRow,
    Move,
    league_table,
    match_points,
    moves,
)
from tournaments.models import (
    Deduction,
    League,
    LeagueTeam,
    Match,
    MatchTeam,
    Occupant,
    Scoring,
    Series,
)
from tournaments.series.selectors.series import incomplete_tables


@dataclass(frozen=True)
class SeriesResult:
    number: int
    totals: dict[int, int | None]  # by team; None: absent
    is_decided: bool  # its lists are complete, or the desk has finished it

    @property
    def match_points(self) -> dict[int, Decimal]:
        return match_points(self.totals) if self.is_decided else {}


@dataclass(frozen=True)
class MatchResult:
    match: Match
    series: list[SeriesResult] = field(default_factory=list)

    @property
    def teams(self) -> dict[int, LeagueTeam]:
        return {side.team_id: side.team for side in self.match.sides.all()}

    @property
    def decided(self) -> list[dict[int, int | None]]:
        return [series.totals for series in self.series if series.is_decided]

    @property
    def is_in_play(self) -> bool:
        return any(not series.is_decided for series in self.series)

    @property
    def places(self) -> list[tuple[LeagueTeam, LeagueRow]]:
        teams = self.teams
        return [(teams[row.team_id], row) for row in league_table(self.decided, team_ids=teams)]


@dataclass(frozen=True)
class TableRow:
    team: LeagueTeam
    place: LeagueRow
    by_day: list[Decimal | None]  # match points, in the order of the table's `days`
    deducted: int  # match points
    move: Move | None


@dataclass(frozen=True)
class LeagueTable:
    league: League
    days: list[int]  # those with a result
    rows: list[TableRow]
    matches: list[MatchResult]
    deductions: list[Deduction]  # those that hold

    @property
    def lines_after(self) -> list[int]:
        """So many rows stand above the lines for promotion and relegation."""
        lines = self.league.promoted, len(self.rows) - self.league.relegated
        return [line for line in lines if self.days and 0 < line < len(self.rows)]


def matches_with_teams() -> QuerySet[Match]:
    sides = Prefetch("sides", MatchTeam.objects.select_related("team"))
    return Match.objects.select_related("league__club", "tournament", "host").prefetch_related(
        sides
    )


def table_of(league: League) -> LeagueTable:
    """A match whose standings are hidden counts once they are shown."""
    matches = list(matches_with_teams().filter(league=league))
    shown = (m for m in matches if not (m.tournament and m.tournament.hide_standings))
    known = {result.match: result for result in results_of(shown)}
    results = [known.get(match) or MatchResult(match) for match in matches]

    earned: defaultdict[int, dict[int, Decimal]] = defaultdict(dict)
    for result in results:
        if result.decided:
            earned[result.match.day] |= {team.pk: row.match_points for team, row in result.places}
    teams = {team.pk: team for team in league.teams.all()}
    held = Deduction.objects.filter(team__league=league, withdrawn_on=None)
    deductions = list(held.select_related("team"))
    places = league_table(
        (series for each in results for series in each.decided),
        team_ids=teams,
        deductions=[Deducted(d.team_id, d.match_points, d.playing_points) for d in deductions],
    )
    lines = (league.promoted, league.relegated) if earned else (0, 0)
    rows = [
        TableRow(
            teams[row.team_id],
            row,
            [day.get(row.team_id) for day in earned.values()],
            sum(each.match_points for each in deductions if each.team_id == row.team_id),
            move,
        )
        for row, move in zip(places, moves([row.rank for row in places], *lines), strict=True)
    ]
    return LeagueTable(league, list(earned), rows, results, deductions)


def results_of(matches: Iterable[Match]) -> list[MatchResult]:
    """In three queries, for matches from `matches_with_teams`."""
    matches = list(matches)
    started = Series.objects.filter(tournament__match__in=matches).started()
    unfinished = incomplete_tables().filter(series__in=started, series__state=Series.State.RUNNING)
    undecided = set(unfinished.values_list("series", flat=True))

    sums: defaultdict[tuple[int, int], int] = defaultdict(int)
    seated = Occupant.objects.filter(series__in=started, entrant__match_player__isnull=False)
    columns = ("series", "entrant__match_player__side__team", "series__scoring", "points", "total")
    for series_id, team_id, scoring, plain, seeger_fabian in seated.values_list(*columns):
        sums[series_id, team_id] += seeger_fabian if scoring == Scoring.SEEGER_FABIAN else plain

    results = {match.tournament_id: MatchResult(match) for match in matches if match.tournament_id}
    for pk, tournament_id, number in started.values_list("pk", "tournament", "number"):
        if result := results.get(tournament_id):
            totals = {team_id: sums.get((pk, team_id)) for team_id in result.teams}
            result.series.append(SeriesResult(number, totals, pk not in undecided))
    return [results[m.tournament_id] if m.tournament_id else _reported(m) for m in matches]


def _reported(match: Match) -> MatchResult:
    by_series: defaultdict[int, dict[int, int | None]] = defaultdict(dict)
    for side in match.sides.all():
        for number, total in enumerate(side.reported, start=1):
            by_series[number][side.team_id] = total
    played = [
        SeriesResult(number, totals, is_decided=True)
        for number, totals in by_series.items()
        if any(total is not None for total in totals.values())
    ]
    return MatchResult(match, played)


def next_match_defaults(league: League) -> dict[str, Any]:
    """The last match day while it has teams left to meet; those teams if they make one match."""
    last = league.matches.select_related("tournament").last()
    teams = league.teams.values_list("pk", flat=True)
    free = list(teams.exclude(sides__match__day=last.day)) if last else []
    if last and len(free) > 1:
        defaults = {"day": last.day, "date": last.date}
    else:
        free, defaults = list(teams), {"day": last.day + 1 if last else 1, "date": localdate()}
    return defaults | {"teams": free if len(free) <= len(MATCH_POINTS) else []}
