import pytest

from play.games import GAMES
from play.models import Deal, Hint, Move
from play.selectors.scene import scene_of
from play.selectors.snapshot import snapshot
from play.services.hints import hint_ask, hint_think
from skatcore.errors import IllegalError
from skatcore.skat.game import SKAT
from support.refusals import ConflictError
from tests.play.scenes import advance, arrive, friends_room, move, seats_of, series_room

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("queued")]


@pytest.fixture(autouse=True)
def seen(monkeypatch):
    """The views that Hard was given. It answers with the first thing allowed."""
    views = []
    monkeypatch.setattr(GAMES["skat"], "warm_up", lambda: None)
    monkeypatch.setitem(SKAT.players, "hard", lambda view, _: views.append(view) or view.legal[0])
    return views


@pytest.fixture
def room():
    """Anna is alone with two computers, and it is her turn."""
    room = friends_room(people=1, computers=2)
    while scene_of(room.pk).to_act.seat.level:
        advance(room)
    return room


def ask(room, **changes):
    scene = scene_of(room.pk)
    wanted = {"seat_id": seats_of(room)[0].pk, "deal": 1, "moves": len(scene.moves)}
    return hint_ask(room_id=room.pk, **wanted | changes)


def test_hard_is_asked_once_and_makes_no_move(room, seen, queued):
    moves, hint = Move.objects.count(), ask(room)
    assert (ask(room).action, queued) == ("", [("play.hint", hint.pk, True)])
    hint_think(hint_id=hint.pk)
    hint_think(hint_id=hint.pk)
    (view,) = seen
    assert (ask(room).action, Move.objects.count()) == (view.legal[0], moves)


def test_hard_is_told_the_same_whatever_the_hidden_cards(room, seen):
    cards = Deal.objects.get().cards
    own = cards[20:30]  # the dealer is rearhand
    for hidden in (cards[:20] + cards[30:], cards[30:] + cards[:20]):
        Deal.objects.update(cards=hidden[:20] + own + hidden[20:])
        Hint.objects.all().delete()
        hint_think(hint_id=ask(room).pk)
    assert seen[0] == seen[1]
    assert set(seen[0].cards) == set(own)


def test_asking_again_makes_up_for_a_lost_task(room, queued, wait):
    ask(room)
    wait(5)
    ask(room)
    ask(room)
    assert len(queued) == 2


def test_a_hint_that_comes_too_late_is_dropped(room, rng, seen):
    hint = ask(room)
    move(room, rng)
    hint_think(hint_id=hint.pk)
    assert seen == []
    with pytest.raises(ConflictError):
        ask(room, moves=hint.moves)


def test_nobody_gets_a_hint_about_a_computers_cards():
    room = friends_room(people=1, computers=2)
    with pytest.raises(IllegalError, match="another player"):
        ask(room)
    for other in (None, scene_of(room.pk).to_act.seat.pk):
        with pytest.raises(IllegalError, match="alone against computers"):
            ask(room, seat_id=other)


def test_no_hints_against_people_or_in_a_series(room, club):
    in_series = series_room(club)
    person, *others = seats_of(in_series)
    in_series.seats.filter(pk__in=[seat.pk for seat in others]).update(level="normal")
    arrive(person)
    advance(in_series)
    rooms = (room, friends_room(people=2, computers=1), in_series)

    offered = [snapshot(scene_of(each.pk), seats_of(each)[0].pk)["hints"] for each in rooms]
    assert offered == [True, False, False]
    for each in rooms[1:]:
        with pytest.raises(IllegalError, match="alone against computers"):
            ask(each)
