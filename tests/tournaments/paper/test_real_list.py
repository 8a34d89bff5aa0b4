"""A club's real list, with the totals and fees that its players worked out."""

import json
from decimal import Decimal

import pytest

from skatcore.skat.hand import LEVELS
from tests import factories
from tests.tournaments.paper.test_pages import grid_post, row
from tournaments.lists.selectors.sheets import sheet_of
from tournaments.money.selectors.list_money import list_fees
from tournaments.money.services import money_plan_update

BASES = {"diamonds": 9, "hearts": 10, "spades": 11, "clubs": 12, "grand": 24}


@pytest.fixture
def real(corpus):
    return json.loads((corpus / "paper" / "club_list.json").read_text())


@pytest.fixture
def score_list(club, real):
    score_list = factories.make_list(club, real["seats"], games=real["deals"], count="per_table")
    fees = {"lost_games": [50, 50, 50, 100]}
    money_plan_update(tournament=score_list.table.series.tournament, fees=fees)
    return score_list


def assert_as_on_the_paper(score_list, real):
    score_list.refresh_from_db()
    sheet = sheet_of(score_list)
    for ours, theirs in {
        "points": "points",
        "won": "won",
        "lost": "lost",
        "total": "final",
    }.items():
        assert [who.known[ours] for who in sheet.occupants] == real[theirs]
    assert list_fees(sheet) == [100 * Decimal(fee) for fee in real["lost_game_fees"]]


@pytest.mark.parametrize("given", [["points"], ["total"], ["points", "total"]])
def test_by_its_totals(desk, score_list, real, given):
    columns = real | {"total": real["final"]}
    typed = {
        f"{seat}-{name}": columns[name][seat]
        for seat in range(4)
        for name in [*given, "won", "lost"]
    }
    assert desk.post(f"/lists/{score_list.pk}/totals/", typed | {"replaces": 0}).status_code == 302
    assert_as_on_the_paper(score_list, real)


def test_game_by_game(desk, score_list, real):
    typed = {}
    for game in real["games"]:
        number, hand, value = game["number"], game["hand"], game["value"]
        base = BASES.get(hand["game"], value)  # every Null on this list was won
        typed |= row(number, hand["declarer"], base, hand.get("matadors", ""), value)
        typed |= {f"{number}-{level}": "on" for level in LEVELS if hand.get(level)}
    assert grid_post(desk, score_list, typed)().status_code == 302
    assert_as_on_the_paper(score_list, real)
