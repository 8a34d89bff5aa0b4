"""From the bytes of a workbook or a CSV file to numbered lines of text."""

from collections.abc import Sequence

from skatcore.errors import UnreadableError
from support.reading.csv_files import csv_lines
from support.reading.headings import Field
from support.reading.lines import MB, MOST_BYTES, Sheets
from support.reading.workbooks import is_workbook, workbook_sheets


def sheets_of(data: bytes, fields: Sequence[Field]) -> Sheets:
    """The sheets and lines that hold anything. A CSV file has one sheet, unnamed."""
    if len(data) > MOST_BYTES:
        raise UnreadableError("The file is larger than %(most)s MB.", most=MOST_BYTES // MB)
    sheets = workbook_sheets(data) if is_workbook(data) else {"": csv_lines(data, fields)}
    if not any(sheets.values()):
        raise UnreadableError("The file is empty.")
    return {name: lines for name, lines in sheets.items() if lines}
