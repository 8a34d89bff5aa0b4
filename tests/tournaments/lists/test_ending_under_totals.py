"""Where players changed, the bonus of paper totals depends on the games that the list has."""

import pytest

from skatcore.errors import IllegalError
from tests.factories import DESK, make_list, totals
from tournaments.lists.services.closing import list_close, list_reopen
from tournaments.paper.services import totals_enter
from tournaments.series.services.seat_changes import seats_change

ONE_LOST_GAME = [{"points": -48, "won": 0, "lost": 1}, *[{"points": 0, "won": 0, "lost": 0}] * 3]


def with_totals(score_list, seats=ONE_LOST_GAME, **more):
    totals_enter(score_list=score_list, seats=seats, author=DESK, note="checked", **more)


def left_by_the_fourth(club):
    score_list = make_list(club)
    leaver = score_list.occupants.get(seat=4).pk
    seats_change(score_list=score_list, from_game=2, leaver=leaver, author=DESK)
    return score_list


def test_such_a_list_does_not_end_earlier_under_its_totals(club):
    lost_among_three = [-48 - 50, 40, 40, 0]
    seats = [s | {"total": t} for s, t in zip(ONE_LOST_GAME, lost_among_three, strict=True)]
    with_totals(score_list := left_by_the_fourth(club), seats)

    with pytest.raises(IllegalError, match="Remove them first"):
        list_close(score_list=score_list, author=DESK, after=1, reason="mistake")

    score_list.refresh_from_db()
    assert (score_list.closed_after, totals(score_list)) == (None, lost_among_three)


def test_nor_does_it_open_again(club):
    with_totals(score_list := left_by_the_fourth(club), after=1)

    with pytest.raises(IllegalError, match="Remove them first"):
        list_reopen(score_list=score_list, author=DESK, reason="mistake")


def test_a_list_of_the_same_players_does(club):
    with_totals(score_list := make_list(club))
    list_close(score_list=score_list, author=DESK, after=4, reason="time")

    score_list.refresh_from_db()
    assert score_list.closed_after == 4
    assert totals(score_list) == [-48 - 50, 30, 30, 30]
