"""The league's players, by the points that they scored in the series that count."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import ROUND_HALF_UP, Decimal
from typing import NamedTuple

from clubs.models import Person
from skatcore.competition.ranking import as_compared, official_order, rank
from skatcore.competition.tally import Unknown
from tournaments.league.selectors.results import LeagueTable
from tournaments.league.selectors.sheets import counting_lines
from tournaments.models import Occupant

# The person, the team's name, the totals of some series, and the games won and lost in them.
Scores = tuple[Person, str, list[int], int | None, int | None]


class Counts(NamedTuple):
    total: int
    won: int
    lost: int
    unknown: int


@dataclass
class PlayerRow:
    person: Person
    teams: list[str] = field(default_factory=list)
    series: int = 0
    total: int = 0
    won: int | None = 0  # None: a sheet or a list did not say
    lost: int | None = 0

    @property
    def average(self) -> Decimal:
        return (Decimal(self.total) / self.series).quantize(Decimal("0.01"), ROUND_HALF_UP)

    @property
    def counts(self) -> Counts:
        unknown = Unknown.WON * (self.won is None) | Unknown.LOST * (self.lost is None)
        return Counts(self.total, self.won or 0, self.lost or 0, unknown)


def player_ranking(table: LeagueTable, *, in_public: bool) -> list[tuple[int, PlayerRow]]:
    rows: dict[int, PlayerRow] = {}
    for person, team, totals, won, lost in _scores(table):
        person.in_public = in_public
        row = rows.setdefault(person.pk, PlayerRow(person))
        row.teams = sorted({*row.teams, team})
        row.series, row.total = row.series + len(totals), row.total + sum(totals)
        row.won = None if won is None or row.won is None else row.won + won
        row.lost = None if lost is None or row.lost is None else row.lost + lost
    compared = as_compared(row.counts for row in rows.values())

    def key(row: PlayerRow) -> tuple[int, ...]:
        counts = compared(row.counts)
        return official_order(counts.total, counts.won, counts.lost)

    return rank(sorted(rows.values(), key=lambda row: row.person.sort_name), key)


def _scores(table: LeagueTable) -> Iterator[Scores]:
    reported = counting_lines().filter(side__match__league=table.league)
    for line in reported.select_related("person", "side__team"):
        if totals := [total for total in line.totals if total is not None]:
            yield line.person, line.side.team.name, totals, line.won, line.lost
    decided = {
        (result.match.tournament_id, series.number)
        for result in table.matches
        for series in result.series
        if series.is_decided
    }
    seated = Occupant.objects.filter(entrant__match_player__side__match__league=table.league)
    related = ("person", "score_list", "series", "entrant__match_player__side__team")
    for who in seated.select_related(*related):
        if who.entrant and who.series and (who.series.tournament_id, who.series.number) in decided:
            team = who.entrant.match_player.side.team.name
            yield who.person, team, [who.ranked_total], who.known["won"], who.known["lost"]
