import pytest
from rest_framework.test import APIClient

from play.models import Hint, Review
from play.selectors.scene import scene_of
from play.services.reviews import review_analyse
from tests.api_clients import API, ok
from tests.play.records import LOST_NULL, PASSED
from tests.play.scenes import advance, finish_deal, friends_room, playing_series_room, seats_of

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("queued")]
REVIEWS = f"{API}/reviews/"


def test_a_pasted_record_is_stepped_through_at_once_and_judged_later(solver_ready):
    pasted = ok(APIClient().post(REVIEWS, {"record": LOST_NULL}), 201)
    assert (pasted["state"], pasted["analysis"], pasted["won"]) == ("pending", None, False)
    assert [step["trick"] for step in pasted["steps"]][-2:] == [["CJ", "C9"], ["CJ", "C9", "CT"]]

    review_analyse(review_id=Review.objects.get().pk)
    judged = ok(APIClient().get(f"{REVIEWS}{pasted['token']}/"))
    assert [card["wins"] for card in judged["analysis"]["cards"]] == [False] * 3
    assert "C7" in judged["analysis"]["cards"][0]["better"]
    ok(APIClient().get(f"{REVIEWS}{'x' * 22}/"), 404)


def test_pasting_is_bounded_and_throttled(api, settings):
    guest = APIClient()
    assert "record" in ok(guest.post(REVIEWS, {"record": LOST_NULL + "x" * 10_000}), 400)
    for _ in range(30):
        ok(guest.post(REVIEWS, {"record": PASSED}), 201)
    ok(guest.post(REVIEWS, {"record": PASSED}), 429)
    settings.ROOMS_NEED_ACCOUNT = True
    ok(APIClient(REMOTE_ADDR="127.0.0.2").post(REVIEWS, {"record": PASSED}), 403)
    ok(api.post(REVIEWS, {"record": PASSED}), 201)


def test_only_a_finished_deal_is_shown_and_its_link_does_not_open_the_room(rng):
    room, guest = friends_room(), APIClient()
    deals = f"{API}/rooms/{room.code}/deals/"
    assert ok(guest.get(deals)) == {"deals": []}
    ok(guest.post(f"{deals}1/review/"), 404)

    finish_deal(room, rng)
    advance(room)
    assert [deal["number"] for deal in ok(guest.get(deals))["deals"]] == [1]
    for number in (2, 3, 2**40):
        ok(guest.post(f"{deals}{number}/review/"), 404)
    review = ok(guest.post(f"{deals}1/review/"))
    assert review["names"] == ["Bernd", "Cem", "Anna"]  # Anna deals
    shown = {card for hand in review["steps"][0]["hands"] for card in hand}
    assert len(shown | set(review["discards"] or review["skat"])) == 32
    assert ok(APIClient().get(f"{REVIEWS}{review['token']}/")) == review
    assert room.code not in str(review)


def test_a_series_deal_is_for_those_who_see_its_list_or_are_sent_the_link(api, club, rng):
    room = playing_series_room(club)
    finish_deal(room, rng)
    url = f"{API}/rooms/{room.code}/deals/1/review/"
    ok(APIClient().post(url), 404)
    ok(APIClient().get(f"{REVIEWS}{ok(api.post(url))['token']}/"))


def test_one_decision_closes_every_way_to_a_deal(client, rng, monkeypatch):
    room = friends_room()
    finish_deal(room, rng)
    deals = f"/rooms/{room.code}/deals/"
    token = ok(client.post(f"{API}{deals}1/review/"))["token"]
    monkeypatch.setattr("play.access.deals.may_see_deal", lambda visitor, deal: False)

    assert ok(client.get(f"{API}{deals}"))["deals"] == client.get(deals).context["deals"] == []
    ok(client.post(f"{API}{deals}1/review/"), 404)
    for path in (f"{REVIEWS}{token}/", f"/reviews/{token}/", f"{deals}1/"):
        assert client.get(path).status_code == 404


def test_a_hint_is_for_the_seat_alone():
    room, player = friends_room(people=1, computers=2), APIClient()
    while (scene := scene_of(room.pk)).to_act.seat.level:
        advance(room)
    ok(player.post(f"{API}/seats/open/", {"token": seats_of(room)[0].token}))
    url, wanted = f"{API}/rooms/{room.code}/hint/", {"deal": 1, "moves": len(scene.moves)}

    assert ok(player.post(url, wanted)) == {"action": None}
    Hint.objects.update(action="pass")
    assert ok(player.post(url, wanted)) == {"action": "pass"}
    ok(APIClient().post(url, wanted), 403)
    ok(player.post(url, wanted | {"deal": 2}), 409)
