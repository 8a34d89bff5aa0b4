import re
from collections.abc import Iterator
from itertools import product
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from defusedxml.ElementTree import iterparse

from support.reading.lines import MOST_LINES
from support.reading.surveys.survey import MOST_CELLS, Survey

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
_CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"
# Digits with zeros in front, or in groups other than thousands.
_PADDED = re.compile(r"0\d+|(?![1-9]\d{0,2}([. ]\d{3})+$)\d+([-./ ]\d+)+")


def surveyed(archive: ZipFile) -> Survey:
    survey = Survey()
    sheet, row, height, width, filled_rows = "", 0, 0, 0, 0
    for event, element in iterparse(archive.open("content.xml"), ("start", "end")):
        if element.tag == f"{_TABLE}table":
            if event == "start":
                sheet, row, height, width, filled_rows = element.get(f"{_TABLE}name"), 0, 0, 0, 0
            else:
                survey.measure(sheet, height=height, width=width, filled_rows=filled_rows)
        elif element.tag == f"{_TABLE}table-row" and event == "end":
            rows = range(row, row + int(element.get(f"{_TABLE}number-rows-repeated", 1)))
            row = rows.stop
            if cells := list(_filled_cells(element)):
                height, width = row, max(width, cells[-1][0].stop)
                filled_rows += len(rows)
                if filled_rows > MOST_LINES or height * width > MOST_CELLS:
                    survey.measure(sheet, height=height, width=width, filled_rows=filled_rows)
                for columns, cell in cells:
                    if text := _shown(cell):
                        for place in product(rows, columns):
                            survey.show(sheet, *place, text)
            element.clear()
    return survey


def _filled_cells(row: Element) -> Iterator[tuple[range, Element]]:
    column = 0
    for cell in row:
        columns = range(column, column + int(cell.get(f"{_TABLE}number-columns-repeated", 1)))
        column = columns.stop
        if cell.get(f"{_OFFICE}value-type"):
            yield columns, cell


def _shown(cell: Element) -> str:
    """Beside its value, a cell holds the text that it shows."""
    text, value = cell.findtext("{*}p", ""), cell.get(f"{_OFFICE}value")
    if cell.get(f"{_CALC}value-type") == "error":
        return text
    is_padded = _PADDED.fullmatch(text) and re.sub(r"\D", "", text).lstrip("0") == value
    return text if is_padded else ""
