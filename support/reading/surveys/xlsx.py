"""Sheets are searched as bytes: parsing a million formatted but empty rows takes too long."""

import posixpath
import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from defusedxml.ElementTree import fromstring
from openpyxl.utils import column_index_from_string

from support.reading.lines import MOST_LINES
from support.reading.surveys.survey import Survey, digit_pattern, padded

_PREFIX = re.compile(rb"<((?:\w+:)?)sheetData")
_PLACE = re.compile(rb"""\sr=["']([A-Z]*)(\d+)""")
_STYLE = re.compile(rb"""\ss=["'](\d+)""")
_TYPE = re.compile(rb"""\st=["'](\w+)""")
_VALUE = re.compile(rb"<(?:\w+:)?[vt](?:\s[^<>]*)?(?<!/)>([^<]+)")


def surveyed(archive: ZipFile) -> Survey:
    survey = Survey()
    ((_kind, book),) = (
        part for part in _related(archive, "").values() if part[0] == "officeDocument"
    )
    parts = _related(archive, book)
    styles = dict(parts.values()).get("styles")
    patterns = _patterns(_parsed(archive, styles)) if styles else {}
    for sheet in _parsed(archive, book).iterfind("{*}sheets/{*}sheet"):
        if sheet.get("state", "visible") == "visible":
            (link,) = (value for key, value in sheet.items() if key.endswith("}id"))
            _survey_sheet(survey, sheet.attrib["name"], archive.read(parts[link][1]), patterns)
    return survey


def _parsed(archive: ZipFile, path: str) -> Element:
    root: Element = fromstring(archive.read(path))
    return root


def _related(archive: ZipFile, path: str) -> dict[str, tuple[str, str]]:
    """The kind and the path of each part that this one refers to, by the id of the link."""
    folder, name = posixpath.split(path)
    return {
        link.attrib["Id"]: (
            posixpath.basename(link.attrib["Type"]),
            posixpath.normpath(posixpath.join(folder, link.attrib["Target"])).lstrip("/"),
        )
        for link in _parsed(archive, posixpath.join(folder, "_rels", f"{name}.rels"))
    }


def _patterns(styles: Element) -> dict[int, str]:
    """By the number of each style that pads with zeros."""
    formats = {
        each.get("numFmtId"): digit_pattern(each.get("formatCode", ""))
        for each in styles.iterfind("{*}numFmts/{*}numFmt")
    }
    used = (formats.get(style.get("numFmtId")) for style in styles.iterfind("{*}cellXfs/{*}xf"))
    return {number: pattern for number, pattern in enumerate(used) if pattern}


def _survey_sheet(survey: Survey, sheet: str, xml: bytes, patterns: dict[int, str]) -> None:
    height = width = 0
    filled_rows = set()
    for row, column, attributes, content in _cells(xml):
        height, width = max(height, row + 1), max(width, column + 1)
        if not (value := _VALUE.search(content)):
            continue
        filled_rows.add(row)
        if len(filled_rows) > MOST_LINES:
            break
        kind = found[1] if (found := _TYPE.search(attributes)) else b"n"
        if kind == b"e":
            survey.show(sheet, row, column, value[1].decode())
        elif kind == b"n" and (style := _STYLE.search(attributes)) and int(style[1]) in patterns:
            survey.show(sheet, row, column, padded(float(value[1]), patterns[int(style[1])]))
    survey.measure(sheet, height=height, width=width, filled_rows=len(filled_rows))


def _cells(xml: bytes) -> Iterator[tuple[int, int, bytes, bytes]]:
    """Row, column, attributes and content of each cell that has more than a format."""
    prefix = found[1] if (found := _PREFIX.search(xml)) else b""
    row_start, row_end, cell_end = (b"<%srow" % prefix, b"</%srow>" % prefix, b"</%sc>" % prefix)
    cell_start = re.compile(rb"<%sc(?=[\s/>])" % prefix)
    row, done = -1, 0
    while (closed := xml.find(cell_end, done)) >= 0:
        start, end = xml.rindex(row_start, done, closed), xml.index(row_end, closed)
        head, *cells = cell_start.split(xml[start:end])
        # Rows and cells need not state their place.
        place = _PLACE.search(head)
        row = int(place[2]) - 1 if place else row + xml.count(row_start, done, closed)
        column, done = -1, end
        for cell in cells:
            attributes, _, content = cell.partition(b">")
            if place := _PLACE.search(attributes):
                row, column = int(place[2]) - 1, column_index_from_string(place[1].decode()) - 1
            else:
                column += 1
            if cell_end in content:
                yield row, column, attributes, content
