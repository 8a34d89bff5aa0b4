"""Latecomers and leavers before the first hand, when the seating is already on the wall.

Each function returns a new seating. Players named in `stay` are the last to be moved. Among
seats that move equally few, `wishes` choose.
"""

from collections.abc import Callable, Collection, Iterable, Sequence, Set
from typing import TypeVar

from skatcore.competition.seating.friction import Wishes
from skatcore.competition.seating.tables import table_sizes
from skatcore.errors import IllegalError

NO_WISHES = Wishes()
T = TypeVar("T")


def fit_in(
    tables: Sequence[Sequence[int]],
    newcomer_id: int,
    *,
    stay: Collection[int] = (),
    wishes: Wishes = NO_WISHES,
) -> list[list[int]]:
    """Fill a table of three. If there is none, two others open a new table with the newcomer."""
    seating = [list(table) for table in tables]
    if any(newcomer_id in table for table in seating):
        raise IllegalError("This player already has a seat.", field="seating")
    count = sum(map(len, seating)) + 1
    if count == 5:
        seating[0].append(newcomer_id)
    elif any(len(table) == 3 for table in seating):
        _add_to_smallest(seating, newcomer_id, wishes)
    else:
        table_sizes(count)
        seating.append(opened := [newcomer_id])
        for seat in range(2):
            opened.insert(seat, _give_up_one(seating, opened, stay, wishes))
    return seating


def take_out(
    tables: Sequence[Sequence[int]],
    leaver_id: int,
    *,
    stay: Collection[int] = (),
    wishes: Wishes = NO_WISHES,
) -> list[list[int]]:
    """A table left with two takes a player from a table of four.

    If there is none, the last table closes, so that all others keep their numbers.
    """
    seating = [list(table) for table in tables]
    left = next((table for table in seating if leaver_id in table), None)
    if left is None:
        raise IllegalError("This player has no seat.", field="seating")
    table_sizes(sum(map(len, seating)) - 1)
    seat = left.index(leaver_id)
    del left[seat]
    if len(left) >= 3:
        return seating
    if any(len(table) == 4 for table in seating):
        left.insert(seat, _give_up_one(seating, left, stay, wishes))
        return seating
    movers = seating.pop()
    if movers is not left:
        left.insert(seat, movers.pop())
    for mover in movers:
        _add_to_smallest(seating, mover, wishes)
    return seating


def refit(
    tables: Sequence[Sequence[int]],
    present: Set[int],
    *,
    stay: Collection[int] = (),
    wishes: Wishes = NO_WISHES,
) -> list[list[int]]:
    """Seat exactly those present. A newcomer takes a leaver's seat before anyone is moved."""
    seated = {player for table in tables for player in table}
    newcomers, leavers = sorted(present - seated), sorted(seated - present)
    seating = [list(table) for table in tables]
    number_of = {player: number for number, table in enumerate(tables, start=1) for player in table}

    def cost_instead(newcomer: int) -> Callable[[int], int]:
        def cost(leaver: int) -> int:
            others = set(seating[number_of[leaver] - 1]) & present
            return wishes.cost(newcomer, number_of[leaver], others)

        return cost

    for newcomer in newcomers:
        if leavers:
            leavers.remove(leaver := _cheapest(leavers, cost_instead(newcomer)))
            table = seating[number_of[leaver] - 1]
            table[table.index(leaver)] = newcomer
        else:
            seating = fit_in(seating, newcomer, stay=stay, wishes=wishes)
    for leaver in leavers:
        seating = take_out(seating, leaver, stay=stay, wishes=wishes)
    return seating


def _add_to_smallest(seating: list[list[int]], player: int, wishes: Wishes) -> None:
    size = min(map(len, seating))
    smallest = [(n, table) for n, table in enumerate(seating, start=1) if len(table) == size]
    _, table = _cheapest(smallest, lambda at: wishes.cost(player, *at))
    table.append(player)


def _give_up_one(
    seating: list[list[int]], short: list[int], stay: Collection[int], wishes: Wishes
) -> int:
    """Unseat someone for the `short` table. The last keeps seat numbers, and the threes last."""
    spare = [(table, player) for table in seating if len(table) > 3 for player in table]
    willing = [(table, player) for table, player in spare if player not in stay] or spare
    number = seating.index(short) + 1
    table, player = _cheapest(reversed(willing), lambda at: wishes.cost(at[1], number, short))
    table.remove(player)
    return player


def _cheapest(choices: Iterable[T], cost: Callable[[T], int]) -> T:
    """The first of those that cost least. It looks no further than one that is free."""
    costs = []
    for choice in choices:
        if not (price := cost(choice)):
            return choice
        costs.append((price, choice))
    return min(costs, key=lambda each: each[0])[1]
