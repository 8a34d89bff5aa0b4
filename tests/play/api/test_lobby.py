import pytest

from clubs.models import Role
from play.models import Room, Seat
from play.selectors.scene import scene_of
from play.services.outcomes import match_count
from tests import factories
from tests.api_clients import API, client_of, ok
from tests.play import scenes
from tests.play.lobby_scenes import guests, play_deal_at_once, room_of, start, won_by_the_first

pytestmark = pytest.mark.django_db


def ask(browser, status=200, **more):
    return ok(browser.put(f"{API}/quick-match/", {"name": "Anna", **more}), status)


def listed(browser, part):
    return [room["code"] for room in ok(browser.get(f"{API}/lobby/"))[part]]


def names(room):
    return [seat["name"] for seat in room["seats"]]


def test_quick_match_seats_nobody_twice_and_nobody_who_has_left(wait):
    asleep, gone, *stayers = guests(5)
    ask(asleep)
    wait(5)
    ask(gone)
    gone.delete(f"{API}/quick-match/")
    assert [ask(stayers[0])["waiting"] for _ in range(3)] == [1, 1, 1]
    assert ask(stayers[1])["code"] is None
    code = ask(stayers[2])["code"]

    assert [ask(browser)["code"] for browser in stayers * 2] == [code] * 6
    assert Seat.objects.count() == 3
    assert [ok(each.get(f"{API}/rooms/{code}/table/"))["you"] for each in stayers] == [1, 2, 3]
    assert names(ok(gone.get(f"{API}/rooms/{code}/"))) == ["Anna", "Anna 2", "Anna 3"]


def test_names_that_are_stored_alike_do_not_block_the_quick_match():
    first, second, third = guests(3)
    ask(first, name="Anna \x01 Berg")
    ask(second, name="Anna Berg")
    code = ask(third, name="Cem")["code"]

    assert names(ok(first.get(f"{API}/rooms/{code}/"))) == ["Anna Berg", "Anna Berg 2", "Cem"]


def test_quick_match_offers_computers_after_twenty_seconds(wait):
    first, second = guests(2)
    for _ in range(5):
        assert not ask(first)["offers_computers"]
        ask(first, 400, computers=True)
        wait(4)
    assert ask(first)["offers_computers"]
    ask(second)
    code = ask(first, computers=True)["code"]

    assert ask(second)["code"] == code
    seats = ok(first.get(f"{API}/rooms/{code}/"))["seats"]
    assert [seat["computer"] for seat in seats] == [None, None, "normal"]


def test_the_lobby_shows_a_room_to_those_whom_its_host_chooses(club, wait):
    host, member = (client_of(factories.make_account(club, Role.MEMBER)) for _ in range(2))
    (stranger,) = guests(1)
    in_series = scenes.playing_series_room(club).code
    code = room_of(host, computers=["open", "easy"]).code

    def shown(**door):
        ok(host.put(f"{API}/rooms/{code}/door/", door))
        return listed(member, "club"), listed(stranger, "public") + listed(stranger, "club")

    assert shown() == ([in_series], [])
    assert shown(club=club.pk) == ([code, in_series], [])
    assert shown(public=True, locked=True) == ([in_series], [])
    assert shown(public=True) == ([in_series], [code])
    ok(member.put(f"{API}/rooms/{code}/door/", {}), 403)
    ok(host.put(f"{API}/rooms/{code}/door/", {"club": factories.make_club("Pik Ass").pk}), 404)
    Room.objects.update(resumed_at="2000-01-01T00:00Z")
    assert (listed(stranger, "public"), listed(host, "unfinished")) == ([], [code])


def test_the_host_removes_players_for_good_and_locks_the_room():
    host, early, late, newcomer, spectator = guests(5)
    room = room_of(host, early, late)
    base = f"{API}/rooms/{room.code}"
    assert early.post(f"{base}/remove/", {"seat": 1}).status_code in (401, 403)
    ok(host.post(f"{base}/remove/", {"seat": 1}), 400)

    assert ok(host.post(f"{base}/remove/", {"seat": 2}))["seats"][1]["open"]
    assert early.post(f"{base}/join/", {"name": "Again"}).status_code in (401, 403)
    ok(newcomer.post(f"{base}/join/", {"name": "Dora"}))
    start(room)
    assert names(ok(host.post(f"{base}/remove/", {"seat": 3}))) == ["Anna", "Dora", "Clara (PC)"]
    assert "closed to you" in late.get(room.get_absolute_url()).text

    ok(spectator.get(f"{base}/table/"))
    ok(host.put(f"{base}/door/", {"locked": True}))
    assert spectator.get(f"{base}/table/").status_code in (401, 403)
    assert ok(newcomer.get(f"{base}/table/"))["state"] == "playing"


def test_everyone_gets_their_old_seat_in_one_rematch():
    *players, spectator = guests(4)
    ok(players[0].post(f"{API}/rooms/{room_of(*players).code}/rematch/"), 400)
    path = f"{API}/rooms/{won_by_the_first(*players).code}/rematch/"
    ok(spectator.post(path), 400)

    rooms = [ok(players[index].post(path)) for index in (2, 2, 0, 1)]

    assert len({room["code"] for room in rooms}) == 1
    assert (names(rooms[-1]), rooms[-1]["games"]) == (["Anna", "Bernd", "Cem"], 3)
    ok(players[2].get(f"{API}/rooms/{rooms[0]['code']}/door/"))


@pytest.mark.parametrize("game", ["jass", "watten"])
def test_four_meet_for_a_team_game_and_the_winners_are_partners(game, rng):
    players, (skat_player,) = guests(4), guests(1)
    ask(skat_player)
    ask(skat_player, 409, game=game)
    room = Room.objects.get(code=[ask(each, game=game) for each in players][-1]["code"])
    assert [ask(each, game=game)["code"] for each in players] == [room.code] * 4
    start(room)
    while not scene_of(room.pk).is_over:
        scenes.advance(room)
        play_deal_at_once(room, rng)
    match_count(room_id=room.pk)

    ended = ok(players[0].get(f"{API}/rooms/{room.code}/"))
    rows = [ok(each.get(f"{API}/profile/"))["statistics"] for each in players]
    assert [[(r["game"], r["best_total"], r["matches_won"]) for r in own] for own in rows] == [
        [(game, score, score == max(ended["scores"]))] for score in ended["scores"]
    ]
    assert ok(players[1].post(f"{API}/rooms/{room.code}/rematch/"))["game"] == game
