"""Signing off, closing early, revoking, and calling the desk."""

import pytest
from rest_framework.test import APIClient

from tests import factories
from tests.api_clients import API, ok, phone_at, table_url
from tests.factories import PASSED, game


@pytest.fixture
def score_list(club):
    return factories.make_list(club, 3, games=3)


def overview(api, score_list):
    return ok(api.get(f"{API}/series/{score_list.table.series_id}/overview/"))


def test_one_phone_signs_off_and_only_an_organizer_corrects_with_a_reason(api, score_list):
    url, phone = table_url(score_list), phone_at(score_list)
    factories.enter(score_list, game(1), PASSED)
    assert "still missing" in ok(phone.post(f"{url}sign/"), 400)["detail"]
    read = ok(phone.get(url))["version"]
    factories.enter(score_list, PASSED, start=3)
    assert overview(api, score_list)["unsigned"] == [1]
    ok(phone.post(f"{url}sign/", {"version": read}), 409)
    assert ok(phone.post(f"{url}sign/", {"version": read + 1}))["signed_at"]

    assistant = APIClient()
    assistant.get(score_list.table.series.tournament.assistants.create(name="Helga").link_path)
    correction = game(2, replaces=1, reason="Wrong column")
    for writer in (phone, assistant):
        assert "signed off" in ok(writer.put(f"{url}hands/1/", correction), 400)["detail"]
    ok(api.put(f"{url}hands/1/", correction | {"reason": ""}), 400)
    assert factories.totals(score_list) == [86, 0, 0]
    ok(api.put(f"{url}hands/1/", correction))
    assert factories.totals(score_list) == [0, 86, 0]

    ok(api.post(f"{url}reopen/", {"reason": "Signed too soon"}))
    ok(phone.put(f"{url}hands/1/", game(3, replaces=2)))
    events = ok(api.get(f"{url}events/"))["results"]
    assert [event["what"] for event in events] == ["signed", "refused", "reopened"]


def test_a_hand_that_comes_after_an_early_end_is_kept_for_the_desk(api, score_list):
    url, phone = table_url(score_list), phone_at(score_list)
    factories.enter(score_list, game(1))
    assert ok(api.post(f"{url}close/"))["games"] == 1
    assert overview(api, score_list)["missing"] == []

    for _retry in range(2):
        assert "closed after game 1" in ok(phone.put(f"{url}hands/2/", game(2)), 400)["detail"]
    assert overview(api, score_list)["in_conflict"] == [1]
    (refused,) = ok(api.get(f"{url}events/"))["results"][1:]
    assert (refused["number"], refused["hand"]["declarer"]) == (2, 2)
    ok(phone.delete(f"{url}conflict/"), 204)
    assert overview(api, score_list)["in_conflict"] == []


def test_a_revoked_link_and_code_open_nothing(api, score_list):
    url, phone = table_url(score_list), APIClient()
    code = {"code": score_list.table.code}
    ok(phone.post(f"{API}/tables/open/", code))
    new = ok(api.post(f"{url}revoke/"))

    ok(phone.put(f"{url}hands/1/", PASSED), 404)
    ok(phone.post(f"{API}/tables/open/", code), 400)
    ok(phone.post(f"{API}/lists/open/", {"token": new["token"]}))
    ok(phone.put(f"{url}hands/1/", PASSED))


def test_a_table_calls_the_referee(api, score_list):
    ok(phone_at(score_list).post(f"{table_url(score_list)}referee/"), 204)
    assert overview(api, score_list)["calling"] == [1]
    ok(api.delete(f"{table_url(score_list)}referee/"), 204)
    assert overview(api, score_list)["calling"] == []
