from types import SimpleNamespace

import pytest

from skatcore.skat.scan.evidence import BASE, MINUS, PASSED, PLUS, WITH, balance_cell
from tests import factories
from tests.api_clients import ok
from tests.tournaments.paper.photos.scenes import list_of, post, press_enter, read_photo

TWO, THREE = balance_cell(1), balance_cell(2)
# Seat 2 wins Clubs with 2. Seat 3 loses a Ramsch with 72, which a lost game could cost too.
LINES = [
    {BASE: "12", WITH: "2", PLUS: "36", TWO: "36", TWO + 1: "1"},
    {MINUS: "72", THREE: "-72"},
    {PASSED: "x"},
    {PASSED: "x"},
]


@pytest.fixture
def score_list(club):
    return list_of(club, games=4, house_rules=["ramsch"])


@pytest.fixture
def photo(score_list):
    return read_photo(score_list, SimpleNamespace(lines=LINES, footer=()))


def test_a_ramsch_stays_one_when_the_desk_agrees_to_it(desk, score_list, photo):
    press_enter(desk, photo, "?game=2")
    assert "Table 1 is saved" in press_enter(desk, photo).text
    assert factories.totals(score_list) == [0, 36 + 50, -72, 0]


def test_the_desk_can_say_that_it_was_a_lost_game(desk, score_list, photo):
    assert "No Ramsch ends like this" in press_enter(desk, photo, "?game=2", value=36).text
    press_enter(desk, photo, "?game=2", is_ramsch=False)
    press_enter(desk, photo)
    assert factories.totals(score_list) == [30, 36 + 50 + 30, -72 - 50, 30]


def test_a_mistyped_win_does_not_pass_as_a_ramsch(desk, photo):
    assert "No game is worth 37" in press_enter(desk, photo, "?game=1", value=37).text


def test_an_answer_by_the_api_leaves_a_ramsch_one(api, photo):
    answer = ok(post(api, photo, "reading/game", number=2, declarer=3, value=-72))
    assert (answer["totals"], answer["games"][1]["is_ramsch"]) == ([0, 36 + 50, -72, 0], True)


def test_a_durchmarsch_at_the_cap_is_no_won_game(club, desk):
    score_list = list_of(club, games=4, house_rules=["ramsch"], options={"ramsch_cap": 100})
    lines = [LINES[0], {PLUS: "100", THREE: "100"}, *LINES[2:]]
    photo = read_photo(score_list, SimpleNamespace(lines=lines, footer=()))
    press_enter(desk, photo, "?game=2", is_ramsch=True)
    press_enter(desk, photo)
    assert factories.totals(score_list) == [0, 36 + 50, 100, 0]
