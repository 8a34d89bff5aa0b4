from dataclasses import replace

import pytest
from rest_framework.test import APIClient

from clubs.models import User
from tests.api_clients import API, client_of, ok, phone_at, table_url
from tests.factories import PASSED, game, list_at, make_list, make_series, make_tournament
from tournaments.lists.api import list_route, private_lists
from tournaments.models import ScoreList

FRIENDS = {"names": ["Anna", "Łukasz Dvořák", "=1+1"]}


def test_friends_keep_a_list_without_an_account(db, api):
    phone = APIClient()
    made = ok(phone.post(f"{API}/lists/", FRIENDS), 201)
    url = f"{API}/lists/{made['id']}/"
    ok(phone.put(f"{url}hands/1/", game(1)))

    sheet = ok(phone.get(url))
    assert (sheet["table"], sheet["games"]) == (None, None)
    assert [(row["name"], row["total"]) for row in sheet["totals"]] == [
        ("Anna", 86),
        ("Łukasz Dvořák", 0),
        ("=1+1", 0),
    ]
    ok(api.get(url), 404)
    ok(api.post(f"{API}/lists/open/", {"token": "guessed"}), 404)
    ok(api.post(f"{API}/lists/open/", {"token": made["token"]}))
    assert ok(api.get(url)) == sheet


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"names": ["A", "B"]}, "names"),
        ({"names": ["A", "B", "\x07"]}, "names"),
        ({**FRIENDS, "games": 10}, "games"),
        ({**FRIENDS, "house_rules": ["revolution"]}, "house_rules"),
    ],
)
def test_an_impossible_list_is_refused(db, body, field):
    assert field in ok(APIClient().post(f"{API}/lists/", body), 400)
    assert not ScoreList.objects.exists()


def test_a_session_with_a_link_needs_the_csrf_token(club):
    score_list = make_list(club)
    phone, url = phone_at(score_list, enforce_csrf_checks=True), table_url(score_list)

    assert "CSRF" in ok(phone.put(f"{url}hands/1/", PASSED), 403)["detail"]
    csrf = {"X-CSRFToken": phone.cookies["csrftoken"].value}
    ok(phone.put(f"{url}hands/1/", PASSED, headers=csrf))


def test_bock_rounds_queue_up_and_can_be_cancelled(api, club):
    url = table_url(make_list(club, 3, house_rules=["bock"]))
    assert ok(api.post(f"{url}bock/"))["bock_games"] == [1, 2, 3]
    assert ok(api.put(f"{url}hands/1/", game(1, bock=True)))["value"] == 72
    assert ok(api.post(f"{url}bock/"))["bock_games"] == [1, 2, 3, 4, 5, 6]
    assert ok(api.delete(f"{url}bock/"))["bock_games"] == [1]
    assert "without Bock" in ok(api.post(f"{table_url(make_list(club))}bock/"), 400)["detail"]


def test_a_link_is_limited_per_list_but_organizers_and_staff_are_not(api, club, monkeypatch):
    monkeypatch.setattr(list_route, "WRITE_LIMIT", replace(list_route.WRITE_LIMIT, times=2))
    series = make_series(make_tournament(club, 6))
    one, other = list_at(series, 1), list_at(series, 2)
    staff = client_of(User.objects.create_user("staff", is_staff=True))
    ok(staff.post(f"{API}/lists/open/", {"token": one.token}))

    def write(client, score_list):
        return client.put(f"{table_url(score_list)}hands/1/", PASSED).status_code

    assert [write(phone_at(one), one) for _ in range(3)] == [200, 200, 429]
    assert [write(phone_at(other), other), write(api, one), write(staff, one)] == [200, 200, 200]
    ok(phone_at(one).get(table_url(one)))


def test_new_lists_are_limited_per_address(db, monkeypatch):
    monkeypatch.setattr(private_lists, "LIST_LIMIT", replace(private_lists.LIST_LIMIT, times=1))
    staff = client_of(User.objects.create_user("staff", is_staff=True))

    ok(APIClient().post(f"{API}/lists/", FRIENDS), 201)
    ok(APIClient().post(f"{API}/lists/", FRIENDS), 429)
    ok(APIClient(REMOTE_ADDR="127.0.0.2").post(f"{API}/lists/", FRIENDS), 201)
    ok(staff.post(f"{API}/lists/", FRIENDS), 201)
