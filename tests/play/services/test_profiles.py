import pytest

from clubs.models import User
from tests import factories
from tests.api_clients import API, client_of, ok
from tests.play.lobby_scenes import (
    FOR_THE_WIN,
    figures,
    guests,
    room_of,
    won_by_the_first,
)

pytestmark = pytest.mark.django_db


def test_signing_in_adds_a_guests_figures_and_seats_to_the_account():
    user, (browser,) = factories.make_user("anna"), guests(1)
    won_by_the_first(client_of(user), *guests(2))
    won_by_the_first(browser, *guests(2))
    unfinished = room_of(browser, *guests(2))
    assert figures(browser) == ([(3, 3, 1)], set())

    browser.force_login(user, "django.contrib.auth.backends.ModelBackend")

    assert figures(client_of(user)) == ([(6, 6, 2)], FOR_THE_WIN)
    lobby = ok(client_of(user).get(f"{API}/lobby/"))
    assert [room["code"] for room in lobby["unfinished"]] == [unfinished.code]


def test_signing_up_is_the_operators_choice(settings):
    (browser,) = guests(1)
    won_by_the_first(browser, *guests(2))
    wanted = {"username": "anna", "password": "Kreuz Bube sticht"}
    assert browser.get("/sign-up/").status_code == 404
    assert browser.post(f"{API}/sign-up/", wanted).status_code in (401, 403)

    settings.OPEN_SIGN_UP = True
    assert "password" in ok(browser.post(f"{API}/sign-up/", wanted | {"password": "x"}), 400)
    assert ok(browser.post(f"{API}/sign-up/", wanted), 201)["memberships"] == []
    assert figures(browser) == ([(3, 3, 1)], FOR_THE_WIN)
    assert not User.objects.get().is_staff
