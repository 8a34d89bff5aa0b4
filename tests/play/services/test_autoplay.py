from threading import Event

import pytest

from play.games import skat
from play.models import Move, Presence, Room
from play.selectors.scene import scene_of
from play.services import autoplay, presence
from play.services.rooms import room_create
from skatcore.skat import solver
from tests.play.scenes import advance, arrive, friends_room, leave, move, state

pytestmark = pytest.mark.django_db


@pytest.fixture
def queued(monkeypatch):
    calls = []
    monkeypatch.setattr(autoplay, "enqueue", lambda *task, **how: calls.append((*task, how)))
    return calls


def stood_in():
    return list(Move.objects.values_list("stood_in", flat=True))


def test_a_computer_stands_in_after_the_grace_and_until_the_player_returns(wait):
    room = friends_room()
    absent = scene_of(room.pk).to_act.seat
    leave(absent)
    wait(11)
    advance(room)
    assert stood_in() == []
    wait(2)
    advance(room)
    assert stood_in() == [True]

    arrive(absent)
    wait(60)
    advance(room)
    assert stood_in() == [True]


def test_the_turn_clock_acts_after_30_seconds(wait):
    room = friends_room(turn_clock=True)
    wait(28)
    advance(room)
    assert stood_in() == []
    wait(3)
    advance(room)
    assert stood_in() == [True]


def test_a_table_that_all_have_left_waits_and_gives_the_time_back(wait):
    room = friends_room(turn_clock=True)
    seat = scene_of(room.pk).to_act.seat
    presence._sockets_here.clear()  # as after a crash: nobody says goodbye
    wait(60)
    advance(room)
    assert (state(room), stood_in(), Presence.objects.count()) == (Room.State.PAUSED, [], 0)

    arrive(seat)
    wait(25)
    advance(room)
    assert (state(room), stood_in()) == (Room.State.PLAYING, [])


def test_a_task_for_an_older_version_does_nothing(wait, rng):
    room = friends_room(turn_clock=True)
    before = Room.objects.get().version
    move(room, rng)
    wait(31)
    autoplay.room_advance(room_id=room.pk, version=before)
    assert stood_in() == [False]


def test_the_sweep_queues_a_move_whose_task_was_lost(wait, queued):
    friends_room()
    room = room_create(seats=["easy"] * 3)
    autoplay.rooms_sweep()
    assert queued == []
    wait(2)
    autoplay.rooms_sweep()
    assert queued == [("play.advance", room.pk, Room.objects.get(pk=room.pk).version, {})]


def test_hard_thinks_on_the_slow_queue_and_answers_while_the_solver_compiles(queued, monkeypatch):
    compiling, release = Event(), Event()
    monkeypatch.setattr(solver, "warm_up", lambda _pause: (compiling.set(), release.wait(30)))
    monkeypatch.setattr(solver, "is_ready", release.is_set)
    monkeypatch.setattr(skat, "_compile_solver", skat._compile_solver.__wrapped__)
    room = room_create(seats=["hard"] * 3, pace="instant")
    advance(room)
    advance(room)
    assert queued == [("play.think", room.pk, Room.objects.get().version, {"slow": True})]
    assert stood_in() == []

    advance(room, may_take_long=True)
    assert compiling.wait(30)
    assert stood_in()
    release.set()
