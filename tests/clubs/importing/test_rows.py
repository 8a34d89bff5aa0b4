"""From a file to rows with notes. All people are invented."""

from datetime import date

import pytest
from django.utils import translation

from clubs.importing.fields import OF_A_MEMBER
from clubs.importing.rows import steps_of
from clubs.importing.upload import with_surnames
from support.reading import read_table


def steps(text, **options):
    with translation.override("en"):
        return steps_of(with_surnames(read_table(text.encode(), OF_A_MEMBER)), **options)


def names(text, action="created", **options):
    return [step.name for step in steps(text, **options) if step.action == action]


@pytest.mark.parametrize(
    "text",
    [
        "Name\nBrandt, Otto\nLindner, Eva",
        "Name, Vorname\nBrandt, Otto\nLindner, Eva",
        "Name;Telefon;Bemerkung\nBrandt, Otto\nLindner, Eva;0365 1;fährt mit, zahlt bar;;",
    ],
)
def test_a_comma_in_a_name_separates_no_columns(text):
    assert names(text) == ["Otto Brandt", "Eva Lindner"]


@pytest.mark.parametrize(
    "row",
    ["Ehrenmitglieder", "Passive Mitglieder", "Spieler", "Gruppe B", "Gäste 2024", "Jugend (frei)"],
)
@pytest.mark.parametrize(
    "text",
    [
        "Name\nOtto Brandt\n{}\nEva Lindner",
        "Nr.;Name;Vorname\n1;Brandt;Otto\n{};;\n2;Lindner;Eva",
        "Nr.;Name;Vorname\n1;Brandt;Otto\n2;{};\n3;Lindner;Eva",
        "Vorname;Name\nOtto;Brandt\n{};\nEva;Lindner",
    ],
)
def test_a_heading_among_the_names_is_skipped_and_listed(text, row):
    assert names(text.format(row)) == ["Otto Brandt", "Eva Lindner"]
    assert [step.row for step in steps(text.format(row)) if step.action == "skipped"] == [3]


@pytest.mark.parametrize(
    "text",
    [
        "Name;Geburtstag\nOtto Brandt;1.2.1950\nJubilare;\nEva Lindner;3.4.1960",
        "Name;Vorname\nBrandt;Otto\nUnsere Jubilare;\nLindner;Eva",
        "Name\nOtto Brandt\n\nJubilare\nEva Lindner",
        "Name\nOtto Brandt\nEva Lindner\nGera, den 10.01.2025",
    ],
)
def test_a_heading_is_known_by_its_shape(text):
    assert names(text) == ["Otto Brandt", "Eva Lindner"]


@pytest.mark.parametrize(
    ("text", "is_doubted"),
    [
        ("Name\nOtto Brandt\nEva Lindner\nKalle", True),
        ("Name;Nr.\nOtto Brandt;1\nEva Lindner;2\n\nUnsere Jubilare;", True),
        ("Name\nOtto\nEva\nKalle", False),
        ("Name\nOtto Brandt\nEva Lindner\nHans Spieler", False),
        ("Name\nSpieler 2023\nSpieler 2024", False),
        ("Name;Geburtstag\nOtto Brandt;\nEva Lindner;\nSieger;1.2.1950", False),
    ],
)
def test_in_doubt_a_row_is_a_person(text, is_doubted):
    *_others, last = steps(text)
    assert (last.action, bool(last.notes)) == ("created", is_doubted)


@pytest.mark.parametrize(
    "text",
    [
        "Name\nKarl Kiebitz †",
        "Name\n† Karl Kiebitz",
        "Name\nKiebitz, Karl (verstorben)",
        "Name\nKarl Kiebitz († 3.4.2024)",
        "Name\nKarl Kiebitz, ausgetreten 2019",
        "Name;Vorname\nKiebitz (+);Karl",
        "Name;Vorname\nKiebitz;Karl†",
    ],
)
def test_a_mark_of_departure_is_no_part_of_the_name(text):
    (step,) = steps(text)
    assert step.details == {"first_name": "Karl", "last_name": "Kiebitz", "former": True}
    assert [note.reason for note in step.notes] == ["Marked as having died or left."]


@pytest.mark.parametrize(
    "text",
    [
        "Name;Bemerkung\nEva Lindner;Kasse\nKarl Kiebitz;Frau verstorben\nOtto Brandt;",
        "Name\nEva Lindner\nVerstorbene Mitglieder\nKarl Kiebitz\nEhrenmitglieder\nOtto Brandt",
    ],
)
def test_a_remark_or_a_heading_only_raises_the_doubt(text):
    (doubted,) = [step for step in steps(text) if step.may_be_left_out]
    assert doubted.details == {"first_name": "Karl", "last_name": "Kiebitz"}
    assert [note.reason for note in doubted.notes] == ["Has this person died or left?"]


def test_a_row_can_be_declared_a_person():
    assert names("Name\nOtto Brandt\nSieger", people=[3]) == ["Otto Brandt", "Sieger"]


@pytest.mark.parametrize(
    ("heading", "text", "kept"),
    [
        ("Geburtstag", "03.04.", {}),
        ("Geburtstag", "1998", {}),
        ("Geburtstag", "0000-00-00", {}),
        ("Geburtstag", "31.02.1950", {}),
        ("Geburtstag", "01.02.1850", {}),
        ("Geburtstag", "#WERT!", {}),
        ("Eintritt", "Gründung", {}),
        ("Austritt", "31.12.9999", {}),
        ("Nr.", "1,2E+11", {}),
        ("Anrede", "Familie", {}),
        ("ehemalig", "vielleicht", {}),
        ("Telefon", "0365 1, " * 6 + "abends", {}),
        ("E-Mail", "über die Tochter", {}),
        ("E-Mail", "o@example.org, b@example.org", {"email": "o@example.org"}),
        ("E-Mail", "o@example.org / b@example.org", {"email": "o@example.org"}),
    ],
)
def test_an_unusable_cell_costs_only_itself(heading, text, kept):
    (step,) = steps(f"Name;{heading}\nOtto Brandt;{text}")
    assert step.action == "created"
    assert step.details == {"first_name": "Otto", "last_name": "Brandt", **kept}
    assert [note[:4] for note in step.notes] == [(2, 1, heading, text)]


@pytest.mark.parametrize(("other", "day"), [("4/23/1950", (4, 3)), ("23/4/1950", (3, 4))])
def test_a_column_shows_whether_its_months_come_first(other, day):
    read = steps(f"Name;DOB\nOtto Brandt;4/3/1951\nEva Lindner;{other}")
    assert [step.details["birth_date"] for step in read] == [date(1951, *day), date(1950, 4, 23)]


def test_joining_after_leaving_is_left_out():
    (step,) = steps("Name;Eintritt;Austritt\nOtto Brandt;1.1.2020;1.1.2010")
    assert (step.details["left_on"], "joined_on" in step.details) == (date(2010, 1, 1), False)
    assert [note.heading for note in step.notes] == ["Eintritt"]


@pytest.mark.parametrize(
    "text",
    [
        "mitglied_id;externemitgliedsnummer;mitglied_name;mitglied_vorname;mitglied_geburtsdatum;"
        "geschlecht;mitglied_email;mitglied_telefonprivat;mitglied_handy;austritt;sterbetag\n"
        "3;017;Lindner;Eva;03.04.1951;w;e@example.org;;0171 2;;05.06.2020",
        "Vorname;Nachname;Übername;Haupt-E-Mail;Geschlecht;Geburtstag;Telefonnummer Privat;"
        "Mitgliedsnummer;Austritt\n"
        "Eva;Lindner;Evi;e@example.org;weiblich;03.04.1951;0171 2;017;05.06.2020",
        "Anrede;Geschlecht;Name;Geb.;Telefon;Handy;E-Mail;Nr.;verstorben am\n"
        ";w;Eva Lindner;3.4.51;---;0171 2;Eva <e@example.org>;017;5.6.20",
    ],
    ids=["JVerein", "hitobito", "by hand"],
)
def test_the_headings_of_other_programs(text):
    (step,) = steps(text)
    assert step.notes == []
    assert step.details == {
        "first_name": "Eva",
        "last_name": "Lindner",
        "salutation": "ms",
        "birth_date": date(1951, 4, 3),
        "member_number": "017",
        "email": "e@example.org",
        "phone": "0171 2",
        "left_on": date(2020, 6, 5),
    }


def test_of_two_phone_numbers_the_first_is_kept():
    (step,) = steps("Name;Telefon;Handy\nEva Lindner;0365 1;0171 2")
    assert (step.details["phone"], step.notes[0].text) == ("0365 1", "0171 2")
