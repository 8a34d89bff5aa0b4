import pytest

from play.models import Move, Room
from play.selectors.scene import scene_of
from play.selectors.snapshot import snapshot
from play.services.moves import move_make, ready_say
from play.services.tables import AT_DESK, table_go_online
from skatcore.errors import IllegalError
from tests import factories
from tests.play.scenes import advance, arrive, finish_deal, friends_room, seats_of, state
from tournaments.lists.services.rounds import bock_round_start
from tournaments.models import Entry

pytestmark = pytest.mark.django_db


def act(room, seat, *actions):
    for action in actions:
        scene = scene_of(room.pk)
        moment = {"deal": scene.deal.number, "moves": len(scene.moves)}
        move_make(room_id=room.pk, seat_id=seats_of(room)[seat - 1].pk, action=action, **moment)


def pass_deal(room):
    while (player := scene_of(room.pk).to_act) is not None:
        act(room, player.number, "pass")


def test_seat_1_deals_and_middlehand_speaks_first():
    scene = scene_of(friends_room().pk)
    assert (scene.deal.dealer, scene.deal.seats, scene.to_act.number) == (1, [2, 3, 1], 3)


def test_the_dealer_of_four_cannot_act():
    room = friends_room(4)
    with pytest.raises(IllegalError, match="not playing in this deal"):
        act(room, 1, "pass")
    assert not Move.objects.exists()


def test_a_finished_deal_is_booked_for_the_declarers_seat(rng):
    room = friends_room(4)
    act(room, 3, "18")
    act(room, 2, "pass")
    act(room, 4, "pass")
    finish_deal(room, rng)

    entry = Entry.objects.get()
    assert (entry.number, entry.dealer, entry.source, entry.stood_in) == (1, 1, "online", [])
    points = list(room.score_list.occupants.values_list("points", flat=True))
    assert points == [0, 0, entry.value, 0]
    assert abs(entry.value) >= 18


def test_a_bock_round_doubles_the_entry_and_the_table_says_so(club):
    tournament = factories.make_tournament(club, 3)
    table = factories.make_series(tournament, [3], house_rules=["bock"]).tables.get()
    bock_round_start(score_list=table.score_list, author=AT_DESK)
    room = table_go_online(table=table, pace="instant")
    for seat in seats_of(room):
        arrive(seat)
    advance(room)
    act(room, 3, "18")
    act(room, 2, "pass")
    act(room, 1, "pass")
    act(room, 3, "NH", "give_up")

    # Null Hand is 35; lost it counts double, and Bock doubles that.
    assert Entry.objects.get(kind=Entry.Kind.HAND).value == -140
    lines = snapshot(scene_of(room.pk), None)["deal"]["result_lines"]
    assert lines[-2:] == ["Bock: × 2", "On the list: −140 for Player 3"]


def test_the_result_stays_until_all_have_read_it_or_its_time_is_up(wait):
    room = friends_room(pace="fast")
    pass_deal(room)
    first, second, third = seats_of(room)
    for seat in (first, second, second):
        ready_say(room_id=room.pk, seat_id=seat.pk, deal=1)
    wait(1)
    advance(room)
    assert room.deals.count() == 1

    ready_say(room_id=room.pk, seat_id=third.pk, deal=1)
    advance(room)
    pass_deal(room)
    wait(10)
    advance(room)
    assert room.deals.count() == 3


def test_the_match_ends_with_its_list():
    room = friends_room(games=3)
    for _ in range(3):
        pass_deal(room)
        advance(room)
    assert (state(room), room.deals.count()) == (Room.State.FINISHED, 3)


def test_nobody_enters_a_hand_beside_the_table():
    with pytest.raises(IllegalError, match="played online"):
        factories.enter(friends_room().score_list, factories.PASSED)
