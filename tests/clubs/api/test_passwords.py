import re

import pytest
from django.utils.http import urlsafe_base64_encode
from rest_framework.test import APIClient

from clubs.models import Role
from tests import factories
from tests.api_clients import API, client_of, ok

NEW = "null-ouvert-46"


@pytest.fixture
def user(club, settings):
    settings.SENDS_MAIL = True
    user = factories.make_account(club, Role.ORGANIZER)
    user.email = "eva@example.org"
    user.save()
    return user


@pytest.fixture
def mailed(user, mailoutbox):
    ok(ask(user.email), 204)
    return re.search(r"/password/mail/(?P<uid>.+)/(?P<token>.+)/", mailoutbox[0].body).groupdict()


@pytest.fixture
def handed(api, club, user):
    url = f"{API}/clubs/{club.pk}/members/{user.memberships.get().pk}/password-link/"
    return re.search(r"/password/new/(?P<token>.+)/", ok(api.post(url), 201)["link"]).groupdict()


def ask(email):
    return APIClient().post(f"{API}/password/forgotten/", {"email": email})


def choose(**said):
    return APIClient().post(f"{API}/password/new/", {"password": NEW, **said})


def has_password(user, password):
    user.refresh_from_db()
    return user.check_password(password)


def test_known_and_unknown_addresses_get_the_same_answers_up_to_the_limit(user, mailoutbox):
    known, unknown = (
        [(answer.status_code, answer.content) for answer in map(ask, [email] * 4)]
        for email in (user.email, "nobody@example.org")
    )
    assert known == unknown
    assert [status for status, _content in known] == [204, 204, 204, 429]
    assert [mail.to for mail in mailoutbox] == [[user.email]] * 3


def test_without_a_mail_server_the_asker_is_sent_to_an_admin(user, settings, mailoutbox):
    settings.SENDS_MAIL = False
    assert "Ask an admin" in ok(ask(user.email), 400)["detail"]
    assert mailoutbox == []


@pytest.mark.parametrize("kind", ["mailed", "handed"])
def test_a_link_outlasts_a_weak_password_works_once_and_ends_the_api_token(request, user, kind):
    link, token_holder = request.getfixturevalue(kind), client_of(user)
    assert "too short" in ok(choose(**link, password="re"), 400)["password"][0]
    ok(choose(**link), 204)
    assert "used or has expired" in ok(choose(**link, password="grand-hand-72"), 400)["token"][0]
    assert has_password(user, NEW)
    ok(token_holder.get(f"{API}/account/"), 401)


def test_a_mailed_token_fits_only_its_own_account(club, user, mailed):
    admin = factories.admin_of(club)
    others = [urlsafe_base64_encode(b"%d" % pk) for pk in (admin.pk, 0, 2**70)]
    refusals = [ok(choose(token=mailed["token"], uid=uid), 400) for uid in [*others, "ä", "x"]]
    assert refusals == [ok(choose(uid=mailed["uid"], token="wrong"), 400)] * 5
    assert has_password(admin, factories.PASSWORD)
    assert has_password(user, factories.PASSWORD)


def test_wrong_links_are_limited(user, handed):
    assert [choose(token="wrong").status_code for _ in range(11)] == [400] * 10 + [429]
    ok(choose(**handed), 429)


def test_a_known_password_is_changed_only_with_the_old_one(user):
    def change(old, new):
        said = {"password": old, "new_password": new}
        return client_of(user).put(f"{API}/account/password/", said)

    assert "password" in ok(change("guessed", NEW), 400)
    assert "new_password" in ok(change(factories.PASSWORD, "short"), 400)
    ok(change(factories.PASSWORD, NEW), 204)
    user.refresh_from_db()
    assert user.check_password(NEW)
