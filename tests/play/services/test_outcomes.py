import pytest

from play.models import Award, Room, Seat
from play.services import outcomes
from play.tasks import count_match
from tests.api_clients import API, ok
from tests.play.lobby_scenes import (
    FOR_THE_WIN,
    account,
    board,
    figures,
    guests,
    room_of,
    win_grand_hand,
)

pytestmark = pytest.mark.django_db


def test_a_finished_match_counts_exactly_once_even_when_its_task_runs_twice():
    anna, bernd, cem = account("anna"), account("bernd"), *guests(1)
    room = room_of(anna, bernd, cem)
    count_match(room.pk)
    win_grand_hand(room)
    assert figures(anna) == ([], set())

    count_match(room.pk)
    count_match(room.pk)
    Room.objects.update(counted_version=None)  # as if it had not got to its last line
    count_match(room.pk)

    assert figures(anna) == ([(3, 3, 1)], FOR_THE_WIN)
    assert figures(bernd) == figures(cem) == ([(3, 0, 0)], set())
    assert Award.objects.count() == 3
    assert board() == board(period="all") == [(1, "anna", 1)]
    assert board(against="computers") == board(game="jass") == []
    best = ok(anna.get(f"{API}/profile/"))["statistics"][0]["best_total"]
    assert best == sum(entry.value + 50 for entry in room.score_list.entries.all())


def test_the_sweep_queues_a_match_until_it_is_counted(monkeypatch):
    queued = []
    monkeypatch.setattr(outcomes, "enqueue", lambda _, room_id: queued.append(room_id))
    room = room_of(*guests())
    win_grand_hand(room)
    outcomes.outcomes_sweep()
    count_match(room.pk)
    outcomes.outcomes_sweep()
    assert queued == [room.pk]


def test_a_win_against_computers_stands_apart():
    anna = account("anna")
    room = room_of(anna, *guests(2))
    win_grand_hand(room)
    Seat.objects.filter(user=None).update(level="hard")
    count_match(room.pk)
    assert (board(), board(against="computers")) == ([], [(1, "anna", 1)])
    assert figures(anna)[1] == {"first_win", "beat_hard", "grand_hand"}


def test_what_a_stand_in_has_won_does_not_count():
    anna = account("anna")
    room = room_of(anna, *guests(2))
    win_grand_hand(room)
    for deal in room.deals.all()[1:]:
        deal.moves.filter(position=deal.seats.index(1)).update(stood_in=True)
    count_match(room.pk)
    assert (figures(anna), board()) == (([(1, 1, 0)], {"grand_hand"}), [])
