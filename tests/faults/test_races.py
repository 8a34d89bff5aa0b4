"""Each race ends in one right result. CI runs these on SQLite and on PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from functools import partial
from io import StringIO
from threading import Barrier

import pytest
from django.core.management import call_command
from django.db import connection

from play.models import Deal, Move, Room
from play.selectors.scene import scene_of
from play.services import autoplay, presence
from play.services.moves import move_make
from skatcore.errors import RuleError
from support.refusals import ConflictError, LockedError
from tests.factories import PHONE, enter, game, make_list, make_tournament, pass_the_rest, totals
from tests.play.scenes import advance, friends_room
from tests.tournaments.seasons.scenes import run_tasks
from tournaments.lists.services.closing import list_sign
from tournaments.lists.services.hands import hand_enter
from tournaments.models import Entry
from tournaments.series.services.series import series_create

ROUNDS = 4


@pytest.fixture(autouse=True)
def _ends_with_the_check(transactional_db, club):
    yield
    presence._sockets_here.clear()
    run_tasks(club)
    call_command("verify", stdout=StringIO())


def race(*jobs):
    """The kind of each job's refusal, or None. Each has a connection of its own."""
    start = Barrier(len(jobs))

    def run(job):
        try:
            connection.ensure_connection()
            start.wait()
            job()
        except RuleError as refusal:
            return type(refusal)
        finally:
            connection.close()

    with ThreadPoolExecutor(len(jobs)) as pool:
        return tuple(pool.map(run, jobs))


def bid_of_18(room):
    seat = scene_of(room.pk).to_act.seat
    return partial(move_make, room_id=room.pk, seat_id=seat.pk, deal=1, moves=0, action="18")


def moves_in(room):
    return list(Move.objects.filter(deal__room=room).values_list("number", "action", "stood_in"))


def room_with_the_clock_run_out():
    room = friends_room(turn_clock=True)
    earlier = Deal.objects.get(room=room).dealt_at - timedelta(seconds=31)
    Deal.objects.filter(room=room).update(dealt_at=earlier)
    Room.objects.filter(pk=room.pk).update(resumed_at=earlier)
    return room


def test_two_phones_on_one_game(club):
    for _ in range(ROUNDS):
        score_list = make_list(club, 3)
        send = partial(hand_enter, score_list=score_list, number=1, author=PHONE)
        refusals = race(partial(send, data=game(2)), partial(send, data=game(3, "grand")))
        assert (refusals, totals(score_list)) in [
            ((None, ConflictError), [0, 86, 0]),
            ((ConflictError, None), [0, 0, 122]),
        ]
        assert score_list.entries.count() == 1


def test_two_organizers_draw_one_series(club):
    tournament = make_tournament(club, 8)
    for number in range(1, ROUNDS + 1):
        draw = partial(series_create, tournament=tournament, number=number, games=12)
        assert set(race(draw, draw)) == {None, ConflictError}
        series = tournament.series.latest("number")
        assert (series.number, series.tables.count(), series.occupants.count()) == (number, 2, 8)


def test_nobody_signs_a_list_that_they_have_not_read(club):
    for _ in range(ROUNDS):
        score_list = make_list(club, 3, games=3)
        enter(score_list, game(2))
        pass_the_rest(score_list)
        score_list.refresh_from_db()
        phone = {"score_list": score_list, "author": PHONE}
        refusals = race(
            partial(list_sign, version=score_list.version, **phone),
            partial(hand_enter, number=1, data=game(2, "grand"), replaces=1, **phone),
        )
        score_list.refresh_from_db()
        assert (refusals, bool(score_list.signed_at), totals(score_list)) in [
            ((None, LockedError), True, [0, 86, 0]),
            ((ConflictError, None), False, [0, 122, 0]),
        ]
    assert Entry.objects.filter(is_current=True).count() == 3 * ROUNDS


def test_one_move_sent_twice():
    for _ in range(ROUNDS):
        room = friends_room()
        assert set(race(*[bid_of_18(room)] * 2)) == {None, ConflictError}
        assert moves_in(room) == [(1, "18", False)]


def test_the_clock_against_a_move():
    for _ in range(ROUNDS):
        room = room_with_the_clock_run_out()
        refusal, _ = race(bid_of_18(room), partial(advance, room))
        ((_, action, stood_in),) = moves_in(room)
        assert (refusal, stood_in) == (ConflictError, True) or (refusal, action) == (None, "18")
        assert stood_in == bool(refusal)


def test_a_move_that_comes_while_the_clock_thinks_stands(monkeypatch):
    room, think = room_with_the_clock_run_out(), autoplay._think

    def think_and_be_overtaken(*arguments):
        choices = think(*arguments)
        bid_of_18(room)()
        return choices

    monkeypatch.setattr(autoplay, "_think", think_and_be_overtaken)
    advance(room)
    assert moves_in(room) == [(1, "18", False)]
