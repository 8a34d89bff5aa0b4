import pytest
from rest_framework.test import APIClient

from tests import factories
from tests.api_clients import API, ok

pytestmark = pytest.mark.django_db


def test_an_organizer_runs_an_online_table(api, club):
    series = factories.make_series(factories.make_tournament(club, 3))
    url, phone = f"{API}/series/{series.pk}/tables/1", APIClient()
    ok(api.put(f"{url}/online/", {"speed": "instant"}), 403)
    online = ok(api.put(f"{url}/online/", {"waits_for_absent": True}))
    room, token = f"{API}/rooms/{online['code']}/", online["seats"][0]["link"].split("/")[-2]

    ok(phone.get(room), 404)
    ok(phone.post(f"{API}/seats/open/", {"token": token}))
    assert ok(phone.get(f"{room}table/"))["you"] == 1
    ok(api.post(f"{room}join/", {"name": "Gatecrasher"}), 400)

    assert token not in str(ok(api.post(f"{url}/links/", {"seat": 1})))
    assert ok(phone.get(f"{room}table/"))["you"] is None
    assert ok(api.post(f"{url}/computer/", {"seat": 2}))["seats"][1]["computer"] == "normal"
    assert "seat" in ok(api.post(f"{url}/computer/", {"seat": 2}), 400)
    assert ok(api.post(f"{url}/offline/")) == {"code": None, "seats": []}
