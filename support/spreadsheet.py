"""The one writer of workbooks. It stores values and no formulas, so a previewer shows them all."""

import re
from collections.abc import Iterable
from contextlib import ExitStack
from dataclasses import replace
from datetime import date
from decimal import Decimal
from functools import lru_cache
from io import BytesIO
from itertools import chain, islice
from math import ceil
from typing import Any, NamedTuple

from django.utils.translation import gettext as _
from openpyxl import Workbook
from openpyxl.cell import Cell, WriteOnlyCell
from openpyxl.styles import Alignment, Border, Font, PatternFill, Side
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.header_footer import HeaderFooter, HeaderFooterItem
from openpyxl.worksheet.page import PageMargins
from openpyxl.worksheet.properties import PageSetupProperties
from openpyxl.worksheet.worksheet import Worksheet

from support.report import Averaged, Bracketed, BracketedAverage, Halves, Report, Row, Value, shown
from support.right_of_way import give_way
from support.text import tidy

HEADING_ROW = 3
# In characters.
WIDEST_COLUMN, WIDEST_HEADING, WIDEST_PORTRAIT, WIDEST_LANDSCAPE = 36, 13, 125, 200
LINE_HEIGHT = 15
ROWS_MEASURED = 2000  # of a long table, for the widths of its columns
CELLS_KEPT = 4096  # of a long table, whose names and words repeat

_PLAIN, _BOLD = Font(name="Calibri", size=11), Font(name="Calibri", size=11, bold=True)
_THIN = Side("thin", color="BBBBBB")
_GRID = Border(left=_THIN, right=_THIN, top=_THIN, bottom=_THIN)
_HEADING_FILL = PatternFill("solid", fgColor="E8E8E8")
_WRAPPED = Alignment("left", "center", wrap_text=True, indent=1)
_INDENTED, _RIGHT = Alignment("left", indent=1), Alignment("right")
_MIDDLE = Alignment(vertical="center")
_CENTRED = Alignment("center", "center")
_NOT_IN_XML = re.compile("[\ufffe\uffff]")
_NOT_IN_A_TAB = re.compile(r"[\\/*?:\[\]']")


def workbook(tabs: dict[str, Report]) -> bytes:
    """A worksheet for each report, under the name of its tab."""
    book = Workbook()
    book.remove(book.worksheets[0])
    book.properties.creator = "Skatwerk"
    for name, report in tabs.items():
        sheet = book.create_sheet(_tab_name(name))
        widths = [_width(report, index) for index in range(len(report.columns))]
        _write_headings(sheet, report, widths)
        _write_rows(sheet, report, widths)
        _set_up(sheet, report, widths)
    file = BytesIO()
    book.save(file)
    return file.getvalue()


def _tab_name(name: str) -> str:
    return _NOT_IN_A_TAB.sub(" ", _cleaned(name))[:31]


def _cleaned(text: str) -> str:
    return _NOT_IN_XML.sub("\N{REPLACEMENT CHARACTER}", tidy(text))


def _put(sheet: Worksheet, row: int, column: int, value: Value) -> Cell:
    cell = sheet.cell(row, column)
    assert isinstance(cell, Cell)
    return _fill(cell, value)


def _fill(cell: Cell, value: Value) -> Cell:
    if isinstance(value, str):
        if value := _cleaned(value):
            cell.value = value
            # The type keeps "=1+1" from being a formula now, the prefix once someone edits it.
            cell.data_type = "s"
            cell.quotePrefix = value.startswith(("=", "+", "-", "@"))
        return cell
    cell.value = value
    if isinstance(value, Decimal) and not isinstance(value, Halves):
        cell.number_format = "0.00"
    elif isinstance(value, BracketedAverage):
        cell.number_format = r'"[Ø "0\];"[Ø -"0\]'
    elif isinstance(value, Averaged):
        cell.number_format = '"Ø "0;"Ø -"0'
    elif isinstance(value, Bracketed):
        cell.number_format = r"\[0\];\[\-0\]"
    elif isinstance(value, date):
        cell.number_format = "mm-dd-yy"  # the built-in format that follows the reader's region
    return cell


def _width(report: Report, index: int) -> int:
    column = report.columns[index]
    values = [row[index] for row in report.rows]
    values += [row[index] for row in report.totals if not isinstance(row[index], str)]
    heading = 0 if column.upright else min(len(column.heading), WIDEST_HEADING)
    longest = max(2, heading, column.width, *(len(shown(value)) for value in values))
    padding = 1 if column.upright else 3 if report.is_text(index) else 2
    return min(longest, WIDEST_COLUMN) + padding


def _lines(text: str, width: float) -> int:
    """Spreadsheets do not grow a row by themselves on opening. Wrapping wastes part of a line."""
    return 1 if len(text) <= width else ceil(1.25 * len(text) / width)


def _write_headings(sheet: Worksheet, report: Report, widths: list[int]) -> None:
    subtitle = " · ".join(filter(None, [report.subtitle, report.note]))
    for row, (text, size) in enumerate([(report.title, 14), (subtitle, 11)], start=1):
        cell = _put(sheet, row, 1, text)
        cell.font, cell.alignment = Font(name="Calibri", size=size, bold=row == 1), _WRAPPED
        sheet.merge_cells(start_row=row, end_row=row, start_column=1, end_column=len(widths))
        sheet.row_dimensions[row].height = 1.6 * size * _lines(text, sum(widths) * 10 / size)
    heights = []
    for index, (column, width) in enumerate(zip(report.columns, widths, strict=True)):
        cell = _put(sheet, HEADING_ROW, index + 1, column.heading)
        cell.font, cell.fill, cell.border = _BOLD, _HEADING_FILL, _GRID
        if column.upright:
            cell.alignment = Alignment("center", "bottom", textRotation=90)
            heights.append(6 * len(column.heading) + 8)
        else:
            side, indent = ("left", 1) if report.is_text(index) else ("right", 0)
            cell.alignment = Alignment(side, "bottom", wrap_text=True, indent=indent)
            heights.append(LINE_HEIGHT * _lines(column.heading, width - 2) + 4)
    sheet.row_dimensions[HEADING_ROW].height = max(heights)


def _write_rows(sheet: Worksheet, report: Report, widths: list[int]) -> None:
    for number, row in enumerate(report.rows, start=HEADING_ROW + 1):
        for index, (column, value) in enumerate(zip(report.columns, row, strict=True)):
            cell = _put(sheet, number, index + 1, value)
            cell.font, cell.border = _BOLD if column.bold else _PLAIN, _GRID
            text = _CENTRED if column.upright else _WRAPPED
            cell.alignment = text if isinstance(value, str) else _MIDDLE
        lines = max(_lines(shown(value), width) for value, width in zip(row, widths, strict=True))
        sheet.row_dimensions[number].height = LINE_HEIGHT * lines
    for number, row in enumerate(report.totals, start=HEADING_ROW + len(report.rows) + 1):
        for index, value in enumerate(row, start=1):
            # Unwrapped, so that a label runs on over the empty cells beside it.
            cell = _put(sheet, number, index, value)
            cell.font, cell.fill = _BOLD, _HEADING_FILL


def _set_up(sheet: Worksheet, report: Report, widths: list[int]) -> None:
    for index, width in enumerate(widths, start=1):
        sheet.column_dimensions[get_column_letter(index)].width = width
    sheet.freeze_panes = f"{get_column_letter(report.key_columns + 1)}{HEADING_ROW + 1}"
    sheet.print_title_rows = f"1:{HEADING_ROW}"
    sheet.print_title_cols = f"A:{get_column_letter(report.key_columns)}"
    sheet.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)
    sheet.page_setup.paperSize = Worksheet.PAPERSIZE_A4
    sheet.page_setup.orientation = "landscape" if sum(widths) > WIDEST_PORTRAIT else "portrait"
    sheet.page_setup.fitToWidth = ceil(sum(widths) / WIDEST_LANDSCAPE)
    sheet.page_setup.fitToHeight = 0
    sheet.page_margins = PageMargins(left=0.4, right=0.4, top=0.5, bottom=0.7, footer=0.3)
    footer = HeaderFooterItem()
    footer.right.text = _("Page %(number)s of %(pages)s") % {"number": "&P", "pages": "&N"}
    sheet.HeaderFooter = HeaderFooter(oddFooter=footer)


class LongTab(NamedTuple):
    name: str
    report: Report
    more_rows: Iterable[Row] = ()  # follow the report's own, and are read once


def long_workbook(tabs: Iterable[LongTab]) -> bytes:
    """For more rows than memory holds: each goes to disk as it comes, with little decoration."""
    book = Workbook(write_only=True)
    book.properties.creator = "Skatwerk"
    with ExitStack() as open_sheets:
        for name, report, more_rows in tabs:
            rows = chain(report.rows, more_rows, report.totals)
            first = replace(report, rows=list(islice(rows, ROWS_MEASURED)), totals=())
            sheet = book.create_sheet(_tab_name(name))
            open_sheets.callback(sheet.close)
            _append_table(sheet, first, rows)
    file = BytesIO()
    book.save(file)
    return file.getvalue()


def _append_table(sheet: Any, first: Report, later_rows: Iterable[Row]) -> None:
    def styled(content: Value, **style: object) -> Cell:
        cell = _fill(WriteOnlyCell(sheet), content)
        for name, value in style.items():
            setattr(cell, name, value)
        return cell

    # With room for a filter's button.
    widths = [_width(first, index) + 3 for index in range(len(first.columns))]
    _set_up(sheet, first, widths)
    sheet.append([styled(first.title, font=Font(name="Calibri", size=14, bold=True))])
    sheet.append([styled(first.subtitle)])
    sides = [_INDENTED if first.is_text(index) else _RIGHT for index in range(len(widths))]
    sheet.append(
        styled(column.heading, font=_BOLD, fill=_HEADING_FILL, alignment=side)
        for column, side in zip(first.columns, sides, strict=True)
    )

    # A cell is written as soon as it is appended, so one can serve many rows.
    @lru_cache(CELLS_KEPT, typed=True)
    def cell_of(value: Value, column: int) -> Cell:
        return styled(value, alignment=sides[column])

    last = HEADING_ROW
    for row in chain(first.rows, later_rows):
        give_way()
        # A plain number needs no cell of ours, and is written much faster without.
        sheet.append(
            value if value is None or type(value) is int else cell_of(value, column)
            for column, value in enumerate(row)
        )
        last += 1
    sheet.auto_filter.ref = f"A{HEADING_ROW}:{get_column_letter(len(widths))}{last}"
