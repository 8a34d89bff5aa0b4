import re
from io import BytesIO

import pytest
import segno
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from pypdf import PdfReader

from clubs.models import Role
from tests.api_clients import API, ok
from tests.factories import make_account, make_club, make_series, make_tournament
from tests.tournaments.qr_codes import dark_modules
from tournaments.entrants.services.entrants import entrants_add

NAMES = [
    "Zoe Ärger",
    "Bert Zander",
    "Łukasz Dvořák",
    "<b> Meier",
    "Eva Abel",
    "Kuno",
    "Gus Ott",
]


def pages(response):
    assert response["Content-Type"] == "application/pdf", response.content
    return PdfReader(BytesIO(response.content)).pages


def words(page):
    return " ".join(page.extract_text().split())


def print_links(page):
    return re.findall(r'(?:href|action)="(/files/[^"]+|[^"]+\.pdf)"', page)


def order(client, kind, subject):
    return client.get(reverse("file-order", args=[kind, subject.pk]))


def test_the_seating_is_printed_by_surname_and_by_table(club, desk):
    series = make_series(make_tournament(club, NAMES), [4, 3], start=False)

    [by_name] = pages(order(desk, "seating-by-name", series))
    assert words(by_name).endswith(
        "Name Table Seat Start no. Abel, Eva 2 1 5 Ärger, Zoe 1 1 1 "
        "Dvořák, Łukasz 1 3 3 Kuno 2 2 6 Meier, <b> 1 4 4 Ott, Gus 2 3 7 Zander, Bert 1 2 2"
    )
    [by_table] = pages(order(desk, "seating-by-table", series))
    assert words(by_table).endswith(
        "Table 1 1 Zoe Ärger No. 1 2 Bert Zander No. 2 3 Łukasz Dvořák No. 3 "
        "4 <b> Meier No. 4 Table 2 1 Eva Abel No. 5 2 Kuno No. 6 3 Gus Ott No. 7"
    )


@pytest.mark.parametrize("kind", ["seating-by-name", "seating-by-table", "start-cards"])
def test_everyone_is_printed_once_with_as_many_queries_for_many_as_for_few(club, desk, kind):
    counts = []
    for size in (4, 61):
        series = make_series(make_tournament(club, [f"Guest{n}" for n in range(size)]))
        with CaptureQueriesContext(connection) as queries:
            answer = order(desk, kind, series.tournament if kind == "start-cards" else series)
        counts.append(len(queries))
        printed = re.findall(r"Guest(\d+)", " ".join(map(words, pages(answer))))
        assert sorted(map(int, printed)) == list(range(size))
    assert counts[0] == counts[1]


def test_a_start_card_has_the_seats_drawn_ahead_and_its_own_code(club, desk, settings):
    tournament = make_tournament(club, 7, planned_series=3)
    make_series(tournament, [4, 3])
    make_series(tournament, [3, 4], start=False)
    fourth = tournament.entrants.get(start_number=4)

    [card] = pages(order(desk, "start-card", fourth))
    assert words(card).endswith("Total 1 2 3 4 Player 4 1 4 2 1")
    assert not dark_modules(card)  # no phone could open it yet

    settings.PUBLIC_URL = "https://skat.example"
    [card] = pages(order(desk, "start-card", fourth))
    code = segno.make_qr(f"https://skat.example/e/{fourth.token}/", error="m", mask=2).matrix
    dark = {(x, y) for y, row in enumerate(code) for x, module in enumerate(row) if module}
    assert dark_modules(card) == dark


def test_start_cards_are_for_those_who_have_a_place(club, desk):
    tournament = make_tournament(club, 1)
    others = ["registered", "waiting", "left"]
    entrants_add(tournament=tournament, people=[{"name": f"X{s}", "status": s} for s in others])
    [page] = pages(order(desk, "start-cards", tournament))
    assert re.findall(r"X(\w+)", words(page)) == ["registered"]

    tournament.entrants.update(status="left")
    assert "Add entrants first" in order(desk, "start-cards", tournament).text


def test_many_start_cards_are_left_to_a_task(club, desk):
    answer = order(desk, "start-cards", make_tournament(club, 129))
    assert re.fullmatch(r"/files/\d+/", answer.url)


def test_there_is_a_sign_for_each_table_that_the_entrants_need(club, api):
    url = f"{API}/tournaments/{make_tournament(club, 9).pk}/prints/table-signs.pdf"
    signs = [words(page).replace(" ", "") for page in pages(api.get(url))]
    assert signs == [f"Table{n}Preisskat" * 2 for n in (1, 2, 3)]
    assert len(pages(api.get(url, {"tables": 40}))) == 40
    assert "tables" in ok(api.get(url, {"tables": 501}), 400)


def test_nameless_lists_have_the_deals_of_their_table_size(club, api):
    url = f"{API}/tournaments/{make_tournament(club, 0).pk}/prints/nameless-lists.pdf"
    lists = [words(page) for page in pages(api.get(url, {"games": 24, "fours": 2, "threes": 1}))]

    assert [re.match(r"(?:\d+ )*(\d+) ", text)[1] for text in lists] == ["32", "32", "24"]
    assert [re.search(r"lost games × (\d+)", text)[1] for text in lists] == ["30", "30", "40"]
    assert "games" in ok(api.get(url, {"games": 25}), 400)


def test_the_page_offers_each_print_to_the_desk_only(club, desk):
    tournament = make_tournament(club, 0)
    page = reverse("prints", args=[tournament.pk])
    assert page in desk.get(tournament.get_absolute_url()).text
    assert "Add entrants first" in desk.get(page).text
    entrants_add(tournament=tournament, people=[{"name": name} for name in NAMES])
    make_series(tournament)

    links = print_links(desk.get(page).text)
    assert len(links) == 7
    assert all(pages(desk.get(link)) for link in links)
    for role, home, status in (Role.MEMBER, club, 403), (Role.ADMIN, make_club("Pik Ass"), 404):
        other = Client()
        other.force_login(make_account(home, role), "django.contrib.auth.backends.ModelBackend")
        assert {other.get(link).status_code for link in [page, *links]} == {status}


def test_an_assistant_prints_and_projects(club, client):
    tournament = make_tournament(club, 4)
    make_series(tournament)
    client.get(tournament.assistants.create(name="Eva").link_path)

    page = client.get(reverse("prints", args=[tournament.pk])).text
    assert [bool(pages(client.get(link))) for link in print_links(page)] == [True] * 7
    assert client.get(reverse("projector", args=[tournament.pk])).status_code == 200
