"""Schieberamsch, rounds and Bierlachs at an online table."""

import pytest
from django.urls import reverse

from play.models import Room
from play.selectors.deals import records_of
from play.selectors.scene import scene_of
from play.selectors.snapshot import snapshot
from play.services.hosting import rematch_join
from play.services.moves import move_make
from play.services.rounds import round_start, rounds_end
from skatcore.errors import IllegalError
from skatcore.skat.records import replay_lines
from support.refusals import ConflictError
from tests.api_clients import API, ok
from tests.play.lobby_scenes import guests, room_of, start
from tests.play.scenes import advance, friends_room, move, seats_of, state
from tests.skatcore.skat.test_pushing import CARDS

pytestmark = pytest.mark.django_db
ALL_PASS = ("pass",) * 3


def play(room, *actions):
    """Forehand has the cards for every trick. Each action is by whoever is to act."""
    room.deals.filter(finished_at=None).update(cards=CARDS)
    for action in actions:
        scene = scene_of(room.pk)
        moment = {"deal": scene.deal.number, "moves": len(scene.moves)}
        move_make(room_id=room.pk, seat_id=scene.to_act.seat.pk, action=action, **moment)


def play_out(room):
    while scene_of(room.pk).running:
        move(room, None, lambda view, _rng: view.legal[0])


def table(room):
    return snapshot(scene_of(room.pk), None)


def points(room):
    return [seat["points"] for seat in table(room)["seats"]]


def test_a_schieberamsch_is_doubled_by_pushes_and_bock_and_then_capped():
    room = friends_room(house_rules=["schieberamsch", "bock"], options={"ramsch_cap": 900})
    round_start(room_id=room.pk, seat_id=seats_of(room)[0].pk, kind="bock", first=2)
    play(room, *ALL_PASS, "push", "take", "DA.DT", "push")
    play_out(room)
    assert points(room) == [0, 480, 0]

    advance(room)
    play(room, *ALL_PASS, "push", "take", "DA.DT", "push")
    rounds_end(room_id=room.pk, seat_id=seats_of(room)[2].pk, kind="bock")
    play_out(room)
    assert points(room) == [0, 480, 900]
    assert table(room)["deal"]["result_lines"][-4:] == [
        "Pushed 2 times: × 4",
        "Bock: × 2",
        "A Ramsch counts at most 900.",
        "On the list: +900 for Cem",
    ]
    assert scene_of(room.pk).score_list.bock_games == [2]
    replayed = replay_lines(records_of(room, lambda deal: True))
    assert [line.split("\t")[1] for line in replayed] == ["480 0 0"] * 2


def test_a_ramsch_round_deals_again_after_a_grand_hand():
    room = friends_room(games=3, house_rules=["schieberamsch"])
    for seat in seats_of(room):
        round_start(room_id=room.pk, seat_id=seat.pk, kind="ramsch", first=2)
    play(room, "pass", "pass", "18", "NH", "give_up")
    for actions in (["GH"], [*ALL_PASS, *["push"] * 3], [*ALL_PASS, *["push"] * 3]):
        advance(room)
        assert table(room)["rounds"][0]["applies"]
        play(room, *actions)
        play_out(room)

    assert list(room.deals.values_list("dealer", flat=True)) == [1, 2, 2, 3]
    assert (state(room), points(room)) == ("finished", [960, -70, 192 + 960])
    rematch = rematch_join(room=room, seat_id=seats_of(room)[0].pk, user=None)[0].room
    assert rematch.score_list.games == 3


def test_only_a_player_starts_a_round_and_never_for_cards_that_are_dealt():
    room = friends_room(house_rules=["bock"])
    anna = seats_of(room)[0].pk
    with pytest.raises(ConflictError):
        round_start(room_id=room.pk, seat_id=anna, kind="bock", first=1)
    for seat_id, kind in ((None, "bock"), (anna, "ramsch")):
        with pytest.raises(IllegalError):
            round_start(room_id=room.pk, seat_id=seat_id, kind=kind, first=2)


def test_rounds_through_the_api():
    players = guests()
    room = room_of(*players, games=12, house_rules=["bock"])
    start(room)
    url, body = f"{API}/rooms/{room.code}/rounds/", {"kind": "bock", "first": 2}
    (bock,) = ok(players[1].post(url, body))["rounds"]
    assert (bock["applies"], bock["to_come"], bock["first"]) == (False, 3, 5)
    assert ok(players[2].post(f"{url}end/", {"kind": "bock"}))["rounds"][0]["to_come"] == 0


def test_a_bierlachs_goes_to_its_limit_and_names_who_pays():
    room = friends_room(games=3, scoring="bierlachs", options={"limit": 301})
    for _ in range(3):
        play(room, "pass", "pass", "18", "NH", "give_up")
        advance(room)
    play(room, "pass", "pass", "18", "GH")
    play_out(room)
    assert table(room)["deal"]["result_lines"][-1] == "On the list: −192 for Cem and Anna"
    assert (points(room), table(room)["payers"]) == ([-262, -70, -262], [])

    advance(room)
    play(room, "pass", "pass", "18", "NH", "give_up")
    assert (state(room), table(room)["payers"]) == ("finished", [3])


def test_the_form_opens_a_room_with_these_rules(client):
    said = {"name": "Anna", "opponents": "easy", "size": 3, "games": 12, "pace": "fast"}
    rules = {"scoring": "bierlachs", "limit": 401, "house_rules": "schieberamsch"}
    client.post(reverse("room-new"), said | rules | {"ramsch_cap": 200})
    score_list = Room.objects.get().score_list
    assert (score_list.options, score_list.games) == ({"limit": 401, "ramsch_cap": 200}, None)
