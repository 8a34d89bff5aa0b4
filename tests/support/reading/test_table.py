from datetime import date
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from skatcore.errors import UnreadableError
from support.reading import Field, read_table

FIELDS = [
    Field("name", "Name", "name|spieler", essential=True),
    Field("number", "Number", "Mitgliedsnummer|Nr."),
    Field("born", "Born", "Geburtsdatum"),
]
PLAIN = "Name;Mitgliedsnummer\nBär, Jörg;007\nWeiß, Änne;12\n"
EXPECTED = [("Bär, Jörg", "007"), ("Weiß, Änne", "12")]


def read(data, **options):
    return [(row["name"], row["number"]) for row in read_table(data, FIELDS, **options).rows]


def saved(book):
    file = BytesIO()
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        PLAIN,
        PLAIN.replace(";", "\t").replace("\n", "\r\n"),
        'Name,Mitgliedsnummer\n"Bär, Jörg",007\n"Weiß, Änne",12',
        "sep=;\n" + PLAIN.replace("007", '"=""007"""'),
        "Liste, Stand Mai;\n;\n" + PLAIN.replace("Weiß", ";\nNAME;MITGLIEDSNUMMER\nWeiß"),
        PLAIN.replace("Mitgliedsnummer", '"Mitglieds-\nnummer (neu)"'),
        PLAIN.replace("Mitgliedsnummer", "Mitglieds-\n;nummer"),
        "Nr.;Mitgliedsnummer;Spieler\n1;007; Bär,\xa0Jörg \n2;12;Weiß, Änne\n",
    ],
)
def test_ways_to_save_one_list(text, encoding):
    assert read(text.encode(encoding)) == EXPECTED


@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman", "cp850", "cp437", "utf-8"])
@pytest.mark.parametrize("end", ["\r", "\r\n"])
@pytest.mark.parametrize(
    "names",
    [
        ["Jürgen Brandt", "Käthe Lindner"],
        ["Jürgen Müller", "Käthe Schröder", "Uwe Weiß", "René Köhler"],
    ],
)
def test_excels_csv_for_windows_macintosh_and_dos(names, end, encoding):
    text = end.join(["Name;Nr.", *(f"{name};7" for name in names)])
    assert read(text.encode(encoding)) == [(name, "7") for name in names]


def test_the_only_umlaut_may_come_late():
    text = "Name\n" + "Otto Brandt\n" * 20_000 + "Käthe Müller"
    assert read(text.encode("cp1252"))[-1] == ("Käthe Müller", "")


@pytest.mark.parametrize(
    "text",
    [
        "Name\nBrandt, Otto\nLindner, Eva",
        'Name\n"Brandt, Otto"\n"Lindner, Eva"',
        "Liste, Stand Mai, intern\nName\nBrandt, Otto\nLindner, Eva",
        "Name;Ort;Bemerkung\nBrandt, Otto\nLindner, Eva;Gera;zahlt bar, fährt mit, selten;;",
        "Name\tOrt\nBrandt, Otto\tGera; Zeitz\nLindner, Eva",
        'Name,Ort\n"Brandt, Otto",Gera; Zeitz; Jena\n"Lindner, Eva",Gera; Zeitz; Jena',
    ],
)
def test_the_separator_is_the_one_of_the_headings(text):
    assert read(text.encode()) == [("Brandt, Otto", ""), ("Lindner, Eva", "")]


def test_a_workbook_gives_what_its_cells_show():
    book = Workbook()
    book.active.append(["Name", "Kreuz Bube"])
    sheet = book.create_sheet("Liste")
    for row in [["Titel"], [], ["Name", "Nr.", "Geburtsdatum"], ["A", 7, date(1951, 4, 3)]]:
        sheet.append(row)
    sheet.append(["B", 553015.0])
    sheet["B4"].number_format, sheet["B5"].number_format = "000", r"00\.00\.000"

    table = read_table(saved(book), FIELDS)
    assert (table.sheet, table.keys) == ("Liste", ["name", "number", "born"])
    assert [(row.number, row["number"], row["born"]) for row in table.rows] == [
        (4, "007", "1951-04-03"),
        (5, "05.53.015", ""),
    ]


def test_unknown_headings_are_left_for_a_person_to_explain():
    data = PLAIN.replace("Name;Mitgliedsnummer", "Wer;Kennung").encode()
    assert read_table(data, FIELDS).keys == ["", ""]
    assert read(data, keys=["name", "number"], first_row=2) == EXPECTED


def inflated():
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(101 * 2**20))
    return file.getvalue()


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: b"", "empty"),
        (lambda: b"x" * (10 * 2**20 + 1), "larger than 10 MB"),
        (lambda: b"Name\n" + b"A\n" * 50_001, "more than 50,000 rows"),
        (inflated, "Unpacked"),
        (lambda: saved(Workbook())[:900], "cannot be read"),
        (lambda: bytes(range(256)), "cannot be read"),
        (lambda: b"\xd0\xcf\x11\xe0\xa1\xb1", "password or is damaged"),
        (lambda: b'Name;Nr.\nA;1\n"B;2\nC;3\n', "Row 3: a quotation mark"),
        (lambda: b"Name;Nr.;Nr.\nA;1;2\n", "same meaning differ"),
        (lambda: b"Name;Nr.\n#NV;1\n", "error #NV"),
    ],
)
def test_a_refusal_names_its_cause(make, message):
    with pytest.raises(UnreadableError, match=message):
        read(make())
