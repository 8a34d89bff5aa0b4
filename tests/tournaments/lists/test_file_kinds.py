import re
from io import BytesIO

import pytest
from django.test import Client
from django.urls import reverse
from openpyxl import load_workbook
from pypdf import PdfReader

from clubs.models import Role
from support.made_files.making import file_make
from support.models import MadeFile
from tests import factories
from tests.api_clients import API, client_of, ok, phone_at
from tournaments import file_kinds
from tournaments.models import Assistant


@pytest.fixture
def tournament(club, monkeypatch):
    monkeypatch.setattr("tournaments.lists.selectors.many_sheets.AT_A_TIME", 3)
    monkeypatch.setattr("tournaments.lists.selectors.played_hands.AT_A_TIME", 1)
    names = ["Anna", "=1+1", "Carl", "Dora", "Emil", "Fritz", "Gerd"]
    tournament = factories.make_tournament(club, names)
    first = factories.list_at(factories.make_series(tournament, [4, 3]))
    factories.enter(first, factories.game(2), factories.PASSED)
    second = factories.list_at(factories.make_series(tournament, [4, 3]), table=2)
    factories.enter(second, factories.game(1, "grand", -1, won=False))
    return tournament


def link(kind, subject):
    return reverse("file-order", args=[kind, subject.pk])


def pages_of(response):
    return [page.extract_text() for page in PdfReader(BytesIO(response.content)).pages]


def test_the_workbook_holds_standings_lists_series_and_every_game(desk, tournament):
    book = load_workbook(BytesIO(desk.get(link("tournament-workbook", tournament)).content))
    tabs = {tab.title: list(tab.iter_rows(min_row=4, values_only=True)) for tab in book}

    series = [name for n in (1, 2) for name in (f"Series {n}", f"Games of series {n}")]
    assert list(tabs) == ["Standings", "Lists", *series]
    assert tabs["Games of series 1"] == [
        (1, 1, "=1+1", "Clubs", "with 2", 36, None, 36, None, None),
        (1, 2, None, "Passed", None, None, None, None, None, None),
    ]
    assert tabs["Games of series 2"] == [
        (2, 1, "Emil", "Grand", "without 1", -96, -96, None, None, None)
    ]
    assert book["Games of series 1"]["C4"].data_type == "s"
    assert tabs["Lists"][-3:-1] == [
        (2, 2, 1, "Emil", 0, 1, -96, -96 - 50),
        (2, 2, 2, "Fritz", 0, 0, 0, 40),
    ]
    assert [row[-1] for row in tabs["Standings"]] == [86, 40, 40, 0, 0, 0, -146]
    assert [row[-1] for row in tabs["Series 1"]] == [86, 0, 0, 0, 0, 0, 0]


def test_all_lists_come_in_order_and_only_a_series_carries_codes(desk, tournament):
    pages = pages_of(desk.get(link("tournament-lists", tournament)))
    places = [re.search(r"Series (\d) · Table (\d)", page).groups() for page in pages]
    assert places == [("1", "1"), ("1", "2"), ("2", "1"), ("2", "2")]

    series = tournament.series.first()
    code = series.tables.last().code
    assert code not in "".join(pages).replace(" ", "")
    assert code in pages_of(desk.get(link("series-lists", series)))[1].replace(" ", "")
    assert not MadeFile.objects.exists()


def test_only_the_desk_may_ask(club, tournament):
    series = tournament.series.first()
    askers = [
        (client_of(factories.make_account(club, Role.MEMBER)), 403),
        (client_of(factories.admin_of(factories.make_club("Pik Ass"))), 404),
        (phone_at(factories.list_at(series)), 404),
    ]
    of_a_series = ("series-lists", "seating-by-name", "seating-by-table")
    subjects = {**dict.fromkeys(of_a_series, series), "start-card": tournament.entrants.first()}
    for kind in file_kinds.KINDS:
        body = {"kind": kind.name, "subject": subjects.get(kind.name, tournament).pk}
        for client, status in askers:
            ok(client.post(f"{API}/files/", body), status)


def test_a_long_file_belongs_to_one_session_until_its_link_is_revoked(tournament, monkeypatch):
    monkeypatch.setattr("tournaments.lists.file_kinds.QUICK_LISTS", 1)
    assistant = Assistant.objects.create(tournament=tournament)
    asker, other = Client(), Client()
    for client in (asker, other):
        session = client.session
        session["tokens"] = [assistant.token]
        session.save()

    page = asker.get(link("series-lists", tournament.series.first())).url
    file_make(file_id=MadeFile.objects.get().pk)

    assert len(pages_of(asker.get(f"{page}content/"))) == 2
    assert other.get(f"{page}content/").status_code == 404
    Assistant.objects.update(revoked_at="2026-01-01T12:00Z")
    assert asker.get(f"{page}content/").status_code == 404
