"""The rows of a file under its headings."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from skatcore.errors import RuleError, UnreadableError
from support.reading.files import sheets_of
from support.reading.headings import Field, Headings, find_headings
from support.reading.lines import MOST_ROWS, Line, Sheets, too_many_rows
from support.reading.notes import LONGEST_QUOTE, Note
from support.reading.values import require_no_error
from support.refusals import message_of

_FOOTER = re.compile(
    r"(summe|gesamt\w*|insgesamt|totals?|anzahl|zwischensumme|subtotal)\b|\d+ (mitglieder|members"
    r"|teilnehmer)|(stand|seite|page|erstellt|gedruckt|printed|created|exported|as of)\b.*\d",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Row:
    line: Line
    columns: dict[str, list[int]]

    @property
    def number(self) -> int:
        return self.line.number

    @property
    def text(self) -> str:
        return self.line.text

    @property
    def is_footer(self) -> bool:
        """A sum, a count or a page number."""
        return bool(_FOOTER.match(next(filter(None, self.line.cells))))

    def __getitem__(self, key: str) -> str:
        """Empty if the cell is, or if no column has this meaning."""
        found = [text for at in self.columns.get(key, ()) if (text := self.line.cell(at))]
        if len(set(found)) > 1:
            raise UnreadableError(
                "Two columns with the same meaning differ: “%(one)s” and “%(other)s”.",
                one=found[0][:40],
                other=found[-1][:40],
            )
        return require_no_error(found[0]) if found else ""


@contextmanager
def naming_row(number: int) -> Iterator[None]:
    try:
        yield
    except RuleError as error:
        raise UnreadableError(
            "Row %(row)s: %(cause)s", row=number, cause=message_of(error)
        ) from error


def column_name(heading: str, column: int) -> str:
    return heading or _("Column %(number)s") % {"number": column + 1}


@dataclass(frozen=True)
class Table:
    sheets: list[str]  # all that hold anything
    sheet: str
    headings: list[str]  # of each column; empty ones where none were found
    keys: list[str]  # of each column's field, or empty
    first_row: int
    lines: list[Line]
    lines_above: list[Line]  # titles and headings

    @cached_property
    def rows(self) -> list[Row]:
        columns = {
            key: [at for at, same in enumerate(self.keys) if same == key] for key in self.keys
        }
        return [Row(line, columns) for line in self.lines]

    def example(self, column: int) -> str:
        return next(filter(None, (line.cell(column) for line in self.lines)), "")

    def note(self, row: Row, column: int, reason: str) -> Note:
        note = self.note_on_column(column, reason)
        return note._replace(row=row.number, text=row.line.cell(column)[:LONGEST_QUOTE])

    def note_on_column(self, column: int, reason: str) -> Note:
        name = column_name(self.headings[column][:LONGEST_QUOTE], column)
        return Note(None, column, name, "", reason)


def read_table(
    data: bytes,
    fields: Sequence[Field],
    *,
    sheet: str = "",
    keys: Sequence[str] = (),
    first_row: int | None = None,
) -> Table:
    """Takes the sheet and the line that name the most fields. The options overrule that.

    Where no headings are known, all `keys` of the answer are empty, for a person to fill in.
    """
    return table_of(sheets_of(data, fields), fields, sheet=sheet, keys=keys, first_row=first_row)


def table_of(
    sheets: Sheets,
    fields: Sequence[Field],
    *,
    sheet: str = "",
    keys: Sequence[str] = (),
    first_row: int | None = None,
) -> Table:
    """As `read_table`, for trying several ways without reading the file again."""
    if sheet and sheet not in sheets:
        raise UnreadableError("The file has no sheet “%(name)s”.", name=sheet)
    found = {name: find_headings(sheets[name], fields) for name in ([sheet] if sheet else sheets)}
    sheet = max(found, key=lambda name: _promise(found[name], sheets[name]))
    lines, headings = sheets[sheet], found[sheet] or Headings([], [], [])
    end = headings.lines[-1].number if headings.lines else 0
    start = first_row or end + 1
    above = [line for line in lines if line.number < start]
    if above and not headings.lines:
        headings = Headings(above[-1:], above[-1].cells, [])
    # A list made for printing repeats its title and headings on every page.
    repeated = {_content(line) for line in lines if line.number <= end and line.number < start}
    body = [line for line in lines if line.number >= start and _content(line) not in repeated]
    if len(body) > MOST_ROWS:
        raise too_many_rows()
    width = max([len(headings.texts), *(len(line.cells) for line in body)])

    def padded(texts: Sequence[str]) -> list[str]:
        return [*texts, *[""] * width][:width]

    chosen = padded(keys or headings.keys)
    return Table(list(sheets), sheet, padded(headings.texts), chosen, start, body, above)


def _promise(headings: Headings | None, lines: list[Line]) -> tuple[bool, int, int]:
    """An empty form with all its headings loses to a list with a few."""
    if headings is None:
        return False, 0, len(lines)
    return headings.lines[-1] != lines[-1], headings.known, 0


def _content(line: Line) -> str:
    return "\t".join(line.cells).rstrip("\t").casefold()
