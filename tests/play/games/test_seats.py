"""Choosing partners in the waiting room."""

import pytest
from django.test import Client
from django.urls import reverse

from play.models import Room
from play.selectors.scene import scene_of
from play.services.rooms import room_create
from tests.api_clients import API, ok

pytestmark = pytest.mark.django_db


def names(room):
    return [player.occupant.name for player in scene_of(room.pk).players]


def comes(room, name, **said):
    client = Client()
    client.page = client.post(room.get_absolute_url(), {"name": name, **said}, follow=True)
    return client


def moves(client, room, seat):
    return client.post(room.get_absolute_url(), {"seat": seat})


@pytest.mark.parametrize("game", ["jass", "watten"])
def test_two_friends_are_partners_against_computers(client, game):
    form = {"name": "Anna", "opponents": "open", "pace": "normal", "scoring": "simple"}
    target = 15 if game == "watten" else ""
    client.post(f"{reverse('room-new')}?game={game}", form | {"target": target})
    room = Room.objects.get()
    first_team = comes(room, "Beat").page.text.split("Team 1")[1].split("Team 2")[0]
    assert "Anna" in first_team
    assert "Beat" in first_team
    client.post(reverse("room-fill", args=[room.code]), {"level": "easy"})
    assert names(room) == ["Anna", "Bruno (PC)", "Beat", "Dieter (PC)"]
    assert "has begun" in moves(client, room, 2).text


def test_people_choose_move_and_swap_and_keep_their_own_seat():
    room = room_create(game="jass", seats=["open", "open", "open", "easy"])
    anna, beat = comes(room, "Anna"), comes(room, "Beat", seat=2)
    assert names(room) == ["Anna", "Beat", "Seat 3", "Dieter (PC)"]
    assert "just been taken" in comes(room, "Cla", seat=2).page.text
    for _double_tap in range(2):
        moves(beat, room, 3)
    assert names(room) == ["Anna", "Seat 2", "Beat", "Dieter (PC)"]
    moves(anna, room, 3)
    moves(anna, room, 4)
    assert names(room) == ["Beat", "Seat 2", "Clara (PC)", "Anna"]
    assert [player.seat.level for player in scene_of(room.pk).players] == ["", "", "easy", ""]
    table = f"{API}/rooms/{room.code}/table/"
    assert [each.get(table).json()["you"] for each in (anna, beat)] == [4, 1]
    assert room.seats.count() == 4
    moves(Client(), room, 2)
    assert names(room)[1] == "Seat 2"


def test_a_program_chooses_its_seat_and_otherwise_gets_the_first(api):
    room = room_create(game="watten", seats=["open"] * 4)
    url = f"{API}/rooms/{room.code}/"
    assert "no seat 5" in ok(api.post(f"{url}join/", {"name": "Resi", "seat": 5}), 400)["seat"][0]
    ok(api.post(f"{url}join/", {"name": "Resi", "seat": 4}))
    ok(api.post(f"{url}join/", {"seat": 1}))
    Client().post(f"{url}join/", {"name": "Sepp"}, content_type="application/json")
    assert names(room) == ["Resi", "Sepp", "Seat 3", "Seat 4"]


def test_skat_has_no_teams():
    room = room_create(seats=["open"] * 3)
    comes(room, "Anna")
    assert "Team 1" not in comes(room, "Bernd").page.text
    assert names(room) == ["Anna", "Bernd", "Seat 3"]
