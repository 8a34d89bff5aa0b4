"""A change to a list keeps what it does not touch, and reaches only the people it means."""

import pytest

from tests.api_clients import ok, phone_at, table_url
from tests.factories import PASSED, PHONE, enter, game, make_list
from tournaments.lists.services.rounds import bock_round_start
from tournaments.series.services.seat_changes import seats_change
from tournaments.series.services.series import series_finish

BOCK = PASSED | {"bock": True}


def with_bock_after(club, played):
    score_list = make_list(club, 3, games=12, count="per_table", house_rules=["bock"])
    enter(score_list, *[PASSED] * played)
    bock_round_start(score_list=score_list, author=PHONE)
    return score_list, phone_at(score_list), table_url(score_list)


@pytest.mark.parametrize(
    ("played", "number", "close_gap", "bock_games"),
    [
        (3, 1, True, [3, 4, 5]),
        (3, 4, True, [4, 5, 6]),  # entered twice: the round still needs its three deals
        (3, 3, False, [4, 5, 6]),  # undone, to be entered again
        (10, 1, True, [10, 11, 12]),  # the list's end had cut the round short
        (9, 1, True, [9, 10, 11]),
    ],
)
def test_a_bock_round_follows_a_removal(club, played, number, close_gap, bock_games):
    score_list, phone, url = with_bock_after(club, played)
    enter(score_list, BOCK, start=played + 1)
    ok(phone.delete(f"{url}hands/{number}/", {"replaces": 1, "close_gap": close_gap}))
    assert ok(phone.get(url))["bock_games"] == bock_games


@pytest.mark.parametrize(
    ("played", "number", "hand", "bock_games"),
    [
        (3, 2, PASSED, [5, 6, 7]),
        (3, 4, PASSED, [5, 6, 7]),
        (3, 4, BOCK, [4, 5, 6]),
        (9, 1, PASSED, [11, 12]),
    ],
)
def test_a_bock_round_follows_an_insertion(club, played, number, hand, bock_games):
    score_list, phone, url = with_bock_after(club, played)
    enter(score_list, BOCK, start=played + 1)
    ok(phone.post(f"{url}hands/{number}/insert/", hand | {"replaces": 1}))
    assert ok(phone.get(url))["bock_games"] == bock_games


def test_a_game_meant_for_other_players_is_refused_and_not_offered_to_the_desk(club):
    score_list = make_list(club, 3)
    phone, url = phone_at(score_list), table_url(score_list)
    before = {"players": [who["person"] for who in ok(phone.get(url))["totals"]]}
    leaver = score_list.occupants.get(seat=2).pk
    seats_change(score_list=score_list, from_game=2, author=PHONE, leaver=leaver, stand_in="Emil")

    ok(phone.put(f"{url}hands/1/", game(2) | before))
    refusal = ok(phone.put(f"{url}hands/2/", game(2) | before), 409)
    assert "Emil" in refusal["detail"]
    assert not score_list.events.filter(what="refused").exists()

    ok(phone.put(f"{url}hands/2/", game(2) | {"players": refusal["players"]}))
    stale = before | {"replaces": 1}
    assert "players" in ok(phone.delete(f"{url}hands/2/", stale), 409)
    assert "players" in ok(phone.post(f"{url}hands/2/insert/", PASSED | stale), 409)


def test_a_locked_list_says_so(club):
    score_list = make_list(club, 3)
    phone, url = phone_at(score_list), table_url(score_list)
    assert "locked" not in ok(phone.put(f"{url}hands/1/", game(7)), 400)
    series_finish(series=score_list.table.series, despite_missing=True)
    assert ok(phone.put(f"{url}hands/1/", game(1)), 400)["locked"] is True
