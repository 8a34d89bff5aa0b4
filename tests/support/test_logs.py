import logging

from django.conf import settings
from django.test import RequestFactory
from django.utils.module_loading import import_string

from skatwerk import urls
from support.tokens import new_token
from tests.access.scene import PARAMETER, routes_of


def logged(path):
    formatter = import_string(settings.LOGGING["formatters"]["timed"]["class"])()
    record = {"msg": "Internal Server Error: %s", "args": (path,)}
    return formatter.format(logging.makeLogRecord(record | {"request": RequestFactory().get(path)}))


def test_no_address_leaves_its_secret_in_the_log():
    for route in routes_of(urls.urlpatterns):
        ids = dict.fromkeys(PARAMETER.findall(route.path), 7)
        hidden = route.filled(ids | {"token": "***", "code": "***"})
        assert logged(route.filled(ids | {"token": new_token(), "code": "K7M2PQ"})).endswith(hidden)


def test_a_server_error_is_logged_without_the_link(client, db, monkeypatch, caplog):
    def fail(*args, token, **more):
        raise RuntimeError(f"no list for {token}")

    monkeypatch.setattr("tournaments.lists.views.lists.get_object_or_404", fail)
    (terminal,) = (each for each in logging.getLogger().handlers if each.name == "terminal")
    client.raise_request_exception = False
    assert client.get(f"/t/{(token := new_token())}/").status_code == 500

    text = terminal.format(caplog.records[-1])
    assert "/t/***/" in text and "RuntimeError: no list for ***" in text
    assert token not in text
