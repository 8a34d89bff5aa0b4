"""Results that the tie-break cannot part, before and after their lot."""

from dataclasses import dataclass
from itertools import groupby

from skatcore.competition.ranking import as_compared
from tournaments.games import game_of
from tournaments.models import ScoreList, Series
from tournaments.standings.selectors.standings import Row, StandingsTable


@dataclass(frozen=True)
class Tie:
    rows: list[Row]

    @property
    def rank(self) -> int:
        return self.rows[0].place.rank

    @property
    def is_drawn(self) -> bool:
        return self.rank != self.rows[-1].place.rank


def ties_in(table: StandingsTable) -> list[Tie]:
    """None while its lists are being played, when ties come and go with every hand."""
    return [tie for part in table.parts for tie in _ties_within(part)]


def _ties_within(table: StandingsTable) -> list[Tie]:
    game = game_of(table.tournament)
    compared = as_compared(row.place for row in table.rows)
    groups = groupby(table.rows, lambda row: game.tie_key(table.tournament, compared(row.place)))
    ties = [Tie(rows) for _, group in groups if len(rows := list(group)) > 1]
    return ties if ties and table.has_results and not _is_being_played(table) else []


def _is_being_played(table: StandingsTable) -> bool:
    running = table.tournament.series.filter(state=Series.State.RUNNING)
    if not table.is_overall:
        running = running.filter(number=table.scope)
    lists = ScoreList.objects.filter(table__series__in=running)
    if table.division:
        lists = lists.filter(occupants__entrant__division=table.division)
    return not all(each.is_complete for each in lists)
