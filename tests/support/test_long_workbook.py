from datetime import date, datetime
from decimal import Decimal
from io import BytesIO

import pytest
from openpyxl import load_workbook

from support.report import Bracketed, Column, Report
from support.spreadsheet import LongTab, long_workbook


def cell_with(value):
    report = Report("Title", "", [Column("No."), Column("Value")], [[1, value]])
    return load_workbook(BytesIO(long_workbook([LongTab("Tab", report)])))["Tab"]["B4"]


@pytest.mark.parametrize("text", ["=1+1", "{=A1}", "<r>A & B</r>", "http://a.example", "007"])
def test_text_stays_text(text):
    cell = cell_with(text)
    assert (cell.value, cell.data_type, cell.hyperlink) == (text, "s", None)
    assert cell.quotePrefix == text.startswith("=")


@pytest.mark.parametrize(
    ("value", "read", "number_format"),
    [
        (-48, -48, "General"),
        (Decimal("1.50"), 1.5, "0.00"),
        (Bracketed(7), 7, r"\[0\];\[\-0\]"),
        (date(1950, 3, 1), datetime.fromisoformat("1950-03-01"), "mm-dd-yy"),
    ],
)
def test_numbers_and_dates_keep_their_kind(value, read, number_format):
    cell = cell_with(value)
    assert (cell.value, cell.number_format) == (read, number_format)
