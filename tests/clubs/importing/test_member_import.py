import json
from datetime import date

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from clubs.selectors import members_of
from clubs.services.members import member_create
from tests import factories
from tests.api_clients import API, client_of, everything_stored, ok
from tests.clubs.lists import send, upload

KEYS = ("first_name", "last_name", "birth_date", "member_number")


@pytest.fixture
def bring(api, club):
    return lambda content, **options: send(api, f"clubs/{club.pk}/members", content, **options)


def imported(api, club, keys=KEYS):
    rows = ok(api.get(f"{API}/clubs/{club.pk}/members/"))["results"]
    return sorted(
        (tuple(row[key] for key in keys) for row in rows if not row["has_account"]), key=str
    )


def counts(answer):
    return tuple(ok(answer)[key] for key in ("created", "updated", "unchanged", "skipped"))


@pytest.mark.parametrize(
    "name", ["clean.csv", "german_excel.csv", "one_name_column.txt", "workbook.xlsx"]
)
def test_the_sample_files_import_as_expected_and_only_once(api, club, bring, corpus, name):
    expected = json.loads((corpus / "members/expected.json").read_text("utf-8"))
    content = (corpus / "members" / name).read_bytes()

    assert counts(bring(content))[:3] == (6, 0, 0)
    assert imported(api, club) == sorted(
        (tuple(row[key] for key in KEYS) for row in expected), key=str
    )
    before = everything_stored()
    assert counts(bring(content))[:3] == (0, 0, 6)
    assert everything_stored() == before


@pytest.mark.parametrize(
    "content",
    [
        "Vorname;Name;Geb.\nInès;van Aken;1.2.53",
        "Name;Geburtstag\nInès van Aken;01.02.1953\nSumme: 1;",
        "Name;Geburtstag;Nr.;Mail\nInès van Aken;1. Feb. 1953;n/a;keine",
        'Spieler,DOB\n"van Aken, Inès",1953-02-01',
        "Liste\n\nLast\tFirst\tBorn\nvan Aken\tInès\t1/2/1953\n\nLast\tFirst\tBorn",
    ],
)
def test_names_and_dates_in_their_usual_forms(api, club, bring, content):
    ok(bring(content))
    assert imported(api, club) == [("Inès", "van Aken", "1953-02-01", "")]


def test_two_of_one_name_stay_two_even_with_nothing_to_tell_them_apart(bring):
    content = "Name\nHans Meier\nHans Meier"
    assert counts(bring(content)) == (2, 0, 0, 0)
    assert counts(bring(content)) == (0, 0, 2, 0)


def test_a_later_list_updates_and_erases_nothing(api, club, bring):
    ok(bring("Nr.;Name;Geburtstag;Telefon\n007;Eva Alt;1.1.1960;123\n;Udo Link;;"))
    answer = bring("Nr.;Name;Geburtstag;Telefon\n007;Eva Neu;1.1.1960;\n8;Udo Link;2.2.1950;")

    assert counts(answer) == (0, 2, 0, 0)
    assert ok(answer)["rows"][0]["reason"] == "Surname: Alt → Neu"
    assert imported(api, club, (*KEYS, "phone")) == [
        ("Eva", "Neu", "1960-01-01", "007", "123"),
        ("Udo", "Link", "1950-02-02", "8", ""),
    ]
    assert counts(bring("Nr.;Name\n7;Eva Neu")) == (0, 0, 1, 0)  # Excel has dropped the zeros


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("2;Udo;;01.02.1950", "The surname is missing"),
        ("1;Udo;Link;", "Row 2 has the member number 1 too"),
        (f"2;Udo;{'L' * 101};", "longer than 100"),
    ],
)
def test_one_faulty_row_is_named_and_stops_all(club, bring, row, cause):
    before = everything_stored()
    (message,) = ok(bring(f"Mitgl.-Nr.;Vorname;Name;Geburtstag\n1;Eva;Alt;\n{row}"), 400)["file"]
    assert "Row 3: " in message
    assert cause in message
    assert everything_stored() == before


def test_notes_and_skipped_rows_show_in_the_answer_and_on_the_page(api, desk, club, bring):
    content = "Name;Geburtstag\nEva Alt;1.2.1953\nEhrenmitglieder;\nUdo Link;03.04."
    page = desk.post(
        f"/clubs/{club.pk}/members/import/",
        {"file": upload(content)},
        headers={"Accept-Language": "de"},
    )
    assert "Geburtstag: „03.04.“ ist kein Datum" in page.text
    assert "1 mit Hinweis" in page.text

    skipped, noted, plain = ok(bring(content))["rows"]
    assert (skipped["row"], skipped["action"], plain["notes"]) == (3, "skipped", [])
    (note,) = noted["notes"]
    assert (note["row"], note["heading"], note["text"]) == (4, "Geburtstag", "03.04.")
    assert imported(api, club) == [("Eva", "Alt", "1953-02-01", ""), ("Udo", "Link", None, "")]


def test_a_file_cannot_remove_the_last_admin(club, bring):
    message = ok(bring(f"Name;Austritt\n{club.members.get()};1.1.2020"), 400)["detail"]
    assert "needs an admin" in message


def test_a_preview_writes_nothing_and_the_mapping_can_be_overruled(api, club, bring):
    content = "Wer;Was;Wie\nAlt;x;Eva"
    assert "No column with surnames" in ok(bring(content), 400)["detail"]
    assert "columns" in ok(bring(content, columns="role"), 400)
    mapping = {"columns": "last_name,,first_name", "first_row": 2}
    assert counts(bring(content, preview=True, **mapping)) == (1, 0, 0, 0)
    assert imported(api, club) == []
    ok(bring(content, **mapping))
    assert imported(api, club) == [("Eva", "Alt", None, "")]


def test_the_page_imports_only_the_file_that_it_has_previewed(desk, club):
    def post(content, **fields):
        return desk.post(f"/clubs/{club.pk}/members/import/", {"file": upload(content), **fields})

    digest = post("Name\nEva Alt").context["digest"]
    confirmed = {"digest": digest, "column": ["name"], "confirm": "yes"}
    assert "Udo Link" in post("Name\nUdo Link", **confirmed).text
    assert club.members.count() == 1
    assert post("Name\nEva Alt", **confirmed).status_code == 302
    assert club.members.filter(person__last_name="Alt").exists()
    assert "larger than 10 MB" in post(b"x" * (10 * 2**20 + 1)).text


@pytest.mark.parametrize("language", ["de", "en"])
@pytest.mark.parametrize("extension", ["xlsx", "csv"])
def test_an_export_imports_again_with_every_detail(api, club, extension, language):
    details = {
        "first_name": '=Käthe; "K"',
        "last_name": "von Groß",
        "salutation": "ms",
        "birth_date": date(1919, 11, 12),
        "member_number": "05.53.015",
        "email": "k@example.org",
        "phone": "+49 30 0123",
        "joined_on": date(1980, 1, 2),
        "left_on": date(2020, 3, 4),
        "by_initials": True,
    }
    member_create(club=club, **details)
    member_create(club=club, last_name="Ott", member_number="007", is_active=False)
    url = f"{API}/clubs/{club.pk}/members/export.{extension}?former=true"
    content = api.get(url, headers={"Accept-Language": language}).content
    other = factories.make_club("Pik Ass")
    theirs = client_of(factories.admin_of(other))

    assert counts(send(api, f"clubs/{club.pk}/members", content)) == (0, 0, 3, 0)
    ok(send(theirs, f"clubs/{other.pk}/members", content))
    keys = (*details, "is_active")
    assert set(imported(api, club, keys)) < set(imported(theirs, other, keys))
    assert members_of(other, active=False).count() == 2


def test_the_queries_do_not_grow_with_the_rows(bring):
    def queries(numbers):
        with CaptureQueriesContext(connection) as made:
            ok(bring("Nr.;Name\n" + "\n".join(f"{n};Eva Alt{n}" for n in numbers)))
        return len(made)

    assert queries(range(5, 7)) == queries(range(10, 60))
