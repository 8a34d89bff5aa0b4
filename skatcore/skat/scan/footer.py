"""The ways to explain a player's rows A, B, C and final result."""

from collections.abc import Mapping, Sequence
from itertools import product
from typing import NamedTuple

from skatcore.competition.tally import Tally
from skatcore.skat.scan.evidence import EMPTY, OTHER, Cell, cost_of, cost_of_figure, figures
from skatcore.skat.scan.habits import IN_THE_FOOTER, NEAR, cost_of_slip
from skatcore.skat.scan.reading import SlipKind

Footer = Sequence[Sequence[Cell]]
KINDS = (SlipKind.POINTS, SlipKind.GAME_BONUS, SlipKind.LOSS_BONUS, SlipKind.TOTAL)
# Where forms have those four. Some put a subtotal or a referee's row among them.
_LAYOUTS = ((0, 1, 2, 3), (0, 1, 3, 4), (0, 1, 2, 4))
_LEFT_EMPTY, _NO_MATCH = 2.0, 6.0
_MANY = 20
_NO_CELL: Cell = {EMPTY: 0.0, OTHER: 20.0}


class Footing(NamedTuple):
    cost: float
    wrong: tuple[tuple[SlipKind, int], ...]  # with what was written


def parts_of(tally: Tally) -> tuple[int, int, int, int]:
    return tally.points, tally.total - tally.points - tally.bonus, tally.bonus, tally.total


def layout_of(footer: Footer, tallies: Mapping[int, Tally]) -> tuple[int, ...]:
    """The usual one, unless the figures of more than one column speak for another."""

    def cost(layout: tuple[int, ...]) -> float:
        return 2 * _NO_MATCH * (layout != _LAYOUTS[0]) + sum(
            min(cost_of_figure(cell, figure), _NO_MATCH)
            for column, tally in tallies.items()
            for cell, figure in zip(_cells(footer, layout, column), parts_of(tally), strict=True)
        )

    return min(_LAYOUTS, key=cost)


def footings(footer: Footer, layout: Sequence[int], column: int, tally: Tally) -> list[Footing]:
    """The cheapest first. The writer adds up what he wrote, right or wrong."""
    *cells, last = _cells(footer, layout, column)
    found = []
    for above in product(*map(_ways, cells, parts_of(tally))):
        for final in _ways(last, sum(figure for _, figure, _ in above)):
            rows = (*above, final)
            wrong = ((kind, row[1]) for kind, row in zip(KINDS, rows, strict=True) if row[2])
            found.append(Footing(sum(cost for cost, _, _ in rows), tuple(wrong)))
    return sorted(found)


def _cells(footer: Footer, layout: Sequence[int], column: int) -> list[Cell]:
    return [footer[row][column] if row < len(footer) else _NO_CELL for row in layout]


def _ways(cell: Cell, right: int) -> list[tuple[float, int, bool]]:
    """The cost, the figure, and whether it is a slip."""
    ways = [(min(cost_of_figure(cell, right), cost_of(cell, EMPTY) + _LEFT_EMPTY), right, False)]
    slips = (
        (cost + cost_of_slip(written, right) + IN_THE_FOOTER, written, True)
        for rank, (cost, written) in enumerate(figures(cell, _MANY))
        if written != right and (rank < 2 or written - right in NEAR)
    )
    return ways + sorted(slips)[:2]
