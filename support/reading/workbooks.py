"""The lines of an .xlsx, .xls or .ods workbook."""

from collections.abc import Iterator
from datetime import date
from io import BytesIO
from zipfile import ZipFile

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from skatcore.errors import UnreadableError
from support.reading.lines import (
    MB,
    MOST_COLUMNS,
    MOST_SHEETS,
    MOST_UNPACKED_BYTES,
    Line,
    Sheets,
    cleaned,
    filled,
    unknown_format,
)
from support.reading.surveys import ods, xls, xlsx
from support.reading.surveys.survey import Survey

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_OFFICE))


def workbook_sheets(data: bytes) -> Sheets:
    try:
        survey = _survey(data)
        with CalamineWorkbook.from_filelike(BytesIO(data)) as book:
            names = [
                sheet.name
                for sheet in book.sheets_metadata
                if (sheet.typ, sheet.visible) == (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible)
            ]
            return {
                name: filled(_lines(book.get_sheet_by_name(name), survey))
                for name in names[:MOST_SHEETS]
            }
    except (UnreadableError, KeyboardInterrupt, SystemExit):
        raise
    # A damaged part can cause anything, and a panic in calamine is no `Exception`.
    except BaseException as error:
        if data.startswith(_OLD_OFFICE):
            raise UnreadableError(
                "This file has a password or is damaged. Save it as .xlsx without a password."
            ) from error
        raise unknown_format() from error


def _survey(data: bytes) -> Survey:
    if data.startswith(_OLD_OFFICE):
        return xls.surveyed(data)
    with ZipFile(BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED_BYTES:
            raise UnreadableError(
                "Unpacked, the workbook is larger than %(most)s MB. Save the list on its own.",
                most=MOST_UNPACKED_BYTES // MB,
            )
        # Fails for a part that is larger than it declares, which calamine might unpack whole.
        if archive.testzip():
            raise unknown_format()
        is_ods = "content.xml" in archive.namelist()
        return ods.surveyed(archive) if is_ods else xlsx.surveyed(archive)


def _lines(sheet: CalamineSheet, survey: Survey) -> Iterator[Line]:
    if sheet.start is None:
        return
    shown = survey.shown[sheet.name]
    # calamine gives the empty rows above the first cell, but not the empty columns beside it.
    margin = [""] * sheet.start[1]
    for row, values in enumerate(sheet.iter_rows()):
        if row in shown or values.count("") < len(values):
            cells = [*margin, *map(_text, values[:MOST_COLUMNS])]
            if special := shown.get(row):
                cells = [special.get(column, text) for column, text in enumerate(cells)]
            yield Line(row + 1, cells[:MOST_COLUMNS])


def _text(value: object) -> str:
    if isinstance(value, date):
        return value.isoformat()[:10]
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return cleaned(str(value))
