from io import BytesIO

import pytest
import segno
from django.test import Client
from openpyxl import load_workbook
from pypdf import PdfReader

from clubs.models import Role
from support.models import Installation
from tests.factories import (
    enter,
    game,
    list_at,
    make_account,
    make_club,
    make_list,
    make_series,
    make_tournament,
    pass_the_rest,
)
from tests.tournaments.qr_codes import dark_modules
from tournaments.lists.services.lists import list_create

ADDRESS = "https://skat.example"


@pytest.fixture
def shared(settings):
    settings.PUBLIC_URL = ADDRESS


def first_page(response):
    assert response["Content-Type"] == "application/pdf"
    return PdfReader(BytesIO(response.content)).pages[0]


def shows_code(page, score_list):
    return score_list.table.code in page.extract_text().replace(" ", "")


def table_url(score_list, ending="pdf"):
    return f"/api/v1/tables/{score_list.table.pk}/list.{ending}"


def holder_of(score_list):
    client = Client()
    session = client.session
    session["tokens"] = [score_list.token]
    session.save()
    return client


def signed_in(user):
    client = Client()
    client.force_login(user, "django.contrib.auth.backends.ModelBackend")
    return client


def test_a_blank_list_carries_its_link_and_code(api, club, shared):
    score_list = make_list(club)
    page = first_page(api.get(table_url(score_list), headers={"Accept": "application/pdf"}))
    matrix = segno.make_qr(ADDRESS + score_list.link_path, error="m", mask=2).matrix
    assert dark_modules(page) == {
        (x, y) for y, row in enumerate(matrix) for x, dark in enumerate(row) if dark
    }
    assert shows_code(page, score_list)
    assert Installation.current().printed_address == ADDRESS


@pytest.mark.parametrize("address", ["", "http://localhost:8000", "http://127.0.0.1:8000"])
def test_without_a_shared_address_there_is_no_qr_code(api, club, settings, address):
    settings.PUBLIC_URL = address
    score_list = make_list(club)
    page = first_page(api.get(table_url(score_list)))
    assert not dark_modules(page)
    assert shows_code(page, score_list)


@pytest.mark.parametrize("query", ["", "?blank=1"])
def test_neither_code_is_printed_once_play_has_begun(api, club, shared, query):
    score_list = make_list(club)
    enter(score_list, game(2))
    page = first_page(api.get(table_url(score_list) + query))
    assert not dark_modules(page)
    assert not shows_code(page, score_list)
    assert ("86" in page.extract_text()) == (not query)


def test_a_member_who_may_only_read_gets_neither_code(club, shared):
    score_list = make_list(club)
    page = first_page(signed_in(make_account(club, Role.MEMBER)).get(table_url(score_list)))
    assert not dark_modules(page)
    assert not shows_code(page, score_list)


@pytest.mark.parametrize("ending", ["pdf", "xlsx"])
def test_a_link_opens_its_own_list_only(club, ending):
    private, other = list_create(names=["Anna", "Bert", "Carla"]), make_list(club)
    url = f"/api/v1/lists/{private.pk}/list.{ending}"
    assert holder_of(private).get(url).status_code == 200
    assert holder_of(other).get(table_url(other, ending)).status_code == 200
    assert holder_of(other).get(url).status_code == 404
    assert Client().get(table_url(other, ending)).status_code == 404


def test_only_the_desk_prints_a_whole_series(api, club, shared):
    series = make_series(make_tournament(club, 7), [4, 3])
    enter(list_at(series), game(2))
    url = f"/api/v1/series/{series.pk}/lists.pdf"
    pages = PdfReader(BytesIO(api.get(url).content)).pages
    assert [bool(dark_modules(page)) for page in pages] == [False, True]
    assert signed_in(make_account(club, Role.MEMBER)).get(url).status_code == 403
    assert holder_of(list_at(series)).get(url).status_code == 404


def test_standings_overall_and_of_one_series(api, club):
    tournament = make_tournament(club, ["Łukasz Dvořák", "=1+1", "<b>"])
    first = list_at(make_series(tournament, [3]))
    enter(first, game(1), game(2, won=False))
    pass_the_rest(first)
    enter(list_at(make_series(tournament, [3], scoring="plain")), game(3, "grand"))
    url = f"/api/v1/tournaments/{tournament.pk}/standings"

    def rows(query=""):
        book = load_workbook(BytesIO(api.get(f"{url}.xlsx{query}").content), data_only=True)
        return list(book.active.values)[3:]

    assert rows() == [
        (1, 1, "Łukasz Dvořák", 126, 0, 1, 0, 36, 126, 126),
        (2, 3, "<b>", 40, 72, 1, 0, 72, 162, 112),
        (3, 2, "=1+1", -122, 0, 0, 1, -72, -122, -122),
    ]
    assert rows("?series=2")[0] == (1, 3, "<b>", 1, 0, 72, 122, 72)
    assert first_page(api.get(f"{url}.pdf")).extract_text().splitlines()[-3:] == [
        "1 1 Łukasz Dvořák 126 0 1 0 126",
        "2 3 <b> 40 72 1 0 112",
        "3 2 =1+1 −122 0 0 1 −122",
    ]
    assert api.get(f"{url}.pdf?series=3").status_code == 404
    assert list(api.get(f"{url}.pdf?series=x").json()) == ["series"]


@pytest.mark.parametrize("ending", ["pdf", "xlsx"])
@pytest.mark.parametrize(
    ("options", "status"),
    [({}, 404), ({"is_public": True}, 200), ({"is_public": True, "hide_standings": True}, 403)],
)
def test_strangers_get_public_standings_only(db, ending, options, status):
    tournament = make_tournament(make_club(), **options)
    url = f"/api/v1/tournaments/{tournament.pk}/standings.{ending}"
    assert Client().get(url).status_code == status
