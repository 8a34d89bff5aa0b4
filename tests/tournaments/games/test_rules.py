"""Expected figures are those of the games' rules, worked out by hand."""

import re
from xml.etree import ElementTree

import pytest
from django.contrib.staticfiles import finders
from django.utils.html import strip_tags

from skatcore.jass.cards import DECK as JASS_DECK
from skatcore.skat.cards import DECK as SKAT_DECK

pytestmark = pytest.mark.django_db
both_languages = pytest.mark.parametrize("language", ["de", "en"])


def page(client, game, language):
    response = client.get(f"/rules/{game}/", headers={"Accept-Language": language})
    assert response.status_code == 200
    return response.text


def words(html):
    return " ".join(strip_tags(html.replace("><", "> <")).split())


def results(html):
    return re.findall(r'<strong class="badge[^>]*>(.*?)<', html)


def faces(html):
    return " ".join(re.findall(r'<use href="[^"]*\.svg#(\w\w)"', html))


@pytest.mark.parametrize(
    ("language", "calculation"),
    [("de", "mit 2, Spiel 3 × Kreuz 12 = 36"), ("en", "with 2, game 3 × Clubs 12 = 36")],
)
def test_skat_figures(client, language, calculation):
    html = page(client, "skat", language)
    text = words(html)
    assert calculation in text
    assert "× 2 18 20 22 24 48 × 3 27 30 33 36 72" in text
    assert "Null = 23 Null Hand = 35 Null Ouvert = 46 Null Ouvert Hand = 59" in text
    assert "18, 20, 22, 23, 24, 27, 30, 33, 35, 36, 40" in text
    assert " ".join(results(html)) == "36 20 96 50 −72 −336 −72 −92 1022 144"
    assert faces(html) == "CJ SJ HJ DJ HA HT HK HQ H9 H8 H7 SA SK SQ SJ ST S9 S8 S7"


@both_languages
def test_jass_figures(client, language):
    html = page(client, "jass", language)
    assert faces(html).startswith("HJ H9 HA HK HQ HT H8 H7 H6")
    assert "20 14 11 4 3 10 0 0 0" in words(html)
    assert "(20 + 120 + 101) × 2" in words(html)
    assert results(html) == ["482", "112"]


@both_languages
def test_watten_order_and_trick_winners(client, language):
    html = page(client, "watten", language)
    assert faces(html).startswith("HK D7 C7 S9 C9 H9 D9 SA SK SQ SJ ST S8 S7")
    assert re.findall(r'#(\w\w)"/></svg>✓', html) == ["H9", "D7", "CT"]


@both_languages
@pytest.mark.parametrize("game", ["skat", "jass", "watten"])
def test_the_contents_list_every_section(client, game, language):
    html = page(client, game, language)
    contents = re.search(r"rule-contents.*?</nav>", html, re.DOTALL).group()
    assert re.findall(r'href="#(.*?)"', contents) == re.findall(r'<section id="(.*?)"', html)


def test_an_unknown_game_has_no_rules(client):
    assert client.get("/rules/poker/").status_code == 404


@pytest.mark.parametrize(
    ("name", "deck"), [("french", JASS_DECK), ("swiss", JASS_DECK), ("german", SKAT_DECK)]
)
def test_a_drawn_deck_has_every_card_and_every_part(name, deck):
    shapes = list(ElementTree.parse(finders.find(f"cards/{name}.svg")).iter())
    used = {shape.get("href")[1:] for shape in shapes if shape.get("href")}
    assert {*deck, "back", *used} <= {shape.get("id") for shape in shapes}
