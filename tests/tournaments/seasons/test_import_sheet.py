from datetime import date
from io import BytesIO

import pytest
from django.utils import translation
from openpyxl import Workbook

from skatcore.errors import UnreadableError
from tournaments.models import Season
from tournaments.seasons.importing.sheet import find_totals, read_totals

SEASON = Season(starts_on=date(2024, 9, 1), ends_on=date(2025, 6, 30))
DECEMBER, JANUARY = date(2024, 12, 6), date(2025, 1, 10)
EXPECTED = {
    ("Anna Alt", DECEMBER, 1, 1200),
    ("Anna Alt", DECEMBER, 2, -40),
    ("Anna Alt", JANUARY, 1, 900),
    ("Jörg Berg", JANUARY, 1, 750),
}
LAYOUTS = {
    "a date twice": """Name;06.12.2024;06.12.2024;10.01.2025;Summe
Anna Alt;1200;-40;900;2060
Jörg Berg;;-;750;750
Summe;1200;-40;1650;2810""",
    "no years, a title, ranks and averages": """Meisterschaft 2024/25;;;;;Stand 31.01.2025
Platz;Spieler;Fr 6.12. Serie 1;Fr 6.12. Serie 2;10. Jan;Schnitt
1;Alt, Anna;1.200;[−40];900;686,67
2;Berg, Jörg;;;750;750
;Schnitt;1200;-40;825,5;""",
    "merged dates above": """;;06.12.24;;;10.01.25;
Vorname;Name;1. Serie;2. Serie;Summe;Punkte;Gesamt
Anna;Alt;1200;-40;1160;900;2060
Jörg;Berg;;;;750;750""",
    "merged dates with series below": """Name;2024-12-06;;;2025-01-10;
;S1;S2;Platz;S1;Platz
Anna Alt;1200;-40;1;900;1
Jörg Berg;;;;750;2
;1200;-40;;1650;""",
    "dates below": """Name;1. Abend;1. Abend;2. Abend
;6.12.;6.12.;10.1.
Anna Alt;1200;-40;900
Jörg Berg;;;750""",
    "a row for each result": """Date,Player,Series,Points,Total
6/12/2024,Anna Alt,Series 2,-140,-40
6/12/2024,Anna Alt,1,1000,1200
10/01/2025,Anna Alt,1.,800,900
10/01/2025,Jörg Berg,1. Serie,700,750""",
    "rows without series": """Datum;Name;Punkte
06.12.2024;Anna Alt;1200
06.12.2024;ALT Anna;-40
10.01.2025;Anna Alt;900
10.01.2025;Jörg Berg;750""",
    "a row for each evening": """Datum;Name;Serie 1;Serie 2;Gesamt
06.12.2024;Anna Alt;1200;-40;1160
10.01.2025;Anna Alt;900;;900
10.01.2025;Jörg Berg;750;;750""",
}


def read(content, **options):
    data = content.encode() if isinstance(content, str) else content
    totals = read_totals(find_totals(data, SEASON), SEASON, **options)
    return {(t.player.name, t.date, t.series_number, t.points) for t in totals}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_usual_layouts_give_the_same_results(layout):
    assert read(LAYOUTS[layout]) == EXPECTED


def test_of_a_workbook_the_sheet_with_this_seasons_dates_is_read():
    book, file = Workbook(), BytesIO()
    last_year = book.create_sheet("2023")
    for row in [["Name", "Serie", "Punkte"], ["Anna Alt", 3, 2060]]:
        book.active.append(row)
    for row in [["Name", date(2023, 5, 5)], ["Anna Alt", 77]]:
        last_year.append(row)
    results = book.create_sheet("Abende")
    results.append(["Name", DECEMBER, DECEMBER, JANUARY])
    results.append(["Anna Alt", 1200, -40, 900.0])
    results.append(["Jörg Berg", None, None, 750])
    book.save(file)
    assert read(file.getvalue()) == EXPECTED


def test_a_single_evening_takes_the_date_that_is_given():
    assert read("Name;Punkte\nJörg Berg;750", day=JANUARY) == {("Jörg Berg", JANUARY, 1, 750)}


def test_a_year_of_two_series_a_week_fits_side_by_side():
    assert len(read(f"Name{';6.12.2024' * 104}\nAnna Alt{';900' * 104}")) == 104


def test_what_is_left_out_is_named():
    sheet = find_totals(LAYOUTS["no years, a title, ranks and averages"].encode(), SEASON)
    read_totals(sheet, SEASON)
    assert sheet.unread_columns == ["Platz", "Schnitt"]
    assert sheet.skipped_rows == {5: "Schnitt 1200 -40 825,5"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Name;6.12.2024\nAnna Alt;krank", "Row 2: “krank” is not a whole number"),
        ("Name;6.12.2024\nAnna Alt;812,5", "Row 2: “812,5” is not a whole number"),
        ("Name;6.12.2024\nAnna Alt;1200900", "Row 2: 1200900 points cannot be right"),
        ("Name;6.12.2024\nAnna Alt;900\n;800\nJörg Berg;700", "Row 3: The name is missing"),
        ("Name;6.12.2023\nAnna Alt;900", "“6.12.2023” is not in the season"),
        ("Name;31.02.2025\nAnna Alt;900", "“31.02.2025” is not a date"),
        ("Name;Datum;Punkte\nAnna Alt;;900", "Row 2: The date is missing"),
        ("Name;Datum;Serie;Punkte\nAnna Alt;6.12.;0;900", "“0” is not the number of a series"),
        ("Name;Punkte\nAnna Alt;900", "The sheet names no dates"),
        ("Name;Ort\nAnna Alt;Altenburg", "No column with results"),
        (";6.12.2024\nAnna Alt;900", "No column with surnames"),
        ("Name;6.12.2024\nAnna Alt;", "holds no results"),
        (f"Name{';6.12.2024' * 260}\nAnna Alt{';900' * 260}", "fewer than 250 columns"),
        ("Name;6.12.2024\n" + "".join(f"Gast A{n};5\n" for n in range(1001)), "1,000 players"),
    ],
    ids=lambda text: text[:25],
)
def test_what_cannot_be_read_is_refused_with_its_cause(text, cause):
    with translation.override("en"), pytest.raises(UnreadableError, match=cause):
        read(text)
