from collections import Counter
from datetime import date
from io import BytesIO
from random import Random

import pytest
from django.utils import translation
from openpyxl import Workbook

from skatcore.errors import UnreadableError
from tournaments.models import Season
from tournaments.seasons.importing.sheet import find_totals
from tournaments.seasons.importing.totals import read_totals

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
    "a total under the title's date": """Meisterschaft;;;;31.01.2025
Name;06.12.2024;06.12.2024;10.01.2025;Gesamt
Anna Alt;1200;-40;900;2060
Jörg Berg;;;750;750""",
    "a title's date above an evening": """Meisterschaft;31.01.2025
Name;06.12.2024;06.12.2024;10.01.2025
Anna Alt;1200;-40;900
Jörg Berg;;;750""",
    "a total in front": """Name;Gesamt 31.07.2025;06.12.2024;06.12.2024;10.01.2025
Anna Alt;2060;1200;-40;900
Jörg Berg;750;;;750""",
    "a running total under each date": """;6.12.;6.12.;6.12.;10.1.;10.1.
Name;Punkte;Punkte;Gesamt;Punkte;Gesamt
Anna Alt;1200;-40;1160;900;2060
Jörg Berg;;;0;750;750""",
    "a running total in each row": """Datum;Name;Punkte;Gesamt
06.12.2024;Anna Alt;1200;1200
06.12.2024;Anna Alt;-40;1160
10.01.2025;Anna Alt;900;2060
10.01.2025;Jörg Berg;750;750""",
    "a running total with points carried over": """Datum;Name;Punkte;Summe
06.12.2024;Anna Alt;1200;6200
06.12.2024;Anna Alt;-40;6160
10.01.2025;Anna Alt;900;7060
10.01.2025;Jörg Berg;750;4750""",
    "the evening's total on its last row": """Datum;Name;Punkte;Gesamt
06.12.2024;Anna Alt;1200;
06.12.2024;Anna Alt;-40;1160
10.01.2025;Anna Alt;900;900
10.01.2025;Jörg Berg;750;750""",
    "points twice, and their sum": """Datum;Name;Punkte;Punkte;Gesamt
06.12.2024;Anna Alt;1200;-40;1160
10.01.2025;Anna Alt;900;;900
10.01.2025;Jörg Berg;750;;750""",
    "no heading over the names": """Meisterschaft 2024/25
;;06.12.2024;06.12.2024;10.01.2025;Summe
1;Alt, Anna;1200;-40;900;2060
2;Berg, Jörg;;;750;750
;Spieler;1;1;2;""",
    "an unknown heading over the names": """Skatfreund,6.12.,6.12.,10.1.
Anna Alt,1200,-40,900
Jörg Berg,,,750""",
    "no heading over the names in rows": """Datum;;Punkte;Gew.
06.12.2024;Anna Alt;1200;12
06.12.2024;Anna Alt;-40;3
10.01.2025;Anna Alt;900;9
10.01.2025;Jörg Berg;750;8""",
    "dates running down": """Meisterschaft
Datum;Anna Alt;Jörg Berg;Summe
06.12.2024;1200;;1200
06.12.2024;-40;;-40
10.01.2025;900;750;1650
Gesamt;2060;750;2810""",
    "dates running down, once for two series": """Spieler;;Ort;Alt, Anna;Berg, Jörg
6.12.;I;Zur Linde;1200;-
;II;;-40;-
;Summe;;1160;
10.1.;I;Ratskeller;900;750
;;;2060;750""",
    "dates running down on the right": """Anna Alt;Jörg Berg;Datum
-;-;
1200;;06.12.2024
-40;;06.12.2024
900;750;10.01.2025""",
    "a title in the middle, and no heading over the names": """;;Unsere Meisterschaft
;6.12.;6.12.;10.1.
Anna Alt;1200;-40;900
Jörg Berg;;;750""",
    "a date on an evening's first row": """Datum;Name;Serie;Punkte
06.12.2024;Anna Alt;I;1200
;Anna Alt;II;-40
10.01.2025;Anna Alt;1. Passe;900
;Jörg Berg;;750
;Tagesschnitt;;825""",
    "a date on a line of its own": """Spielabend 06.12.2024
Name;Serie I;Serie II
Anna Alt;1200;-40
Freitag, 10.01.2025
Name;Serie I;Serie II
Anna Alt;900
Jörg Berg;750""",
    "dates among the names": """Name;1. Passe;2. Passe
06.12.2024
Anna Alt;1200;-40
10.01.2025
Anna Alt;900
Jörg Berg;750""",
    "a total among the series": """Datum;Name;Serie;Punkte
06.12.2024;Anna Alt;1;1200
06.12.2024;Anna Alt;2;-40
06.12.2024;Anna Alt;Gesamt;1160
10.01.2025;Anna Alt;1;900
10.01.2025;Jörg Berg;1;750""",
    "a date merged over two series": """Name;06.12.2024;;10.01.2025;;
Anna Alt;1200;-40;900;;2060
Jörg Berg;;;750;;750""",
    "a date merged over series, average and rank": """Name;06.12.2024;;;10.01.2025;
Anna Alt;1200;-40;580;900;1
Jörg Berg;;;;750;2""",
    "a date merged over points twice": """;06.12.2024;;10.01.2025;
Name;Punkte;Punkte;Punkte;Punkte
Anna Alt;1200;-40;900;
Jörg Berg;;;750;""",
    "Roman series": """;06.12.2024;;;10.01.2025;
Name;I;II;V;I;V
Anna Alt;1200;-40;3;900;1
Jörg Berg;;;;750;2""",
    "Passen": """Datum;Name;1. Passe;2. Passe;Gesamt
06.12.2024;Anna Alt;1200;-40;1160
10.01.2025;Anna Alt;900;;900
10.01.2025;Jörg Berg;750;;750""",
    "Passen under dates": """Name;6.12. 1. Passe;6.12. 2. Passe;10.1. Passe 1
Anna Alt;1200;-40;900
Jörg Berg;;;750""",
}


def read_sheet(content, keys=(), **options):
    sheet = find_totals(
        content.encode() if isinstance(content, str) else content, SEASON, keys=keys
    )
    return sheet, read_totals(sheet, SEASON, **options)


def read(content, **options):
    _sheet, totals = read_sheet(content, **options)
    found = {(t.player.name, t.date, t.series_number, t.points) for t in totals}
    assert len(found) == len(totals)
    return found


def points(content, **options):
    summed = Counter()
    for name, _date, _series, each in read(content, **options):
        summed[name] += each
    return summed


@pytest.fixture(autouse=True)
def in_english():
    with translation.override("en"):
        yield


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
    "text",
    [
        "Saison;;;31.01.2025\nName;10.01.2025;17.01.2025;Gesamt\nAnna Alt;1204;900;2104",
        "Name;10.01.2025;17.01.2025;Gesamt 31.01.2025\nAnna Alt;1204;900;2104",
        "Name;10.01.2025;17.01.2025;Stand 31.01.2025\nAnna Alt;1204;900;2104",
        "Name;10.01.;Summe 10.01.;17.01.;Summe 17.01.\nAnna Alt;1204;1204;900;2104",
        "Name;10.01.;;17.01.;\nAnna Alt;1204;1204;900;2104",
        "Datum;Name;Punkte;Gesamt\n10.01.;Anna Alt;1204;1204\n17.01.;Anna Alt;900;2104",
        "Datum;Name;Punkte;Gesamt\n17.01.;Anna Alt;900;2104\n10.01.;Anna Alt;1204;1204",
        "Datum;Name;Punkte;Gesamt\n10.01.;Anna Alt;1204;2104\n17.01.;Anna Alt;900;2104",
    ],
)
def test_a_total_is_no_result(text):
    assert points(text) == {"Anna Alt": 2104}


def test_a_sum_under_a_plain_date_is_known_by_its_figures():
    text = "Name;10.1.;17.1.;31.1.\nAnna Alt;1204;900;2104\nJörg Berg;700;650;1350"
    assert points(text) == {"Anna Alt": 2104, "Jörg Berg": 1350}
    assert read_sheet(text)[0].remarks == [
        "31.1.: It is the sum of other results, and is left out."
    ]
    # One row that happens to add up proves nothing.
    assert points(text.replace("1350", "800")) == {"Anna Alt": 4208, "Jörg Berg": 2150}


def test_a_doubtful_total_is_left_out_with_a_note_until_it_is_assigned():
    text = "Name;10.1.;17.1.;Gesamt 31.1.\nAnna Alt;1204;900;1500"
    sheet, totals = read_sheet(text)
    assert (len(totals), sheet.keys) == (2, ["name", "points", "points", ""])
    assert [note.heading for note in sheet.notes] == ["Gesamt 31.1."]
    assert points(text, keys=["name", *["points"] * 3]) == {"Anna Alt": 3604}


def test_the_date_of_a_title_is_not_that_of_one_series():
    text = "Skatabend;;;31.01.2025\nName;Serie 1;Serie 2;Gesamt\nAnna Alt;1204;900;2104"
    assert read(text, day=JANUARY) == {
        ("Anna Alt", JANUARY, 1, 1204),
        ("Anna Alt", JANUARY, 2, 900),
    }


def test_columns_can_be_assigned():
    text = ";;6.12.;6.12. Nachholserie;10.1.\nAlt;Anna;1200;-40;900\nBerg;Jörg;;;750"
    assert read(text, keys=["last_name", "first_name", *["points"] * 3]) == EXPECTED
    with pytest.raises(UnreadableError, match="Column 3 has no date"):
        read("Name;6.12.;Pokal\nAnna Alt;900;800", keys=["name", "points", "points"])


PLAYERS = "Anna Alt;1204;700\nJörg Berg;900;1100\nCora Christ;650;\nDirk Dorn;1010;930\n"


@pytest.mark.parametrize(
    "row",
    [
        "Tagesbester;1204;1100",
        "Tagesschnitt;941;910",
        "Spieler;4;3",
        "Ehrenmitglieder;;",
        "Tagessieger;Alt;Berg",
        "Startgeld;10,00 €;10,00 €",
        "Topwert;1204;1100",
        "Rote Laterne;650;700",
        "Mittel;941,0;910,00",
        "Am Start;4;3",
        "Alle zusammen;3764;2730",
        ";3764;2730",
    ],
)
@pytest.mark.parametrize("place", ["below", "above"])
def test_a_summary_is_no_player_whatever_it_is_called(row, place):
    body = PLAYERS + row if place == "below" else f"{row}\n{PLAYERS}"
    sheet, totals = read_sheet(f"Name;6.12.;10.1.\n{body}")
    assert (len(totals), sheet.notes) == (7, [])
    assert list(sheet.skipped_rows) == [6 if place == "below" else 2]


@pytest.mark.parametrize(
    "row", ["Kalle;880;1015", "Hans Spieler;941;800", "Uwe Bester;1204;", "Schnitt, Ida;650;701"]
)
def test_a_player_stays_one_who_only_resembles_a_summary(row):
    assert len(points(f"Name;6.12.;10.1.\n{PLAYERS}{row}")) == 5


def test_a_row_can_be_declared_a_person():
    text = f"Name;6.12.;10.1.\n{PLAYERS}Bester;1204;1100"
    assert points(text, people=[6])["Bester"] == 2304


@pytest.mark.parametrize("excuse", ["---", "x", "krank", "entsch.", "n. a."])
def test_an_excuse_is_an_absence_with_a_note(excuse):
    for text, row, heading in [
        (f"Name;6.12.;10.1.\nAnna Alt;-;900\nJörg Berg;{excuse};750", 3, "6.12."),
        (f"Datum;Anna Alt;Jörg Berg\n6.12.;-;{excuse}\n10.1.;900;750", 2, "Jörg Berg"),
    ]:
        sheet, totals = read_sheet(text)
        assert [total.points for total in totals] == [900, 750]
        assert [(n.row, n.heading, n.text) for n in sheet.notes] == [(row, heading, excuse)]


def test_with_dates_running_down_rows_and_columns_are_named_as_in_the_file():
    sheet, totals = read_sheet(LAYOUTS["dates running down"])
    assert [total.row for total in totals] == [3, 4, 5, 5]
    assert (sheet.unread_columns, list(sheet.skipped_rows)) == (["Summe"], [6])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Name;6.12.2024\nAnna Alt;12O4", "Row 2: “12O4” is not a whole number"),
        ("Name;6.12.2024\nAnna Alt;#BEZUG!", "Row 2: A cell shows the error #BEZUG!"),
        ("Datum;Anna Alt\n6.12.;900\n10.1.;9oo", "Row 3: “9oo” is not a whole number"),
        ("Datum;Anna Alt;Jörg Berg\n6.12.;9E+02;750", "Row 2: “9E.02” is not a whole number"),
        ("Name;6.12.\n;900", "Row 2: The name is missing"),
        ("Datum;Name;Serie;Punkte\n6.12.;Anna Alt;1;900\n;;2;800", "Row 3: The name is missing"),
        ("Datum;Anna Alt" + "\n6.12.;900" * 260, "fewer than 250 rows"),
        ("Name;6.12.\nAnna Alt;900\nName;10.1.\nJörg Berg;750", "Row 3: Here begins a second"),
        ("Datum;Name;Punkte\n6.12.;A Alt;9\n6.12.;B Berg;8\n;C Chor;7", "Row 4: The date is"),
        ("Name;6.12.2024\nAnna Alt;812,5", "Row 2: “812,5” is not a whole number"),
        ("Name;6.12.2024\nAnna Alt;1200900", "Row 2: 1200900 points cannot be right"),
        ("Name;6.12.2024\nAnna Alt;900\n;800\nJörg Berg;700", "Row 3: The name is missing"),
        ("Name;6.12.2023\nAnna Alt;900", "“6.12.2023” is not in the season"),
        ("Name;31.02.2025\nAnna Alt;900", "“31.02.2025” is not a date"),
        ("Name;Datum;Punkte\nAnna Alt;;900", "Row 2: The date is missing"),
        ("Name;Datum;Serie;Punkte\nAnna Alt;6.12.;0;900", "“0” is not the number of a series"),
        ("Name;Punkte\nAnna Alt;900", "The sheet names no dates"),
        ("Name;Ort\nAnna Alt;Altenburg", "No column with results"),
        (";;6.12.2024\nAnna;Alt;900", "No column with surnames"),
        ("Name;6.12.2024\nAnna Alt;", "holds no results"),
        (f"Name{';6.12.2024' * 260}\nAnna Alt{';900' * 260}", "fewer than 250 columns"),
        ("Name;6.12.2024\n" + "".join(f"Gast A{n};5\n" for n in range(1001)), "1,000 players"),
    ],
    ids=lambda text: text[:25],
)
def test_what_cannot_be_read_is_refused_with_its_cause(text, cause):
    with pytest.raises(UnreadableError, match=cause):
        read(text)


@pytest.mark.parametrize("seed", range(40))
def test_no_result_is_lost_to_chance_and_no_total_counted(seed):
    random = Random(seed)
    days = [f"{day}.1.2025" for day in range(1, random.randint(3, 8))]
    names = [f"{first} Alt" for first in ("Anna", "Bert", "Cora", "Dirk", "Eva")] + ["Kalle"]
    results = {
        name: [random.randint(200, 1800) if random.random() < 0.8 else 0 for _day in days]
        for name in names
    }
    rows = [[name, *each, sum(each)] for name, each in results.items()]
    grid = [["Name", *days, "Gesamt 31.1.2025"], *rows]
    grid.append(["Topwert", *map(max, list(zip(*rows, strict=True))[1:])])
    for lines in (grid, zip(*grid, strict=True)):
        text = "\n".join(";".join(str(cell or "") for cell in line) for line in lines)
        assert points(text) == {name: sum(each) for name, each in results.items() if any(each)}
