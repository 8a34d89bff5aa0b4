"""Places, shared where the tie-break cannot part two results. Knows no names."""

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from operator import itemgetter
from typing import Protocol, Self, TypeVar

from skatcore.competition.tally import Unknown

PODIUM = 3


class Counted(Protocol):
    """A named tuple with a total, and the counts that break its ties."""

    @property
    def total(self) -> int: ...
    @property
    def won(self) -> int: ...
    @property
    def unknown(self) -> int: ...
    def _replace(self, *, won: int = ..., lost: int = ...) -> Self: ...


Row = TypeVar("Row")
CountedRow = TypeVar("CountedRow", bound=Counted)


def official_order(total: int, won: int, lost: int) -> tuple[int, ...]:
    """The association's tie-break: more points, then more games won, then fewer lost."""
    return total, won, -lost


def as_compared(rows: Iterable[CountedRow]) -> Callable[[CountedRow], CountedRow]:
    """Gives a row as the tie-break sees it: a count that one of the tied lacks parts none."""
    lacking = [row for row in rows if row.unknown]
    no_won = {row.total for row in lacking if row.unknown & Unknown.WON}
    no_lost = {(row.total, row.won) for row in lacking if row.unknown & Unknown.LOST}

    def compared(row: CountedRow) -> CountedRow:
        if row.total in no_won:
            return row._replace(won=0, lost=0)
        return row._replace(lost=0) if (row.total, row.won) in no_lost else row

    return compared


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
