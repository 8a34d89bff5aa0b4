import re
from datetime import timedelta
from urllib.parse import urlsplit

import pytest
from axes.models import AccessAttempt
from django.db.models import F
from django.test import Client
from django.utils import timezone

from clubs.models import Role
from clubs.services.clubs import club_create
from tests import factories
from tests.api_clients import API, client_of, ok

NEW = dict.fromkeys(["new_password1", "new_password2"], "null-ouvert-46")


@pytest.fixture
def user(club):
    return factories.make_account(club, Role.ORGANIZER)


@pytest.fixture
def issue(api, club, user):
    url = f"{API}/clubs/{club.pk}/members/{user.memberships.get().pk}/password-link/"
    return lambda: api.post(url)


def is_reset(user):
    user.refresh_from_db()
    return user.check_password(NEW["new_password1"])


def test_a_handed_link_works_once_and_ends_the_other_ways_in(client, user, issue):
    token_holder, session = client_of(user), Client()
    session.force_login(user)
    replaced, path = (urlsplit(ok(issue(), 201)["link"]).path for _ in range(2))

    assert Client().post(replaced, NEW).status_code == 404
    assert Client().post(path, NEW).status_code == 302
    assert is_reset(user)
    assert Client().get(path).status_code == 404
    ok(token_holder.get(f"{API}/account/"), 401)
    assert session.get("/account/").status_code == 302


def test_a_handed_link_expires(user, issue):
    path = urlsplit(ok(issue(), 201)["link"]).path
    user.memberships.update(reset_issued_at=timezone.now() - timedelta(days=3, minutes=1))
    assert Client().post(path, NEW).status_code == 404


def test_an_admin_gets_no_way_into_another_club(user, issue):
    path = urlsplit(ok(issue(), 201)["link"]).path
    club_create(name="Pik Ass", founder=user)
    assert "rights outside the club" in ok(issue(), 400)["detail"]
    assert "rights outside the club" in Client().post(path, NEW).text
    assert not is_reset(user)


def test_a_mailed_link_works_once(user, settings, mailoutbox):
    settings.SENDS_MAIL = True
    own = {"email": "eva@example.org", "password": factories.PASSWORD}
    ok(client_of(user).put(f"{API}/account/", own | {"password": "wrong"}), 400)
    ok(client_of(user).put(f"{API}/account/", own))
    asker = Client()
    for email in ("nobody@example.org", "EVA@example.org"):
        answer = asker.post("/password/forgotten/", {"email": email})
        assert answer.status_code == 302

    (mail,) = mailoutbox
    link = urlsplit(re.search(r"http\S+", mail.body)[0])
    assert mail.to == ["eva@example.org"]
    assert link.hostname != "testserver"  # the request's Host header
    asker.post(asker.get(link.path).url, NEW)
    assert is_reset(user)
    assert Client().get(link.path).status_code == 404


def test_mail_needs_a_server_and_is_limited(user, settings, mailoutbox):
    user.email = "eva@example.org"
    user.save()
    assert "Ask an admin" in Client().post("/password/forgotten/", {"email": user.email}).text
    assert mailoutbox == []
    settings.SENDS_MAIL = True
    for _ in range(4):
        answer = Client().post("/password/forgotten/", {"email": user.email})
    assert "Too many attempts" in answer.text
    assert len(mailoutbox) == 3


def test_the_operator_gets_a_link_for_a_founder_that_no_admin_sees(desk, club, user, issue):
    club_create(name="Pik Ass", founder=user)
    operator = factories.admin_of(club)
    operator.is_staff = operator.is_superuser = True
    operator.save()
    page = f"/clubs/{club.pk}/members/{user.memberships.get(club=club).pk}/"
    chosen = {"action": "password_links", "_selected_action": user.pk}

    for answer in (desk.post(f"{page}password/"), desk.post("/admin/clubs/user/", chosen)):
        assert "/password/mail/" in answer.text
    browser, path = Client(), urlsplit(ok(issue(), 201)["link"]).path
    assert path not in desk.get(page).text
    browser.post(browser.get(path).url, NEW)
    assert is_reset(user)


def test_trying_during_a_lock_out_does_not_prolong_it(user):
    def sign_in(password, minutes_later=0):
        AccessAttempt.objects.update(
            attempt_time=F("attempt_time") - timedelta(minutes=minutes_later)
        )
        return Client().post("/sign-in/", {"username": user.username, "password": password})

    for _ in range(8):
        sign_in("wrong")
    assert sign_in(factories.PASSWORD, minutes_later=6).status_code == 429
    assert sign_in(factories.PASSWORD, minutes_later=5).status_code == 302
