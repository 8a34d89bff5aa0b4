"""A hall in which groups of players, such as divisions, are seated apart from each other."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence, Set
from dataclasses import replace
from itertools import chain

from skatcore.competition.seating.changes import refit
from skatcore.competition.seating.friction import Wishes
from skatcore.competition.seating.tables import check_tables
from skatcore.competition.seating.wishes import Player
from skatcore.errors import IllegalError

FEWEST = 3
Tables = list[list[int]]


def pooled(sizes: Sequence[int]) -> list[list[int]]:
    """The indexes of the groups that sit together. Too few for a table join the smallest other."""
    pools = [[index] for index in range(len(sizes))]
    while len(pools) > 1:
        small, other = sorted(pools, key=lambda pool: sum(sizes[index] for index in pool))[:2]
        if sum(sizes[index] for index in small) >= FEWEST:
            break
        pools.remove(small)
        other.extend(small)
    return [sorted(pool) for pool in pools]


def draw_pools(
    pools: Iterable[Sequence[Player]], draw: Callable[[Sequence[Player]], Tables]
) -> Tables:
    """Table numbers run through the hall. A fixed table holds where it is one of the pool's."""
    hall: Tables = []
    for pool in pools:
        hall.extend(draw(_renumbered(pool, lambda fixed: fixed - len(hall))))
    return hall


def refit_pools(
    tables: Sequence[Sequence[int]],
    pools: Sequence[Sequence[Player]],
    draw: Callable[[Sequence[Player]], Tables],
    keep_apart: Collection[str] = (),
) -> Tables:
    """As `refit`, in each pool. Tables keep their numbers, so a new one is the hall's last.

    The number of a table that closes goes to a new one, or else to the last.
    """
    pool_of = {player.id: index for index, pool in enumerate(pools) for player in pool}
    owners = [_owner(table, pool_of) if len(pools) > 1 else 0 for table in tables]
    hall: Tables = [[] for _ in tables]
    for index, pool in enumerate(pools):
        own = [at for at, owner in enumerate(owners) if owner == index]
        refitted = _refitted(tables, own, pool, keep_apart) if own else draw(pool)
        for at, table in zip(own, refitted, strict=False):
            hall[at] = table
        hall += refitted[len(own) :]
    while [] in hall:
        if last := hall.pop():
            hall[hall.index([])] = last
    return hall


def check_pools(tables: Sequence[Sequence[int]], pools: Sequence[Set[int]]) -> None:
    """As `check_tables`, and no table has players of two pools."""
    fives = [pool for pool in pools if len(pool) == 5]
    check_tables(tables, set(chain(*pools)), fives=fives)
    pool_of = {player: index for index, pool in enumerate(pools) for player in pool}
    for number, table in enumerate(tables, start=1):
        if len({pool_of[player] for player in table}) > 1:
            raise IllegalError(
                "Table %(table)s mixes divisions that do not share tables.",
                field="seating",
                table=number,
            )


def _owner(table: Sequence[int], pool_of: dict[int, int]) -> int | None:
    """The pool of most who still sit there."""
    counts = Counter(pool_of[player] for player in table if player in pool_of)
    return max(counts, key=counts.__getitem__, default=None)


def _refitted(
    tables: Sequence[Sequence[int]],
    own: list[int],
    pool: Sequence[Player],
    keep_apart: Collection[str],
) -> Tables:
    before, present = [list(tables[at]) for at in own], {player.id for player in pool}
    for table in before if len(before) > 1 else ():
        del table[4:]  # five were a pool by themselves, and are no more
    numbers = {at + 1: number for number, at in enumerate([*own, len(tables)], start=1)}
    players = _renumbered(pool, lambda fixed: numbers.get(fixed, 0))
    stay = {player.id for player in pool if player.fixed_table}
    return refit(before, present, stay=stay, wishes=Wishes(players, keep_apart))


def _renumbered(pool: Sequence[Player], number: Callable[[int], int]) -> list[Player]:
    return [
        replace(player, fixed_table=number(player.fixed_table)) if player.fixed_table else player
        for player in pool
    ]
