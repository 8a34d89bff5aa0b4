"""What the cells of a list may say, each by itself. Knows no rules."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from skatcore.errors import UnreadableError

# The cost of each text: a whole number, MARK, EMPTY (dashes too) or, for all the rest, OTHER.
Cell = Mapping[str, float]
EMPTY, MARK, OTHER = "", "x", "?"
# The cells of a line. Each seat has a balance, won and lost, and "passed" comes last.
BASE, WITH, WITHOUT, FIRST_LEVEL, PLUS, MINUS, FIRST_SEAT = 0, 1, 2, 3, 9, 10, 11
PASSED = -1
_FIGURE = re.compile(r"0|-?[1-9][0-9]{0,4}")
RULED_OUT = 60.0


def balance_cell(column: int) -> int:
    """Where a player's three cells begin. The players' columns count from 0."""
    return FIRST_SEAT + 3 * column


def cost_of(cell: Cell, text: str) -> float:
    return cell.get(text, cell[OTHER])


def cost_of_figure(cell: Cell, figure: int) -> float:
    if figure == 0:  # or a dash
        return min(cost_of(cell, "0"), cost_of(cell, EMPTY) + 1)
    return cell.get(str(figure), cell[OTHER])


def cost_of_mark(cell: Cell) -> float:
    """Anything will do, though a cross is more usual than a stroke or a figure."""
    return min(cost + 2 * (text != MARK) for text, cost in cell.items() if text != EMPTY)


def likeliest(cell: Cell) -> str:
    return min(cell, key=cell.__getitem__)


def figures(cell: Cell, count: int) -> list[tuple[float, int]]:
    """The likeliest numbers, with their costs."""
    found = ((cost, int(text)) for text, cost in cell.items() if text not in (EMPTY, MARK, OTHER))
    return sorted(found)[:count]


@dataclass(frozen=True, slots=True)
class Evidence:
    lines: Sequence[Sequence[Cell]]  # every row for a game, used or not
    footer: Sequence[Sequence[Cell]]  # the rows below, with one cell for each player's column

    @property
    def columns(self) -> int:
        return (len(self.lines[0]) - FIRST_SEAT) // 3

    def with_cell(self, number: int, cell: int, text: str) -> "Evidence":
        """A person has said what stands in a cell of game `number`."""
        return replace(self, lines=_with(self.lines, number - 1, cell, text))

    def with_footer_cell(self, row: int, column: int, text: str) -> "Evidence":
        return replace(self, footer=_with(self.footer, row, column, text))

    def to_data(self) -> dict[str, Any]:
        """Plain JSON values."""
        return {"lines": _plain(self.lines), "footer": _plain(self.footer)}

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> "Evidence":
        return cls(data["lines"], data["footer"])


def _plain(rows: Sequence[Sequence[Cell]]) -> list[list[Cell]]:
    return [[dict(cell) for cell in row] for row in rows]


def _with(rows: Sequence[Sequence[Cell]], row: int, cell: int, text: str) -> list[list[Cell]]:
    if not (0 <= row < len(rows) and 0 <= cell < len(rows[row])):
        raise UnreadableError("The list has no such cell.")
    if text not in (EMPTY, MARK) and not _FIGURE.fullmatch(text):
        raise UnreadableError("Type the figure as a whole number.")
    changed = _plain(rows)
    changed[row][cell] = {text: 0.0, OTHER: RULED_OUT}
    return changed
