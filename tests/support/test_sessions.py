from datetime import timedelta

from django.contrib.sessions.backends import db as released
from django.contrib.sessions.models import Session
from django.urls import reverse
from django.utils import timezone

from skatwerk.runtime import SWEEPS
from support.sessions import BEGUN_COOKIE, SessionStore, sessions_sweep
from support.tokens import held_tokens, hold_token


def stored(**data):
    """By the store that 1.0.0 used."""
    session = released.SessionStore()
    session.update(data)
    session.save()
    return session.session_key


def test_requests_at_once_keep_what_each_has_changed_in_a_session_of_the_first_release(db):
    key = stored(tokens=["old"], player_name="Anna", notice="Saved")
    link, seat, page = (SessionStore(key) for _ in range(3))
    hold_token(link, "list")
    hold_token(seat, "seat")
    seat["player_name"] = "Anne"
    del page["notice"]
    for session in (seat, page, link):
        session.save()

    after = dict(SessionStore(key).items())
    assert sorted(after.pop("tokens")) == ["list", "old", "seat"]
    assert after == {"player_name": "Anne"}


def test_another_session_of_the_browser_gives_its_links_but_not_its_sign_in(desk, client):
    signed_in = desk.session
    hold_token(signed_in, "list")
    signed_in.save()
    client.cookies.clear()
    client.cookies[f"{BEGUN_COOKIE}A"] = signed_in.session_key

    client.get(reverse("home"))

    assert dict(client.session.items()) == {"tokens": ["list"]}


def test_signing_out_gives_up_the_links_of_all_sessions(desk):
    desk.cookies[f"{BEGUN_COOKIE}A"] = stored(tokens=["list"])
    desk.get(reverse("home"))
    assert held_tokens(desk.session) == ["list"]

    desk.post(reverse("logout"))
    desk.get(reverse("home"))

    assert held_tokens(desk.session) == []


def test_the_sweep_deletes_expired_sessions_only(db):
    expired, current = stored(tokens=["a"]), stored(tokens=["b"])
    Session.objects.filter(pk=expired).update(expire_date=timezone.now() - timedelta(seconds=1))

    sessions_sweep()

    assert sessions_sweep in SWEEPS
    assert list(Session.objects.values_list("pk", flat=True)) == [current]
