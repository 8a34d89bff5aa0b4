from io import BytesIO

import pytest
from django.utils import translation
from openpyxl import load_workbook
from pypdf import PdfReader

from clubs.models import Person
from tests.factories import (
    DESK,
    PASSED,
    enter,
    game,
    list_at,
    make_list,
    make_series,
    make_tournament,
)
from tests.tournaments.worked_example import SEATS, TOTALS
from tournaments.lists.exports.list_pdf import lists_pdf
from tournaments.lists.exports.list_workbook import list_workbook
from tournaments.lists.selectors.sheets import sheet_of, sheets_of_series
from tournaments.lists.services.lists import list_create
from tournaments.paper.services import totals_enter

pytestmark = pytest.mark.django_db
NAMES = ["Łukasz Dvořák", "=1+1", "<b>", "Wolfeschlegelstein" * 4 + "hausenbe"]


def pages_of(score_list, **options):
    file = lists_pdf([sheet_of(score_list)], **options)
    return [" ".join(page.extract_text().split()) for page in PdfReader(BytesIO(file)).pages]


def rows_of(score_list, **options):
    file = list_workbook(sheet_of(score_list), **options)
    sheet = load_workbook(BytesIO(file), data_only=True).active
    return [[value for value in row if value is not None] for row in sheet.values]


def test_totals_from_paper_are_printed_without_hands_behind_them(club):
    score_list = make_list(club, games=36)
    enter(score_list, PASSED)
    totals_enter(score_list=score_list, seats=SEATS, passed=4, author=DESK)
    score_list.refresh_from_db()
    assert [row[1:] for row in rows_of(score_list)[-4:]] == [
        [412, 9, 1, -36, 5, 4, 250, 8, 2, 598, 14, 1, 4],
        [400, 50, 300, 650],
        [210, 120, 180, 210],
        TOTALS,
    ]
    assert pages_of(score_list)[0].endswith(
        "412 9 1 −36 5 4 250 8 2 598 14 1 4 400 50 300 650 210 120 180 210 1022 134 730 1458"
    )


def test_every_kind_of_game_can_be_read(club):
    score_list = make_list(club, 3, house_rules=["ramsch", "kontra", "bock"])
    ramsch = {"game": "ramsch", "points": [70, 50, 0], "no_trick": [3]}
    doubled = game(1, re=True, bock=True)
    enter(score_list, game(1, matadors=-1, hand=True), PASSED, ramsch, game(2, bid=40), doubled)
    assert rows_of(score_list)[3:9] == [
        [1, "Clubs", 12, 1, "×", 36, 36, 1],
        [2, "Passed", 1],
        [3, "Ramsch", 140, -104, 2, "Jungfrau"],
        [4, "Clubs", 12, 2, 96, -96, 1, "overbid at 40"],
        [5, "Clubs", 12, 2, 288, 184, 2, "Kontra, Re, Bock"],
        [6],
    ]
    [page] = pages_of(score_list)
    for words in ("Passed", "Ramsch Jungfrau", "−96 1 overbid at 40", "184 2 Kontra, Re, Bock"):
        assert words in page


def test_a_fresh_blank_leaves_the_results_out(club):
    score_list = make_list(club)
    before = pages_of(score_list)
    enter(score_list, game(2))
    assert pages_of(score_list, blank=True) == before != pages_of(score_list)
    assert {len(row) for row in rows_of(score_list, blank=True)[3:]} == {1}


def test_odd_names_come_out_as_text(club):
    score_list = list_at(make_series(make_tournament(club, NAMES), [4]))
    printed = pages_of(score_list)[0].replace(" ", "")
    assert all(name.replace(" ", "") in printed for name in NAMES)
    assert set(NAMES) < set(rows_of(score_list)[2])


@pytest.mark.parametrize(
    ("seats", "games", "pages", "bonus"),
    [
        (3, 36, 1, 40),
        (4, 36, 1, 30),
        (5, 36, 1, 24),
        (4, 72, 2, 30),
        (5, 72, 2, 24),
        (3, None, 1, 40),
    ],
)
def test_a_usual_series_is_one_page(seats, games, pages, bonus):
    printed = pages_of(list_create(names="ABCDE"[:seats], games=games, count="per_player"))
    assert len(printed) == pages
    assert f"lost games × {bonus}" in printed[-1]


def test_a_long_list_carries_its_balances_over():
    score_list = list_create(names=["Anna", "Bert", "Carla"])
    enter(score_list, *[game(1)] * 47, PASSED, *[game(2)] * 13)
    first, second = pages_of(score_list)
    assert "Final result" not in first
    assert "Carried over" in second
    assert "Seat 3 1692 47 0 0 0 0 0 0 0 1 " in second
    assert second.endswith("4042 1118 0 Page 2 of 2")


def test_everyone_who_had_a_seat_has_a_column():
    score_list = list_create(names=["Anna", "Bert", "Carla"], games=12)
    score_list.occupants.filter(seat=2).update(last_game=1)
    for number in range(2, 7):
        person = Person.objects.create(last_name=f"Stand-in{number}")
        last = number if number < 6 else None
        score_list.occupants.create(seat=2, first_game=number, last_game=last, person=person)
    enter(score_list, game(2), game(2, "grand"), game(3, "hearts"))
    first, second = pages_of(score_list)
    assert first.endswith("0 86 122 0 0 0 Page 1 of 2")
    assert "from game 6" in second
    assert second.endswith("0 80 Page 2 of 2")
    assert "Stand-in6 (from game 6)" in rows_of(score_list)[2]


def test_a_series_stores_each_form_once_and_reports_progress(club):
    series, heard = make_series(make_tournament(club, 15), [4, 4, 4, 3]), []
    file = lists_pdf(sheets_of_series(series), progress=lambda *counts: heard.append(counts))
    pages = PdfReader(BytesIO(file)).pages
    assert all(f"Table {n}" in page.extract_text() for n, page in enumerate(pages, start=1))
    assert {(round(page.mediabox.width), round(page.mediabox.height)) for page in pages} == {
        (595, 842)
    }
    assert file.count(b"/Subtype /Form") == 2
    assert heard == [(1, 4), (2, 4), (3, 4), (4, 4)]


def test_the_list_speaks_german(club):
    with translation.override("de"):
        [page] = pages_of(make_list(club))
    assert all(word in page for word in ("Grundwert", "eingepasst", "Endergebnis", "Tisch 1"))
