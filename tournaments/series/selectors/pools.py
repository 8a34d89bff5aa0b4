"""Which divisions sit together in a series."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from skatcore.competition.seating.pools import FEWEST, pooled
from tournaments.divisions.selectors import division_name
from tournaments.models import Division, Series
from tournaments.series.selectors.seating import entrants_to_seat


class Pool(NamedTuple):
    """Entrants who are drawn together. Without divisions, everyone is."""

    divisions: list[Division | None]
    entrant_ids: set[int]
    is_forced: bool = False  # one of the divisions has too few for a table

    @property
    def names(self) -> list[str]:
        return list(map(division_name, self.divisions))

    def has(self, division_id: int | None) -> bool:
        return any(division_id == (each and each.pk) for each in self.divisions)


def pools_of(series: Series) -> list[Pool]:
    """In the order of the hall. There is one at least."""
    by_division: dict[int | None, set[int]] = defaultdict(set)
    for pk, division_id in entrants_to_seat(series).values_list("pk", "division"):
        by_division[division_id].add(pk)
    if not any(by_division):
        return [Pool([None], by_division[None])]
    wished: dict[object, list[Pool]] = defaultdict(list)
    for division in [*series.tournament.divisions.all(), None]:
        if ids := by_division.get(division.pk if division else None):
            key = "shared" if division and division.shares_tables else division
            wished[key].append(Pool([division], ids))
    groups = [_joined(pools) for pools in wished.values()]
    sizes = [len(group.entrant_ids) for group in groups]
    return [
        _joined(groups[at] for at in indexes)._replace(
            is_forced=len(indexes) > 1 and min(sizes[at] for at in indexes) < FEWEST
        )
        for indexes in pooled(sizes)
    ]


def may_sit_with(pools: list[Pool], division_id: int | None, others: Iterable[int | None]) -> bool:
    """`others` are the divisions of those at a table."""
    own = next((pool for pool in pools if pool.has(division_id)), None)
    divisions = set(others)
    return own is None or not divisions or any(map(own.has, divisions))


def _joined(pools: Iterable[Pool]) -> Pool:
    joined = Pool([], set())
    for pool in pools:
        joined.divisions.extend(pool.divisions)
        joined.entrant_ids.update(pool.entrant_ids)
    return joined
