import pytest
from rest_framework.test import APIClient

from play.models import Room
from play.services.presence import presence_begin
from support.throttle import Limit
from tests import factories
from tests.api_clients import API, client_of, ok
from tests.play.scenes import advance, seats_of

pytestmark = pytest.mark.django_db
ROOMS = f"{API}/rooms/"
ONE_SEAT = {"game": "skat", "seats": ["open", "easy", "hard"]}


@pytest.mark.parametrize("body", [ONE_SEAT | {"speed": "instant"}, {"seats": ["easy"] * 3}])
def test_only_staff_may_ask_for_instant_or_no_open_seat(api, body):
    ok(api.post(ROOMS, body), 403)
    ok(APIClient().post(ROOMS, body), 403)
    staff = factories.make_user("operator")
    staff.is_staff = True
    staff.save()
    assert len(ok(client_of(staff).post(ROOMS, body), 201)["code"]) == 6


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("game", "poker"),
        ("seats", ["open", "easy"]),
        ("seats", ["open", "easy", "expert"]),
        ("games", 0),
        ("games", 13),
        ("house_rules", ["free"]),
    ],
)
def test_an_impossible_room_names_its_field(api, field, value):
    assert field in ok(api.post(ROOMS, ONE_SEAT | {field: value}), 400)
    assert not Room.objects.exists()


def test_a_guest_opens_joins_fills_and_moves():
    host, other = APIClient(), APIClient()
    url = ROOMS + ok(host.post(ROOMS, {"seats": ["easy", "open", "open"]}), 201)["code"]
    ok(other.post(f"{url}/join/", {"name": "Bo"}))
    ok(other.post(f"{url}/fill/"), 403)
    assert ok(other.post(f"{url}/join/", {"name": "Again"}))["seats"][2]["open"]
    summary = ok(host.post(f"{url}/fill/", {"level": "hard"}))
    assert [seat["computer"] for seat in summary["seats"]] == ["easy", None, "hard"]
    assert (summary["finished"], summary["scores"]) == (False, [0, 0, 0])
    assert [ok(each.get(ROOMS))["count"] for each in (host, other)] == [0, 1]


def test_a_move_is_made_once_and_only_by_its_seat(api):
    url = ROOMS + ok(api.post(ROOMS, {"seats": ["easy", "easy", "open"]}), 201)["code"]
    room = Room.objects.get()
    Room.objects.update(pace="instant")
    ok(api.post(f"{url}/join/", {"name": "Anna"}))
    presence_begin(seat=seats_of(room)[2], key="socket")
    advance(room)
    bid = {"deal": 1, "moves": 0, "action": "18"}

    assert ok(APIClient().get(f"{url}/table/"))["deal"]["view"]["cards"] == []
    ok(APIClient().post(f"{url}/moves/", bid), 403)
    view = ok(api.post(f"{url}/moves/", bid))["deal"]["view"]
    assert (view["bid"], len(view["cards"])) == (18, 10)
    ok(api.post(f"{url}/moves/", bid), 409)
    assert not ok(api.post(f"{url}/ready/", {"deal": 1}))["deal"]["ready"]
    assert api.get(f"{url}/records.txt").content == b""  # it would show the deal in play
    assert api.get(f"{url}/list.pdf").content.startswith(b"%PDF")
    assert api.get(f"{url}/list.xlsx").content.startswith(b"PK")


def test_new_rooms_are_limited_per_visitor(db, monkeypatch):
    monkeypatch.setattr("play.access.admission.NEW_ROOMS", Limit("new-rooms", times=2, minutes=60))
    room = {"game": "skat", "seats": ["open"] * 3}
    answers = [APIClient().post("/api/v1/rooms/", room).status_code for _ in range(3)]
    assert answers == [201, 201, 429]
    assert client_of(factories.make_user("anna")).post("/api/v1/rooms/", room).status_code == 201
