from rest_framework.test import APIClient

from tests import factories
from tests.api_clients import API, ok


def test_registration_fills_the_places_then_the_waiting_list(api, club):
    tournament = factories.make_tournament(club, 0)
    url = f"{API}/tournaments/{tournament.pk}/"
    token = ok(api.get(f"{url}registration/"))["token"]

    def register(name):
        return APIClient().post(f"{API}/registrations/", {"token": token, "name": name})

    def statuses():
        return [each["status"] for each in ok(api.get(f"{url}entrants/"))["results"]]

    assert "closed" in ok(register("Anna"), 400)["detail"]
    ok(api.patch(url, {"takes_registrations": True, "places": 2}))
    anna, *_ = [ok(register(name), 201) for name in ("Anna", "Bert", "Cora", "Dirk", "Emil")]
    assert "registered already" in ok(register(" anna "), 400)["name"][0]
    assert statuses() == ["registered"] * 2 + ["waiting"] * 3

    ok(APIClient().post(f"{API}/registrations/withdraw/", {"token": anna["token"]}), 204)
    assert statuses() == ["registered"] * 2 + ["waiting"] * 2
    ok(api.patch(url, {"places": 3}))
    assert statuses() == ["registered"] * 3 + ["waiting"]
    ok(api.post(f"{url}series/", {"games": 12}), 400)  # nobody has checked in
