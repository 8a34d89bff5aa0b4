"""Playing with computers, being removed, and coming back."""

import re

import pytest
from django.test import Client
from django.urls import reverse

from play.access.rooms import RoomAccess
from play.chat.services import chat_mute
from play.models import Room
from play.selectors.deals import records_of
from play.selectors.scene import scene_of
from play.selectors.snapshot import snapshot
from play.services.hosting import player_remove
from play.services.moves import Choice, move_make, moves_store, ready_say
from play.services.turns import changing
from tests.api_clients import API, ok
from tests.play.lobby_scenes import account, guests, play_deal_at_once, room_of, start
from tests.play.scenes import advance, friends_room, leave, seats_of

pytestmark = pytest.mark.django_db
SEATS = {"skat": 3, "jass": 4, "watten": 4}


def seconds_left(room):
    return snapshot(scene_of(room.pk), None)["deal"]["seconds_left"]


@pytest.mark.parametrize("game", SEATS)
def test_alone_the_result_waits_and_in_company_it_counts_down(game, rng, wait):
    alone = friends_room(1, SEATS[game] - 1, game=game, pace="normal")
    company = friends_room(2, SEATS[game] - 2, game=game, pace="normal")
    for room in (alone, company):
        play_deal_at_once(room, rng)
    wait(5)
    assert (seconds_left(alone), seconds_left(company)) == (None, 15)

    wait(30)
    for room in (alone, company):
        advance(room)
    assert (alone.deals.count(), company.deals.count()) == (1, 2)
    ready_say(room_id=alone.pk, seat_id=seats_of(alone)[0].pk, deal=1)
    advance(alone)
    assert alone.deals.count() == 2


@pytest.mark.parametrize(("people", "is_over"), [(1, True), (3, False)])
def test_a_computer_partner_joins_in_giving_up_but_nobody_does_so_for_an_absentee(people, is_over):
    room = friends_room(people, 3 - people)
    anna, _declarer, partner = seats_of(room)
    leave(partner)
    with changing(room.pk) as scene:
        moves_store(scene, [Choice(1, "pass"), Choice(2, "pass"), Choice(0, "18"), Choice(0, "GH")])
    move_make(room_id=room.pk, seat_id=anna.pk, deal=1, moves=4, action="give_up")
    assert (scene_of(room.pk).running is None) == is_over


@pytest.mark.parametrize("game", SEATS)
@pytest.mark.parametrize("in_a_deal", [False, True])
def test_a_removed_player_keeps_the_deals_that_he_played(game, in_a_deal, rng):
    host, bernd, *others = guests(SEATS[game])
    room = room_of(host, bernd, *others, game=game)
    start(room)
    play_deal_at_once(room, rng)
    before = records_of(room, lambda deal: True)
    if in_a_deal:
        advance(room)
    player_remove(room=room, number=2, own_seat_id=None)
    if not in_a_deal:
        advance(room)
    play_deal_at_once(room, rng)

    first, second = records_of(room, lambda deal: True)
    assert [first] == before
    assert "Bernd" in first
    assert seats_of(room)[1].level == "normal"
    if game == "skat":
        assert "Bruno (PC)" in second
    else:
        assert snapshot(scene_of(room.pk), None)["seats"][1]["substituted"]
    assert bernd.get(f"{API}/rooms/{room.code}/table/").status_code in (401, 403)
    assert "Bernd" in host.get(room.get_absolute_url()).text


@pytest.mark.parametrize("game", SEATS)
def test_a_guest_takes_their_seat_back_in_another_browser(game, client):
    host, bernd, *others = guests(SEATS[game])
    room = room_of(host, bernd, *others, game=game)
    start(room)
    seat, base = seats_of(room)[1], f"{API}/rooms/{room.code}"
    cards = ok(bernd.get(f"{base}/table/"))["deal"]["view"]["cards"]
    assert seat.token in bernd.get(room.get_absolute_url()).text
    page = client.get(room.get_absolute_url()).text
    assert "I am Bernd" in page
    assert seat.token not in page
    ok(guests(1)[0].post(f"{base}/take-back/", {"seat": 2}), 409)

    leave(seat)
    client.post(reverse("room-take-back", args=[room.code, 2]))
    ok(host.post(f"{base}/take-back/", {"seat": 2}))
    table = client.get(f"{base}/table/").json()
    assert (table["you"], table["deal"]["view"]["cards"]) == (2, cards)
    assert [ok(each.get(f"{base}/table/"))["you"] for each in (host, bernd)] == [1, None]


def test_the_table_is_told_that_a_seat_can_be_taken_over_and_when_it_is():
    host, bernd, cem, other = guests(4)
    room = room_of(host, bernd, cem)
    start(room)
    seat, base = seats_of(room)[1], f"{API}/rooms/{room.code}"
    warning = "can take over the seat of a guest who is away"
    assert warning in bernd.get(room.get_absolute_url()).text

    chat_mute(access=RoomAccess(room, seats_of(room)[2], False), speaker=seat.pk, muted=True)
    leave(seat)
    ok(other.post(f"{base}/take-back/", {"seat": 2}))
    for reader in (host, bernd, cem):
        said = [
            (each["name"], each["text"]) for each in ok(reader.get(f"{base}/chat/"))["messages"]
        ]
        assert said == [("Bernd", "Another browser has taken over this seat.")]
    ok(host.post(f"{base}/chat/", {"phrase": "seat_taken_back"}), 400)

    ok(host.put(f"{base}/door/", {"locked": True}))
    assert warning not in host.get(room.get_absolute_url()).text
    assert bernd.post(f"{base}/take-back/", {"seat": 2}).status_code in (401, 403)


def test_a_guest_stands_up_and_sits_down_by_another_name_until_the_match_begins():
    def names():
        return [each.occupant.name for each in scene_of(room.pk).players if not each.seat.is_open]

    host, guest, last = guests()
    room = room_of(host, seats=["open"] * 3)
    page, leave_seat = room.get_absolute_url(), reverse("room-leave", args=[room.code])
    guest.post(page, {"name": "Bret"}, format="multipart")
    assert leave_seat in guest.get(page).text and leave_seat not in last.get(page).text

    last.post(leave_seat)
    assert names() == ["Anna", "Bret"]
    assert guest.post(leave_seat).url == page
    assert names() == ["Anna"]
    guest.post(page, {"name": "Bert"}, format="multipart")
    last.post(page, {"name": "Cem"}, format="multipart")
    guest.post(leave_seat)
    assert names() == ["Anna", "Bert", "Cem"]


def test_nobody_takes_an_accounts_seat_or_one_among_strangers():
    stranger, *players = guests(3)
    room = room_of(*players, account("cem"))
    url = f"{API}/rooms/{room.code}/take-back/"
    ok(stranger.post(url, {"seat": 3}), 400)
    ok(players[0].put(f"{API}/rooms/{room.code}/door/", {"public": True}))
    ok(stranger.post(url, {"seat": 2}), 400)

    for browser, name in zip(guests(3), ("Anna", "Bernd", "Cem"), strict=True):
        ok(browser.put(f"{API}/quick-match/", {"game": "skat", "name": name}))
    quick = Room.objects.exclude(pk=room.pk).get()
    ok(stranger.post(f"{API}/rooms/{quick.code}/take-back/", {"seat": 2}), 400)


@pytest.mark.parametrize("game", SEATS)
def test_a_double_tap_on_play_now_opens_one_match(game):
    browser = Client(enforce_csrf_checks=True)
    token = re.search(r'"csrfmiddlewaretoken" value="(\w+)"', browser.get("/play/").text)[1]
    said, cookies = {"csrfmiddlewaretoken": token, "game": game}, browser.cookies.output(header="")
    browser.post(reverse("play-now"), said)
    # The second tap drops the first answer, and the session that came with it.
    browser.cookies.clear()
    browser.cookies.load(cookies)
    second = browser.post(reverse("play-now"), said)

    room = Room.objects.get()
    assert second.url == room.get_absolute_url()
    assert browser.get(f"{API}/rooms/{room.code}/table/").json()["you"] == 1
