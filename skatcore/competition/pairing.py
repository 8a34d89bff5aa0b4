"""Drawing partners and opponents for games of two against two. Knows entrants only by id.

Byes go to those who have had the fewest. After that, repeated partners are avoided, then
club-mates at one table where `clubs` names them, and then repeated opponents. Where a repeat
remains a draw still answers; `repeats` names what is left.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from random import Random
from typing import NamedTuple

from skatcore.errors import IllegalError

PARTNERS = "partners"
OPPONENTS = "opponents"
_WEIGHT = {PARTNERS: 10**6, OPPONENTS: 1}
_CLUB_WEIGHT = 10**3
Clubs = Mapping[int, str]  # by entrant; an empty name is no club
_STEPS = 20_000
_STEPS_PER_ENTRANT = 20
# Taking a slightly worse seating now and then leads out of dead ends in small fields.
_DETOUR_CHANCE = 0.03


@dataclass(frozen=True, slots=True)
class Draw:
    """A table holds two pairs, or four singles in seat order: seats 1 and 3 are partners."""

    tables: tuple[tuple[int, ...], ...]
    byes: tuple[int, ...] = ()


class Repeat(NamedTuple):
    kind: str  # PARTNERS or OPPONENTS
    table_number: int
    entrant_ids: tuple[int, int]


def draw_pairs(
    pairs: Sequence[int], earlier: Sequence[Draw], *, rng: Random, clubs: Clubs | None = None
) -> Draw:
    """Opponents for fixed pairs."""
    if len(pairs) < 2:
        raise IllegalError("A draw needs at least two pairs.", field="seating")
    return _draw(pairs, 2, earlier, rng, clubs or {})


def draw_singles(
    players: Sequence[int], earlier: Sequence[Draw], *, rng: Random, clubs: Clubs | None = None
) -> Draw:
    """Partners and opponents for single players."""
    if len(players) < 4:
        raise IllegalError("A draw needs at least four players.", field="seating")
    return _draw(players, 4, earlier, rng, clubs or {})


def with_fair_byes(
    draw: Draw,
    earlier: Sequence[Draw],
    *,
    rng: Random,
    clubs: Clubs | None = None,
    granted: Collection[int] = (),
) -> Draw:
    """Whoever has a bye takes the seat of someone who has had fewer. Nobody else moves.

    The byes that are `granted` stay as they are.
    """
    had, met = _byes_in(earlier), _meetings_in(earlier)
    tables, byes = [list(table) for table in draw.tables], set(draw.byes)
    for resting in sorted(byes - set(granted), key=lambda entrant: (-had[entrant], entrant)):
        offers = []
        for table in tables:
            for seat, other in enumerate(table):
                if had[other] < had[resting]:
                    swapped = [resting if each == other else each for each in table]
                    cost = _cost(swapped, met, clubs or {}) - _cost(table, met, clubs or {})
                    offers.append((had[other], cost, rng.random(), table, seat))
        if offers:
            *_, table, seat = min(offers)
            byes ^= {resting, table[seat]}
            table[seat] = resting
    return Draw(tuple(map(tuple, tables)), tuple(sorted(byes)))


def repeats(draw: Draw, earlier: Sequence[Draw]) -> list[Repeat]:
    met = _meetings_in(earlier)
    return [
        Repeat(kind, number, ids)
        for number, table in enumerate(draw.tables, start=1)
        for kind, ids in _meetings(table)
        if met[kind, ids]
    ]


def _meetings(table: Sequence[int]) -> Iterator[tuple[str, tuple[int, int]]]:
    for (seat, one), (other_seat, other) in combinations(enumerate(table), 2):
        kind = PARTNERS if other_seat - seat == 2 else OPPONENTS
        yield kind, (one, other) if one < other else (other, one)


def _meetings_in(draws: Iterable[Draw]) -> Counter[tuple[str, tuple[int, int]]]:
    return Counter(each for draw in draws for table in draw.tables for each in _meetings(table))


def _byes_in(draws: Iterable[Draw]) -> Counter[int]:
    return Counter(entrant for draw in draws for entrant in draw.byes)


def _cost(seats: Sequence[int], met: Counter[tuple[str, tuple[int, int]]], clubs: Clubs) -> int:
    named = filter(None, map(clubs.get, seats))
    mates = sum(one == other for one, other in combinations(named, 2))
    repeated = sum(_WEIGHT[kind] * met[kind, ids] for kind, ids in _meetings(seats))
    return repeated + _CLUB_WEIGHT * mates


def _draw(
    entrants: Sequence[int], size: int, earlier: Sequence[Draw], rng: Random, clubs: Clubs
) -> Draw:
    if len(set(entrants)) < len(entrants):
        raise IllegalError("A player is in the draw twice.", field="seating")
    byes = _byes_in(earlier)
    order = sorted(rng.sample(entrants, len(entrants)), key=lambda entrant: -byes[entrant])
    order = _Search(order, size, _meetings_in(earlier), byes, rng, clubs).run()
    seated = len(order) - len(order) % size
    tables = [tuple(order[start : start + size]) for start in range(0, seated, size)]
    rng.shuffle(tables)
    return Draw(tuple(tables), tuple(sorted(order[seated:])))


class _Search:
    """Swaps someone at a table with a repeat for someone else. `order` ends with the byes."""

    def __init__(
        self,
        order: list[int],
        size: int,
        met: Counter[tuple[str, tuple[int, int]]],
        byes: Counter[int],
        rng: Random,
        clubs: Clubs,
    ) -> None:
        self._order, self._size, self._met, self._byes, self._rng = order, size, met, byes, rng
        self._clubs = clubs
        self._table_count = len(order) // size

    def run(self) -> list[int]:
        order, size, rng = self._order, self._size, self._rng
        costs = {table: cost for table in range(self._table_count) if (cost := self._cost(table))}
        best, least = list(order), sum(costs.values())
        total = least
        for _ in range(_STEPS + _STEPS_PER_ENTRANT * len(order)):
            if not costs:
                break
            one = rng.choice(list(costs)) * size + rng.randrange(size)
            other = rng.randrange(len(order))
            is_bye = other // size == self._table_count
            if is_bye and self._byes[order[one]] != self._byes[order[other]]:
                continue
            order[one], order[other] = order[other], order[one]
            new = {table: self._cost(table) for table in (one // size, other // size)}
            change = sum(cost - costs.get(table, 0) for table, cost in new.items())
            if change > 0 and rng.random() >= _DETOUR_CHANCE ** min(change, 2):
                order[one], order[other] = order[other], order[one]
                continue
            costs = {table: cost for table, cost in (costs | new).items() if cost}
            total += change
            if total < least:
                best, least = list(order), total
        return best

    def _cost(self, table: int) -> int:
        if table == self._table_count:
            return 0
        seats = self._order[table * self._size : (table + 1) * self._size]
        return _cost(seats, self._met, self._clubs)
