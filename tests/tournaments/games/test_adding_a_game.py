"""What "Adding a game" in architecture.md promises."""

import re
from copy import deepcopy
from io import BytesIO
from pathlib import Path

import pytest
from django.urls import reverse
from django.utils.html import strip_tags
from openpyxl import load_workbook
from pypdf import PdfReader

from tests.api_clients import API, ok
from tests.tournaments.games.tricks import Tricks
from tournaments.events.services.tournaments import tournament_create
from tournaments.games import GAMES
from tournaments.lists.exports.list_pdf import SHEET_PDFS
from tournaments.lists.exports.list_workbook import SHEET_REPORTS
from tournaments.models import CardGame, Table
from tournaments.paper.api.totals import TOTALS_REQUESTS
from tournaments.paper.views import TOTALS_PAGES
from tournaments.series.forms.by_game import SERIES_FORMS
from tournaments.series.selectors.seating_methods import SEATING_METHODS
from tournaments.standings.selectors.ranking import RANKINGS
from tournaments.standings.services.standings import standings_refresh

ROOT = Path(__file__).parents[3]
NAMES = "|".join(CardGame.values)
A_NAME = rf"""(?:CardGame\.(?:{NAMES.upper()})\b|["'](?:{NAMES})["'])"""
COMPARISON = re.compile(rf"(?:[=!]=|\bis(?: not)?|\bcase|\bin [(\[{{]) ?{A_NAME}|{A_NAME} [=!]=")


@pytest.fixture
def tricks(monkeypatch, settings, tmp_path):
    monkeypatch.setitem(GAMES, "tricks", Tricks())
    (tmp_path / "tricks_pad.html").write_text("<p>Who took how many?</p>")
    engines = deepcopy(settings.TEMPLATES)
    engines[0]["DIRS"] = [*engines[0]["DIRS"], tmp_path]
    settings.TEMPLATES = engines


def page_text(response):
    assert response.status_code == 200
    return " ".join(strip_tags(response.text.replace("<", " <")).split())


def pdf_text(response):
    pages = PdfReader(BytesIO(response.content)).pages
    return " ".join(word for page in pages for word in page.extract_text().split())


def test_a_game_that_the_core_has_never_heard_of_runs_a_tournament(tricks, api, desk, club):
    cup = tournament_create(club=club, name="Cup", game="tricks")
    url = f"{API}/tournaments/{cup.pk}/"
    names = ["Anna", "Bernd", "Cem", "Dora", "Emil"]
    ok(api.post(f"{url}entrants/", [{"name": name} for name in names]), 201)

    draw = reverse("series-new", args=[cup.pk, 1])
    assert "8 deals of Tricks" in page_text(desk.get(draw))
    assert desk.post(draw, {"length": 4}).status_code == 302
    table = Table.objects.get()
    ok(api.post(f"{API}/series/{table.series_id}/start/"))
    first, second, third, fourth = (who.name for who in table.score_list.occupants.all())
    (resting,) = set(names) - {first, second, third, fourth}

    table_url = f"{API}/tables/{table.pk}/"
    for number, taken in enumerate([7, 6, 9], start=1):
        ok(api.put(f"{table_url}hands/{number}/", {"points": [taken, 10 - taken]}))
    page = page_text(desk.get(table.score_list.get_absolute_url()))
    assert f"{first} / {third} {second} / {fourth} Total 22 8" in page
    assert "Who took how many?" in page
    assert "1 7 3 2 6 4 3 9 1 4 Total 22 8" in pdf_text(api.get(f"{table_url}list.pdf"))

    paper = reverse("list-totals", args=[table.score_list_id])
    assert "Tricks taken" in page_text(desk.get(paper))
    assert desk.post(paper, {"0-0": 27, "0-1": 13, "replaces": 0}).status_code == 302

    standings_refresh(tournament_id=cup.pk)
    page = page_text(desk.get(reverse("standings", args=[cup.pk])))
    assert "Name Taken : given Total" in page
    assert f"{first} 27 : 13 27" in page
    assert f"3 {resting} bye in series 1 20 : 20 20" in page
    printed = pdf_text(api.get(f"{url}standings.pdf"))
    assert "Name Tricks given Tricks taken Remarks 1" in printed  # the total, once
    assert f"{second} 27 13" in printed
    rows = load_workbook(BytesIO(api.get(f"{url}standings.xlsx").content)).active.values
    assert (resting, 20, 20, 20, "bye in series 1") in [row[2:] for row in rows]


@pytest.mark.parametrize("name", CardGame.values)
def test_the_core_has_each_part_that_a_game_names(name):
    game = GAMES[name]
    assert game.seating in SEATING_METHODS.keys() & SERIES_FORMS.keys()
    assert game.ranking in RANKINGS
    for parts in (SHEET_PDFS, SHEET_REPORTS, TOTALS_PAGES, TOTALS_REQUESTS):
        assert game.sheet in parts


def test_no_code_or_template_compares_a_games_name():
    assert COMPARISON.search('{% if look.game == "skat" %}')
    assert COMPARISON.search("if tournament.game != CardGame.SKAT:")
    comparing = [
        f"{path.relative_to(ROOT)}: {line.strip()}"
        for folder in ("tournaments", "play", "clubs", "templates")
        for path in (ROOT / folder).rglob("*")
        if path.suffix in (".py", ".html")
        for line in path.read_text(encoding="utf-8").splitlines()
        if COMPARISON.search(line)
    ]
    assert comparing == []
