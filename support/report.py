"""A titled table. `support.pdf.report_pdf` prints it, `support.spreadsheet.workbook` saves it."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from django.utils.formats import date_format, number_format

# A Decimal is shown with two places, which suits money and averages.
Value = str | int | Decimal | date | None
Row = Sequence[Value]


class Bracketed(int):
    """A number that does not count. A workbook shows the brackets, and still holds a number."""


class Averaged(int):
    """A number that stands in for a missing one, and is marked with Ø."""


class BracketedAverage(Bracketed):
    """An `Averaged` that does not count."""


class Halves(Decimal):
    """Points that can be shared, and are written as 6 or 2.5."""


@dataclass(frozen=True)
class Column:
    heading: str
    bold: bool = False
    upright: bool = False  # turns the heading of a narrow column, in a workbook
    width: int = 0  # in characters, at least: room to write by hand


@dataclass(frozen=True)
class Report:
    title: str
    subtitle: str
    columns: Sequence[Column]
    rows: Sequence[Row]
    totals: Sequence[Row] = ()  # set in bold below the rows
    key_columns: int = 1  # these name a row, and stay in sight beside all the others
    note: str = ""  # a few sentences on how to read the table
    lines_after: Sequence[int] = ()  # on paper, a heavy rule follows so many rows

    def is_text(self, index: int) -> bool:
        return any(isinstance(row[index], str) for row in self.rows)

    def headings(self) -> list[tuple[Column, bool]]:
        """For a web page: each column, and whether it holds text."""
        return [(column, self.is_text(index)) for index, column in enumerate(self.columns)]

    def shown_rows(self) -> list[list[tuple[str, Column, bool]]]:
        headings = self.headings()
        return [
            [(shown(value), *heading) for value, heading in zip(row, headings, strict=True)]
            for row in self.rows
        ]


def shown(value: Value) -> str:
    """As the reader's language writes it, with a real minus sign."""
    if value is None or isinstance(value, str):
        return value or ""
    if isinstance(value, date):
        return date_format(value, "SHORT_DATE_FORMAT")
    if isinstance(value, Halves):
        return number_format(f"{value.normalize():f}").replace("-", "−")
    digits = number_format(f"{value:.2f}") if isinstance(value, Decimal) else str(value)
    if isinstance(value, Averaged | BracketedAverage):
        digits = f"Ø\N{NO-BREAK SPACE}{digits}"
    return (f"[{digits}]" if isinstance(value, Bracketed) else digits).replace("-", "−")
