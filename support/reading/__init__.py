"""Tables as people save them, read as text under known headings. It knows nothing of their use."""

from support.reading.headings import Field
from support.reading.lines import MOST_BYTES, MOST_ROWS
from support.reading.notes import Note
from support.reading.table import Row, Table, read_table
from support.reading.values import read_date, read_integer, read_yes

__all__ = [
    "MOST_BYTES",
    "MOST_ROWS",
    "Field",
    "Note",
    "Row",
    "Table",
    "read_date",
    "read_integer",
    "read_table",
    "read_yes",
]
