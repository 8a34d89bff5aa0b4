"""The lines of a CSV file."""

import csv
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from io import StringIO

import chardet

from skatcore.errors import UnreadableError
from support.reading.headings import LINES_SEARCHED, Field, find_headings
from support.reading.lines import MOST_BYTES, MOST_COLUMNS, Line, cleaned, filled, unknown_format

# The comma comes last, because it also stands in "Name, Vorname" and "Brandt, Otto".
SEPARATORS = ";\t|,"
SAMPLE_CHARACTERS = 100_000
# What spreadsheet programs write in western Europe. A few names cannot tell a hundred apart.
ENCODINGS = (
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "cp1252",
    "mac-roman",
    "cp850",
)

_NAMED_SEPARATOR = re.compile(r'"?sep=(.)"?[;,\t]*(\r\n?|\n)')
# The two ways to tell Excel that a field is text: ="007" and '+49.
_MARKED_AS_TEXT = re.compile(r"""="(.*)"|'([-=+@\d].*)""")


def csv_lines(data: bytes, fields: Sequence[Field]) -> list[Line]:
    found = chardet.detect(data, max_bytes=MOST_BYTES, include_encodings=ENCODINGS)
    if not found["encoding"]:
        raise unknown_format()
    try:
        text = data.decode(found["encoding"])
    except UnicodeError:
        raise unknown_format() from None
    if named := _NAMED_SEPARATOR.match(text):
        return filled(_lines(text[named.end() :], named[1]))
    return filled(_lines(text, _separator(text[:SAMPLE_CHARACTERS], fields)))


def _separator(sample: str, fields: Sequence[Field]) -> str:
    """The one that the heading row uses."""
    tops = {separator: _top(sample, separator) for separator in SEPARATORS}
    found = {separator: find_headings(lines, fields) for separator, lines in tops.items()}
    for separator, headings in found.items():
        if headings and len(headings.texts) > 1:
            return separator
    # Under a single heading, a comma is part of the name. Without headings, the rows decide.
    possible = SEPARATORS.replace(",", "") if any(found.values()) else SEPARATORS
    split = {each: sum(len(line.cells) > 1 for line in tops[each]) for each in possible}
    return next(each for each in possible if 2 * split[each] >= max(split.values()))


def _top(sample: str, separator: str) -> list[Line]:
    lines: list[Line] = []
    with suppress(UnreadableError):  # a wrong separator can make a cell too long
        for line in _lines(sample, separator, strict=False):
            if any(line.cells):
                lines.append(line)
            if len(lines) == LINES_SEARCHED:
                break
    return lines


def _lines(text: str, separator: str, *, strict: bool = True) -> Iterator[Line]:
    rows = csv.reader(
        StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=strict
    )
    number = 0
    try:
        for number, row in enumerate(rows, start=1):
            if any(row):
                yield Line(number, [_text(field) for field in row[:MOST_COLUMNS]])
    except csv.Error:
        raise UnreadableError(
            "Row %(row)s: a quotation mark is not closed, or a cell is too long.", row=number + 1
        ) from None


def _text(field: str) -> str:
    marked = _MARKED_AS_TEXT.fullmatch(field)
    return cleaned(marked[1] or marked[2] or "" if marked else field)
