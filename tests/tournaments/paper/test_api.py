"""Totals from paper and rulings."""

import pytest

from tests import factories
from tests.api_clients import everything_stored, ok, phone_at, table_url
from tests.factories import game
from tests.tournaments.worked_example import SEATS, TOTALS


@pytest.fixture
def score_list(club):
    return factories.make_list(club, games=36)


def totals(answer):
    return [seat["total"] for seat in ok(answer)["totals"]]


def test_totals_count_in_place_of_hands_until_they_are_removed(api, score_list):
    url = table_url(score_list)
    factories.enter(score_list, game(2))

    assert totals(api.put(f"{url}totals/", {"seats": SEATS, "passed": 4})) == TOTALS
    late = phone_at(score_list).put(f"{url}hands/2/", game(3))
    assert "from paper" in ok(late, 400)["detail"]
    assert totals(api.delete(f"{url}totals/")) == [0, 86, 0, 0]
    history = ok(api.get(f"{url}history/"))["results"]
    assert [(each["kind"], each["change"]) for each in history] == [
        ("hand", "entered"),
        ("totals", "entered"),
        ("totals", "removed"),
    ]


@pytest.mark.parametrize(
    ("body", "field", "cause"),
    [
        ({"seats": SEATS, "passed": 3}, "passed", "add up to 47"),
        ({"seats": [SEATS[0] | {"total": 1202}, *SEATS[1:]], "passed": 4}, "seats", "Player 1"),
        ({"seats": [SEATS[0] | {"won": 0}, *SEATS[1:]], "passed": 13}, "seats", "cannot come from"),
    ],
)
def test_a_mismatch_is_refused_unless_a_note_accepts_it(api, score_list, body, field, cause):
    url, before = f"{table_url(score_list)}totals/", everything_stored()
    assert cause in ok(api.put(url, body), 400)[field][0]
    assert everything_stored() == before
    assert ok(api.put(url, body | {"note": "So on the paper"}))["is_paper"]


def test_the_final_results_are_enough(api, score_list):
    body = {"seats": [{"total": total} for total in TOTALS]}
    assert totals(api.put(f"{table_url(score_list)}totals/", body)) == TOTALS


def test_no_note_makes_up_for_a_missing_seat(api, score_list):
    body = {"seats": SEATS[:3], "passed": 4, "note": "Never mind"}
    assert "4 players" in ok(api.put(f"{table_url(score_list)}totals/", body), 400)["seats"][0]


def test_two_typists_do_not_overwrite_each_other(api, score_list):
    url = f"{table_url(score_list)}totals/"
    ok(api.put(url, {"seats": SEATS, "passed": 4}))
    ok(api.put(url, {"seats": SEATS[::-1], "passed": 4, "replaces": 1}))
    ok(api.put(url, {"seats": SEATS, "passed": 4, "replaces": 1}), 409)
    assert factories.totals(score_list) == TOTALS[::-1]


def test_rulings_are_entries_of_their_own(api, score_list):
    url = table_url(score_list)
    factories.enter(score_list, game(2), game(3, won=False))
    seats = [seat["id"] for seat in ok(api.get(url))["totals"]]

    def rule(seat, ruling, **more):
        body = {"occupant": seats[seat - 1], "ruling": ruling, "reason": "Revoke", **more}
        return api.post(f"{url}rulings/", body)

    assert factories.totals(score_list) == [30, 116, -122, 30]
    assert totals(rule(1, "award", points=48)) == [128, 116, -122, 30]
    for _twice in range(2):
        assert totals(rule(4, "penalty", points=50, entry_id="a")) == [128, 116, -122, -20]
    assert totals(rule(2, "zero")) == [128, 0, -122, -20]
    assert "No game is worth 19" in ok(rule(1, "award", points=19), 400)["points"][0]
    assert "reason" in ok(rule(1, "zero", reason=""), 400)
    assert totals(api.delete(f"{url}rulings/3/?reason=Appeal")) == [128, 116, -122, -20]
    assert [(each["seat"], each["ruling"]) for each in ok(api.get(url))["rulings"]] == [
        (1, "award"),
        (4, "penalty"),
    ]
