"""Improves a seating by swapping two players at a time. Knows costs, not what they stand for.

The best seating is NP-hard to find, so this is a tabu search. It looks only at tables that have
something to mend and tries their neighbours first, which keeps the work linear in the field.
Effort is counted in swaps tried, not in seconds, so the same lot always gives the same seating.
"""

from collections import deque
from collections.abc import Collection, Iterable, Iterator
from random import Random
from typing import NamedTuple, Protocol

from skatcore.competition.seating.friction import Friction

# The search gives up after trying this many swaps without finding a better seating.
PATIENCE = 20_000
PATIENCE_PER_PLAYER = 100
# For up to this many swaps, nobody goes back to a table that they left.
TABU_SWAPS = 8


class Preference(Protocol):
    """Where players belong when nobody needs keeping apart. Tables count from 0."""

    def cost(self, player: int, table: int) -> int: ...

    def better_tables(self, player: int, table: int) -> Iterable[int]:
        """At least those tables that cost the player less than `table`."""


class _Swap(NamedTuple):
    change: int
    one: int
    other: int


class Search:
    """Works on `tables` in place, and never moves those who are `pinned`."""

    def __init__(
        self,
        tables: list[list[int]],
        pinned: Collection[int],
        friction: Friction,
        preference: Preference,
        rng: Random,
    ) -> None:
        self._tables = tables
        self._pinned = pinned
        self._friction = friction
        self._preference = preference
        self._rng = rng
        self._table_of = {player: index for index, table in enumerate(tables) for player in table}
        self._barred_until: dict[tuple[int, int], int] = {}
        # Company and cost, until the table changes. A small division needs many more swaps.
        self._seated: dict[int, tuple[list[int], int]] = {}
        self._swaps_made = 0
        self._swaps_tried = 0

    def run(self) -> None:
        self._keep_apart()
        self._follow_preference()

    def _keep_apart(self) -> None:
        """Take the best swap even if it is for the worse; in the end, go back to the best state."""
        patience = PATIENCE + PATIENCE_PER_PLAYER * len(self._table_of)
        waiting = deque(range(len(self._tables)))
        since_best: list[_Swap] = []
        above_best = 0
        while waiting and self._swaps_tried < patience:
            table = waiting.popleft()
            swap = self._best_swap(table, above_best)
            if swap is None:
                continue
            waiting.extend((table, self._table_of[swap.other]))
            self._swaps_made += 1
            for player in (swap.one, swap.other):
                until = self._swaps_made + self._rng.randint(1, TABU_SWAPS)
                self._barred_until[player, self._table_of[player]] = until
            self._exchange(swap)
            since_best.append(swap)
            above_best += swap.change
            if above_best < 0:
                since_best.clear()
                above_best = self._swaps_tried = 0
        for swap in reversed(since_best):
            self._exchange(swap)

    def _best_swap(self, table: int, above_best: int) -> _Swap | None:
        """The best swap with the nearest tables that offer a gain, or else the least harmful."""
        movers = self._friction.misplaced(self._tables[table])
        movers = [player for player in movers if player not in self._pinned]
        if not movers:
            return None
        allowed: list[_Swap] = []
        barred: list[_Swap] = []
        for neighbours in self._outwards(table):
            gain = False
            for swap in self._swaps(movers, neighbours):
                if above_best + swap.change < 0 or not self._is_barred(swap):
                    allowed.append(swap)
                    gain = gain or swap.change < 0
                else:
                    barred.append(swap)
            if gain:
                break
        if not (swaps := allowed or barred):
            return None
        least = min(swaps).change
        return self._rng.choice([swap for swap in swaps if swap.change == least])

    def _follow_preference(self) -> None:
        """Make every swap that brings someone nearer to where they belong and harms nothing."""
        changed = set(range(len(self._tables)))
        while changed:
            # A swap between two tables that the last pass left alone has been tried already.
            recent, changed = changed, set()
            for player, table in self._table_of.items():
                if player in self._pinned:
                    continue
                better = self._preference.better_tables(player, table)
                if table not in recent:
                    better = [index for index in better if index in recent]
                swap = min(self._swaps([player], better, only_gains=True), default=None)
                if swap and swap.change < 0:
                    changed.update((table, self._table_of[swap.other]))
                    self._exchange(swap)

    def _outwards(self, table: int) -> Iterator[list[int]]:
        count = len(self._tables)
        for distance in range(1, max(table + 1, count - table)):
            yield [index for index in (table - distance, table + distance) if 0 <= index < count]

    def _swaps(
        self, movers: list[int], tables: Iterable[int], *, only_gains: bool = False
    ) -> Iterator[_Swap]:
        """Every swap of one of `movers`, who share a table, with someone at one of `tables`.

        `only_gains` leaves out those that would gain nothing even in the best of company.
        """
        home = self._table_of[movers[0]]
        cost, between = self._preference.cost, self._friction.between
        leaving = [(one, *self._company_and_cost(one)) for one in movers]
        for table in tables:
            for other in self._tables[table]:
                if table == home or other in self._pinned:
                    continue
                company_there, cost_there = self._company_and_cost(other)
                for one, company_here, cost_here in leaving:
                    self._swaps_tried += 1
                    change = cost(one, table) + cost(other, home) - cost_here - cost_there
                    if change < 0 or not only_gains:
                        change += between(one, company_there) + between(other, company_here)
                        yield _Swap(change, one, other)

    def _company_and_cost(self, player: int) -> tuple[list[int], int]:
        if player not in self._seated:
            table = self._table_of[player]
            company = [other for other in self._tables[table] if other != player]
            cost = self._friction.between(player, company) + self._preference.cost(player, table)
            self._seated[player] = company, cost
        return self._seated[player]

    def _is_barred(self, swap: _Swap) -> bool:
        return self._swaps_made < max(
            self._barred_until.get((swap.one, self._table_of[swap.other]), 0),
            self._barred_until.get((swap.other, self._table_of[swap.one]), 0),
        )

    def _exchange(self, swap: _Swap) -> None:
        here, there = self._table_of[swap.one], self._table_of[swap.other]
        self._tables[here][self._tables[here].index(swap.one)] = swap.other
        self._tables[there][self._tables[there].index(swap.other)] = swap.one
        self._table_of[swap.one], self._table_of[swap.other] = there, here
        for player in (*self._tables[here], *self._tables[there]):
            self._seated.pop(player, None)
