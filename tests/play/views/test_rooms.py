import pytest
from django.test import Client
from django.urls import reverse

from play.models import Room
from tests.play.scenes import seats_of

pytestmark = pytest.mark.django_db
FORM = {
    "name": "Anna",
    "opponents": "open",
    "size": 4,
    "games": 24,
    "house_rules": ["ramsch"],
    "pace": "relaxed",
    "scoring": "plain",
    "turn_clock": "on",
}


def open_room(client, **changes):
    client.post(reverse("room-new"), FORM | changes)
    return Room.objects.latest("pk")


def seated(room):
    return [(seat.person.name, seat.level) for seat in seats_of(room) if not seat.is_open]


def test_play_now_is_one_click_from_the_start_page(client):
    assert reverse("play-now") in client.get("/").text
    page = client.post(reverse("play-now"), follow=True)

    room = Room.objects.get()
    assert seated(room) == [("Guest", ""), ("Bruno (PC)", "normal"), ("Clara (PC)", "normal")]
    assert f'data-seat="{seats_of(room)[0].pk}"' in page.text
    assert room.get_absolute_url() in client.get(reverse("play")).text
    assert room.code not in Client().get(reverse("play")).text


def test_the_form_sets_every_option(client):
    room = open_room(client, opponents="hard")
    made = room.score_list
    assert (made.seats, made.games, made.house_rules, made.scoring) == (4, 24, ["ramsch"], "plain")
    assert (room.pace, room.turn_clock) == ("relaxed", True)
    assert [level for _, level in seated(room)] == ["", "hard", "hard", "hard"]


def test_the_form_offers_no_instant_pace(client):
    assert client.post(reverse("room-new"), FORM | {"pace": "instant"}).status_code == 200
    assert not Room.objects.exists()


def test_a_friend_joins_by_code_and_name_and_only_the_host_fills_up(client):
    room, friend = open_room(client), Client()
    typed = f"{room.code[:3]} {room.code[3:]}".lower()
    assert "Take a seat" in friend.post("/", {"code": typed}, follow=True).text

    assert "has that name already" in friend.post(room.get_absolute_url(), {"name": "Anna"}).text
    friend.post(room.get_absolute_url(), {"name": "<b>Bo"})
    friend.post(room.get_absolute_url(), {"name": "Twice"})
    fill = reverse("room-fill", args=[room.code])
    assert friend.post(fill, {"level": "hard"}).status_code == 403
    page = client.post(fill, {"level": "easy"}, follow=True)

    assert seated(room) == [
        ("Anna", ""),
        ("<b>Bo", ""),
        ("Clara (PC)", "easy"),
        ("Dieter (PC)", "easy"),
    ]
    assert "<b>Bo" not in page.text
    assert "All seats are taken" in Client().post(room.get_absolute_url(), {"name": "Late"}).text


def test_the_waiting_room_shares_the_public_address(client, settings):
    room = open_room(client)
    assert "wa.me" not in client.get(room.get_absolute_url()).text
    settings.PUBLIC_URL = "https://skat.example"
    page = client.get(room.get_absolute_url()).text
    assert f"https://wa.me/?text=https%3A%2F%2Fskat.example%2Frooms%2F{room.code}%2F" in page
    assert 'class="qr"' in page


def test_wrong_codes_are_named_and_throttled_but_lock_nobody_out_of_their_room(client):
    room, stranger = open_room(client), Client()
    stranger.get(reverse("play"))
    pages = [stranger.get(reverse("play"), {"code": "000000"}).text for _ in range(31)]

    assert "No room has this code" in pages[0]
    assert 'value="000000"' in pages[0]
    assert "Too many attempts" in pages[-1]
    assert stranger.get(room.get_absolute_url()).status_code == 429
    assert client.get(room.get_absolute_url()).status_code == 200


def test_the_operator_can_require_an_account(desk, settings):
    settings.ROOMS_NEED_ACCOUNT = True
    room, guest = open_room(desk), Client()
    answers = [
        guest.post(reverse("play-now")),
        guest.post(reverse("room-new"), FORM),
        guest.get(room.get_absolute_url()),
    ]
    assert all(answer.url.startswith(reverse("login")) for answer in answers)
    assert guest.get(f"/api/v1/rooms/{room.code}/").status_code == 403
    assert guest.post("/api/v1/rooms/", {"seats": ["open"] * 3}).status_code == 403
    assert Room.objects.count() == 1


@pytest.mark.parametrize(("game", "target"), [("jass", 1000), ("watten", 15)])
def test_play_now_gives_a_partner_and_two_opponents(client, game, target):
    assert f'value="{game}"' in client.get(reverse("play")).text
    page = client.post(reverse("play-now"), {"game": game}, follow=True)

    room = Room.objects.get()
    assert [level for _, level in seated(room)] == ["", "normal", "normal", "normal"]
    assert room.score_list.options["target"] == target
    assert f"js/table/{game}/page.js" in page.text
    assert reverse("rules", args=[game]) in page.text


@pytest.mark.parametrize(
    ("game", "said", "options"),
    [
        ("jass", {"scoring": "classic", "weis": "on"}, {"target": 2500, "stoeck": False}),
        ("jass", {"scoring": "simple", "target": 1500}, {"target": 1500, "weis": False}),
        ("watten", {"target": 11}, {"target": 11}),
    ],
)
def test_each_game_has_a_form_of_its_own(client, game, said, options):
    address = f"{reverse('room-new')}?game={game}"
    client.post(address, {"name": "Anna", "opponents": "easy", "pace": "fast", **said})
    made = Room.objects.get().score_list
    assert (made.game, made.seats) == (game, 4)
    assert options.items() <= made.options.items()
    assert client.get(f"{address}x").status_code == 404
