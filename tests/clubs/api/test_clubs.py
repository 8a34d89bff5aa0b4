from clubs.models import User
from support import network
from support.models import Installation
from tests.api_clients import API, client_of, ok
from tests.factories import make_user


def test_whoever_founds_a_club_administers_it(db):
    founder = client_of(make_user("eva"))
    url = f"{API}/clubs/{ok(founder.post(f'{API}/clubs/', {'name': 'Pik Ass'}), 201)['id']}/"

    ok(founder.patch(url, {"name": "Herz Dame"}))
    assert "name" in ok(founder.patch(url, {"name": " "}), 400)
    assert ok(founder.get(url))["name"] == "Herz Dame"


def test_only_the_operator_lets_phones_in(api, monkeypatch):
    hosts = ["192.0.2.7", "192.0.2.8"]
    monkeypatch.setattr(network, "lan_hosts", lambda: hosts)
    url = f"{API}/installation/phones/"
    operator = client_of(User.objects.create_superuser("operator"))

    ok(api.put(url, {"allow_phones": True}), 403)
    assert ok(operator.get(url)) == {"allow_phones": False, "address": "", "hosts": hosts}
    assert ok(operator.put(url, {"allow_phones": True}))["allow_phones"] is True
    assert Installation.current().allow_phones
    chosen = ok(operator.put(url, {"allow_phones": True, "host": hosts[1]}))
    assert chosen["address"] == "http://192.0.2.8:8000"


def test_the_api_keeps_features_that_a_change_does_not_name(api, club):
    url = f"{API}/clubs/{club.pk}/"

    ok(api.patch(url, {"features": ["jass"]}))
    assert "features" in ok(api.patch(url, {"features": ["poker"]}), 400)
    assert ok(api.patch(url, {"name": "Herz Dame"}))["features"] == ["jass"]
    assert ok(api.get(url))["features"] == ["jass"]
