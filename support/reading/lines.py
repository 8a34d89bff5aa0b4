"""The lines of a sheet as text, and how much of them is read."""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from skatcore.errors import UnreadableError
from support.text import tidy

MB = 1024 * 1024
MOST_BYTES, MOST_UNPACKED_BYTES = 10 * MB, 100 * MB
MOST_ROWS, MOST_COLUMNS, MOST_SHEETS = 50_000, 250, 50
# Leaves room for titles and for headings repeated on each page.
MOST_LINES = MOST_ROWS + 10_000

_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u00ad"))


class Line(NamedTuple):
    number: int  # as a spreadsheet program shows it
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def text(self) -> str:
        return " ".join(filter(None, self.cells))


Sheets = dict[str, list[Line]]


def filled(lines: Iterable[Line]) -> list[Line]:
    kept = list(islice((line for line in lines if any(line.cells)), MOST_LINES + 1))
    if len(kept) > MOST_LINES:
        raise too_many_rows()
    return kept


def cleaned(text: str) -> str:
    return text and tidy(text.translate(_INVISIBLE))


def too_many_rows() -> UnreadableError:
    return UnreadableError("The file has more than 50,000 rows. Split it into several.")


def unknown_format() -> UnreadableError:
    return UnreadableError("This file cannot be read. Save it as an Excel workbook (.xlsx) or CSV.")
