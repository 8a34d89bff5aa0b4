"""Places, shared where the tie-break cannot part two results. Knows no names."""

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from operator import itemgetter
from typing import TypeVar

Row = TypeVar("Row")


def official_order(total: int, won: int, lost: int) -> tuple[int, ...]:
    """The association's tie-break: more points, then more games won, then fewer lost."""
    return total, won, -lost


def rank(
    rows: Iterable[Row],
    key: Callable[[Row], tuple[int, ...]],
    lot: Callable[[Row], int | None] | None = None,
) -> list[tuple[int, Row]]:
    """Rows with their ranks, highest key first. Equal rows keep their order and share a rank.

    Once all of them have drawn a lot, the lower lot goes first.
    """
    rows = list(rows)
    keys = list(map(key, rows))
    ranked: list[tuple[int, Row]] = []
    place, key_before = 0, None
    for at, index in enumerate(sorted(range(len(rows)), key=keys.__getitem__, reverse=True), 1):
        if keys[index] != key_before:
            place, key_before = at, keys[index]
        ranked.append((place, rows[index]))
    return list(_parted_by_lot(ranked, lot)) if lot else ranked


def _parted_by_lot(
    ranked: list[tuple[int, Row]], lot: Callable[[Row], int | None]
) -> Iterator[tuple[int, Row]]:
    for place, group in groupby(ranked, itemgetter(0)):
        tied = [row for _place, row in group]
        if all(lot(row) is not None for row in tied):
            yield from enumerate(sorted(tied, key=lambda row: lot(row) or 0), start=place)
        else:
            yield from ((place, row) for row in tied)
