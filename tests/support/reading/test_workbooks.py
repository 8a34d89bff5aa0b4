"""The lists in `files/` are invented, and were saved by LibreOffice."""

from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from skatcore.errors import UnreadableError
from support.reading.files import sheets_of

FILES = Path(__file__).parent / "files"
SHOWN = [
    (2, ["", "Mitglieder", "", "", ""]),
    (4, ["", "Name", "Nr.", "Geburtstag", "Punkte"]),
    (5, ["", "Bär, Jörg", "00417", "1951-04-03", "1204"]),
    (6, ["", "Weiß, Änne", "05.53.015", "03.04.", "-40"]),
    (7, ["", "Ott, Udo", "007", "#DIV/0!", "812.5"]),
]
STRICT = {
    b"schemas.openxmlformats.org/spreadsheetml/2006/": b"purl.oclc.org/ooxml/spreadsheetml/",
    b"schemas.openxmlformats.org/officeDocument/2006/relationships": (
        b"purl.oclc.org/ooxml/officeDocument/relationships"
    ),
    b't="n"><v>18721</v>': b't="d"><v>1951-04-03</v>',
}


def changed(data, replacements):
    file, unused = BytesIO(), set(replacements)
    with ZipFile(BytesIO(data)) as before, ZipFile(file, "w", ZIP_DEFLATED) as after:
        for name in before.namelist():
            part = before.read(name)
            for old, new in replacements.items():
                unused -= {old} if old in part else set()
                part = part.replace(old, new)
            after.writestr(name, part)
    assert not unused
    return file.getvalue()


def sample(extension):
    return (FILES / f"list.{extension}").read_bytes()


@pytest.mark.parametrize("extension", ["xlsx", "xls", "ods"])
def test_each_format_gives_what_its_visible_cells_show(extension):
    assert sheets_of(sample(extension), []) == {"Liste": SHOWN}


def test_so_does_a_strict_workbook():
    assert sheets_of(changed(sample("xlsx"), STRICT), []) == {"Liste": SHOWN}


def test_formats_in_the_farthest_cell_are_no_entries():
    far = b'<row r="1048576"><c r="XFD1048576" s="1"/></row></sheetData>'
    assert sheets_of(changed(sample("xlsx"), {b"</sheetData>": far}), []) == {"Liste": SHOWN}


def test_an_entry_far_away_is_named_before_memory_is_taken_for_it():
    book, file = Workbook(), BytesIO()
    book.active["A1"], book.active["XFD1048576"] = "Name", "x"
    book.save(file)
    with pytest.raises(UnreadableError, match="row 1048576 and column 16384"):
        sheets_of(file.getvalue(), [])


@pytest.mark.parametrize(
    ("rows", "columns", "cause"), [(10**6, 1, "50,000 rows"), (1000, 16_000, "as far as row")]
)
def test_an_ods_cannot_repeat_a_cell_past_the_limits(rows, columns, cause):
    repeated = (
        f'<table:table-row table:number-rows-repeated="{rows}"><table:table-cell '
        f'table:number-columns-repeated="{columns}" office:value-type="float" office:value="1"/>'
        "</table:table-row></table:table>"
    )
    with pytest.raises(UnreadableError, match=cause):
        sheets_of(changed(sample("ods"), {b"</table:table>": repeated.encode()}), [])


@pytest.mark.parametrize("extension", ["xlsx", "xls", "ods"])
def test_a_file_that_was_cut_off_is_refused(extension):
    with pytest.raises(UnreadableError, match="Save it as"):
        sheets_of(sample(extension)[:3000], [])
