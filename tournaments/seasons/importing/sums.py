"""Figures that were worked out from others, and so are no results. Headings play no part here."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from itertools import accumulate, islice, pairwise
from math import inf

Figures = Sequence[float | None]
ROWS_COMPARED = 12


def is_sum(column: Figures, neighbours: Iterable[Figures], *, is_suspect: bool) -> bool:
    """Whether it adds up its nearest neighbours, however many, in spite of a slip.

    A column that passes for a result needs more proof than one that is suspect already.
    """
    wanted = dict(islice(((at, value) for at, value in enumerate(column) if value), ROWS_COMPARED))
    sums, addends = dict.fromkeys(wanted, 0.0), dict.fromkeys(wanted, 0)
    for neighbour in neighbours:
        for at in wanted:
            if value := neighbour[at]:
                sums[at] += value
                addends[at] += 1
        hits = [at for at in wanted if sums[at] == wanted[at]]
        if is_suspect and 2 * len(hits) > len(wanted):
            return True
        if 5 * len(hits) >= 4 * len(wanted) and sum(addends[at] > 1 for at in hits) > 1:
            return True
    return False


def is_other_figure(column: Figures, results: Sequence[Figures]) -> bool:
    """A rank, a count, an average, or a total of the best results only."""
    rows = [
        (value, others)
        for at, value in enumerate(column)
        if value and (others := [found for each in results if (found := each[at])])
    ]
    if not rows:
        return False
    highest_rank = max(len(column), len(results))
    if all(0 < value <= highest_rank < max(map(abs, others)) for value, others in rows):
        return True
    several = [(value, others) for value, others in rows if len(others) > 1]
    if several and all(abs(value - sum(others) / len(others)) < 1 for value, others in rows):
        return True
    return len(several) > 2 and all(value >= sum(sorted(others)[-2:]) for value, others in several)


def is_running_total(column: Figures, points: Figures, groups: Sequence[Hashable]) -> bool:
    """Whether it adds up the points within each group of rows, which may run either way."""
    grouped = defaultdict(list)
    for group, total, each in zip(groups, column, points, strict=True):
        grouped[group].append((total, each or 0))
    hits = []
    for rows in grouped.values():
        own = [each for _total, each in rows]
        sums = {*accumulate(own), *accumulate(reversed(own))}
        # The first of them may include what was carried over from before the sheet.
        totals = [(total, each) for total, each in rows if total]
        steps = [now - each == was for (was, _), (now, each) in pairwise(totals)]
        hits += steps if steps and all(steps) else [total in sums for total, _each in totals]
    return 2 * sum(hits) > len(hits)


class Statistics:
    """Of each column, over the rows that were added."""

    def __init__(self, width: int) -> None:
        self._columns = [(0, 0.0, inf, -inf)] * width

    def add(self, row: Figures) -> None:
        for at, value in enumerate(row):
            if value:
                count, total, low, high = self._columns[at]
                self._columns[at] = count + 1, total + value, min(low, value), max(high, value)

    def proofs(self, row: Figures, *, least_rows: int) -> int:
        """In how many columns the row shows one and the same statistic; 0 if any contradicts.

        A column proves nothing while all of its figures are equal, or too few.
        """
        fitting, proofs = {0, 1, 2, 3, 4}, 0
        for value, (count, total, lowest, highest) in zip(row, self._columns, strict=True):
            if not count:
                if value:
                    return 0
                continue
            if value is None:
                return 0
            is_mean = abs(value - total / count) < 1
            fits = (value == count, value == total, value == lowest, value == highest, is_mean)
            if not (fitting := {kind for kind in fitting if fits[kind]}):
                return 0
            proofs += count >= least_rows and lowest < highest
        return proofs
