"""A series and its tables, as the desk sees them."""

from dataclasses import dataclass
from itertools import chain
from statistics import median
from typing import NamedTuple

from django.db.models import F, Prefetch, Q, QuerySet, prefetch_related_objects
from django.utils.functional import cached_property

from tournaments.games import game_of
from tournaments.models import Entrant, Occupant, Series, Table
from tournaments.series.selectors.knockout import deciding_tables, due_ties
from tournaments.series.selectors.latecomers import Latecomer, latecomers_at
from tournaments.series.selectors.own_lots import unlisted_entrants
from tournaments.series.selectors.pools import Pool, pools_of
from tournaments.series.selectors.refitting import is_refittable
from tournaments.series.selectors.seating import Unmet, entrants_to_seat, unseated_entrants
from tournaments.series.selectors.seating_methods import seating_method

# A table is slow when it is this share of the series behind the median table.
SLOW_BY = 0.15
TABLES_A_PAGE = 32
# Decoding these would be half the cost of reading a hall's tables.
_NOT_IN_AN_OVERVIEW = ("options", "house_rules", "bock_games", "held_games", "created_at")
IRREGULAR = (
    Q(referee_called_at__isnull=False)
    | Q(score_list__in_conflict=True)
    | Q(score_list__is_disputed=True)
    | Q(score_list__closed_after__isnull=False)
    | Q(series__state=Series.State.FINISHED) & ~Q(score_list__played=F("score_list__games"))
)


class TableCounts(NamedTuple):
    total: int = 0
    irregular: int = 0


@dataclass(frozen=True)
class SeriesOverview:
    """A large hall's desk reads this often, so each part loads no more than it shows."""

    series: Series
    asked_table: int | None = None  # the page with this table is shown
    counted: TableCounts | None = None  # where one query has counted for all series

    @cached_property
    def tables(self) -> list[Table]:
        """Without their players."""
        return list(self._tables.defer(*(f"score_list__{name}" for name in _NOT_IN_AN_OVERVIEW)))

    @property
    def _tables(self) -> QuerySet[Table]:
        return self.series.tables.select_related("score_list")

    @property
    def seated_tables(self) -> list[Table]:
        return _with_players(list(self._tables))

    @cached_property
    def table_count(self) -> int:
        return self.counted.total if self.counted else self.series.tables.count()

    @property
    def is_large(self) -> bool:
        return self.table_count > TABLES_A_PAGE

    @property
    def pages(self) -> list[tuple[int, int]]:
        """The first and the last table of each."""
        firsts = range(1, self.table_count + 1, TABLES_A_PAGE)
        return [(first, min(first + TABLES_A_PAGE - 1, self.table_count)) for first in firsts]

    @cached_property
    def first_shown(self) -> int | None:
        """A large series that is not in play shows no tables until someone asks."""
        if self.asked_table:
            return max((first for first, _ in self.pages if first <= self.asked_table), default=1)
        return None if self.is_large and self.series.state != Series.State.RUNNING else 1

    @property
    def shown_tables(self) -> list[Table]:
        if not (first := self.first_shown):
            return []
        tables = self.tables if self.series.state == Series.State.RUNNING else self._tables
        return _with_players(list(tables[first - 1 : first - 1 + TABLES_A_PAGE]))

    @cached_property
    def irregular(self) -> list[Table]:
        """At least those that the desk may have to name, even when the series is long over."""
        if self.series.state == Series.State.RUNNING:
            return self.tables  # which the desk has read anyway
        if self.counted and not self.counted.irregular:
            return []
        return list(self._tables.filter(IRREGULAR))

    @cached_property
    def missing(self) -> list[Table]:
        return [table for table in self.tables if not table.score_list.is_complete]

    @property
    def unsigned(self) -> list[Table]:
        return [table for table in self.tables if table.score_list.awaits_signature]

    @property
    def in_conflict(self) -> list[Table]:
        return [table for table in self.irregular if table.score_list.in_conflict]

    @property
    def disputed(self) -> list[Table]:
        """Their totals from paper contradict their games."""
        return [table for table in self.irregular if table.score_list.is_disputed]

    @property
    def calling(self) -> list[Table]:
        """For the referee, the longest wait first."""
        called = {table: at for table in self.irregular if (at := table.referee_called_at)}
        return sorted(called, key=called.__getitem__)

    @cached_property
    def slow(self) -> list[Table]:
        """Only a table that enters its games can be seen to fall behind."""
        progress = {
            table: each.played / each.games
            for table in self.tables
            if (each := table.score_list).games and each.played and not each.is_paper
        }
        usual = median(progress.values()) if progress else 0
        return [table for table, share in progress.items() if share < usual - SLOW_BY]

    @cached_property
    def unseated(self) -> list[Entrant]:
        return unseated_entrants(self.series)

    @cached_property
    def unlisted(self) -> list[Entrant]:
        """Where the club draws its own lots: those whose list has not come in."""
        return unlisted_entrants(self.series)

    @property
    def comes_on_paper(self) -> bool:
        on_paper = self.series.tournament.is_on_paper and not self.series.duplicate
        return on_paper or self.series.is_seated_by_lists

    @cached_property
    def absent(self) -> list[Occupant]:
        """Those who have a seat, but have gone or never came. A complete list needs nobody."""
        seated = self.series.occupants.filter(entrant__isnull=False, last_game=None)
        away = seated.exclude(entrant__status=Entrant.Status.PRESENT)
        ordered = away.order_by("score_list__table__number", "seat")
        needed = {table.score_list_id for table in self.missing}
        return [
            who
            for who in ordered.select_related("entrant__person", "entrant__partner")
            if who.score_list_id in needed
        ]

    @property
    def latecomers(self) -> list[Latecomer]:
        return latecomers_at(self.series, self.unseated, self.with_room) if self.unseated else []

    @cached_property
    def has_seat_changes(self) -> bool:
        return game_of(self.series.tournament).has_seat_changes

    @cached_property
    def has_partners(self) -> bool:
        return game_of(self.series.tournament).has_partners

    @property
    def is_provisional(self) -> bool:
        """A round of the knock-out that was drawn while lists are out."""
        return self.series.state == Series.State.DRAFT and bool(deciding_tables(self.series))

    @cached_property
    def due_ties(self) -> list[list[Entrant]]:
        ties = due_ties(self.series) or []
        named = Entrant.objects.select_related("person", "partner").in_bulk(chain(*ties))
        return [[named[pk] for pk in tie] for tie in ties]

    @property
    def is_refittable(self) -> bool:
        return is_refittable(self.series)

    @property
    def is_online(self) -> bool:
        return bool(self.tables) and all(table.score_list.is_online for table in self.tables)

    @property
    def must_go_online(self) -> bool:
        return self.series.duplicate and bool(self.tables) and not self.is_online

    @property
    def with_room(self) -> list[Table]:
        """The tables of three that a latecomer can still join."""
        return [
            table
            for table in _with_players(self.missing)
            if sum(who.last_game is None for who in table.score_list.occupants.all()) < 4
        ]

    @property
    def complete_count(self) -> int:
        return len(self.tables) - len(self.missing)

    @property
    def is_uneven(self) -> bool:
        """With the same number of deals, a table of three plays more games a head."""
        sizes = {table.score_list.seats for table in self.tables}
        return self.series.count == Series.Count.PER_TABLE and len(sizes) > 1

    @cached_property
    def unmet(self) -> list[Unmet]:
        return seating_method(self.series.tournament).unmet(self.series)

    @cached_property
    def _pools(self) -> list[Pool]:
        return pools_of(self.series)

    @property
    def forced_pools(self) -> list[Pool]:
        return [pool for pool in self._pools if pool.is_forced and self.table_count]

    @cached_property
    def in_no_division(self) -> int:
        """Of those to be seated, where others are in one."""
        if not any(any(pool.divisions) for pool in self._pools):
            return 0
        return entrants_to_seat(self.series).filter(division=None).count()

    @cached_property
    def byes(self) -> list[Entrant]:
        entrants = Entrant.objects.filter(byes__series=self.series)
        return list(entrants.select_related("person", "partner"))


def _with_players(tables: list[Table]) -> list[Table]:
    occupants = Occupant.objects.select_related("person", "entrant__division")
    prefetch_related_objects(tables, Prefetch("score_list__occupants", occupants))
    return tables
