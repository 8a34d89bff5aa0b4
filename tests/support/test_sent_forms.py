import re
from copy import deepcopy
from datetime import timedelta
from pathlib import Path

import pytest
from django.conf import settings
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client, RequestFactory
from django.utils import timezone

from skatwerk import urls
from support.models import SentForm
from support.sent_forms import _content_of
from tests import factories
from tests.access.scene import routes_of
from tournaments.models import ScoreList

LIST = {"seat_1": "Anna", "seat_2": "Bert", "seat_3": "Cora", "scoring": "plain"}
REPEATED = "You had already sent this."


def filled(client, path, **fields):
    token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', client.get(path).text)[1]
    return {"csrfmiddlewaretoken": token, **fields}


@pytest.fixture
def stranger(db):
    return Client(enforce_csrf_checks=True)


def test_back_and_resubmit_leads_to_the_first_and_says_so(stranger):
    form = filled(stranger, "/lists/new/", **LIST)
    first, again = (stranger.post("/lists/new/", form, follow=True) for _ in range(2))
    assert again.redirect_chain == first.redirect_chain
    assert (REPEATED in first.text, REPEATED in again.text) == (False, True)
    assert ScoreList.objects.count() == 1


def test_a_stranger_whose_first_answer_was_dropped_still_holds_his_registration(stranger, club):
    tournament = factories.make_tournament(club, 0, takes_registrations=True)
    path = tournament.registration_path
    form = filled(stranger, path, name="Anna Ass")
    before = deepcopy(stranger.cookies)
    stranger.post(path, form)
    stranger.cookies = before
    page = stranger.post(path, form, follow=True).text
    assert "Anna Ass is registered with start number 1" in page
    assert page.count("notice error") == page.count('id="unreachable"')  # which is hidden
    assert REPEATED not in page
    assert tournament.entrants.count() == 1


def test_a_changed_form_and_a_new_page_are_no_repeats(stranger):
    form = filled(stranger, "/lists/new/", **LIST)
    for sent in form, form | {"seat_3": "Dirk"}, form, filled(stranger, "/lists/new/", **LIST):
        assert REPEATED not in stranger.post("/lists/new/", sent, follow=True).text
    assert ScoreList.objects.count() == 4


def test_a_refused_form_can_be_corrected(stranger):
    form = filled(stranger, "/lists/new/", **LIST)
    sent = [form | {"seat_3": ""}, form | {"seat_3": ""}, form]
    assert [stranger.post("/lists/new/", each).status_code for each in sent] == [200, 200, 302]


def test_a_refused_button_works_once_the_cause_is_gone(desk, club):
    score_list = factories.make_list(club)
    tournament = score_list.table.series.tournament
    path = tournament.get_absolute_url()
    form = filled(desk, path)
    assert desk.post(f"{path}finish/", form, headers={"Referer": path}).url == path
    factories.pass_the_rest(score_list)
    desk.post(f"{path}finish/", form)
    tournament.refresh_from_db()
    assert tournament.finished_at


def test_being_sent_to_sign_in_is_not_being_carried_out(stranger):
    stranger.post("/clubs/new/", filled(stranger, "/", name="Pik Ass"))
    assert not SentForm.objects.exists()


def test_another_browser_cannot_collect_the_answer(stranger):
    form = filled(stranger, "/lists/new/", **LIST)
    stranger.post("/lists/new/", form)
    assert Client(enforce_csrf_checks=True).post("/lists/new/", form).status_code == 403


def test_after_a_crash_in_mid_request_nothing_is_guessed(stranger):
    form = filled(stranger, "/lists/new/", **LIST)
    stranger.post("/lists/new/", form)
    SentForm.objects.update(led_to="", sent_at=timezone.now() - timedelta(minutes=1))
    assert "Look whether it has arrived" in stranger.post("/lists/new/", form).text
    assert ScoreList.objects.count() == 1


def test_a_file_counts_by_its_content_and_can_still_be_read():
    requests = [
        RequestFactory().post("/", {"file": SimpleUploadedFile("members.csv", content)})
        for content in (b"Anna", b"Anna", b"Bert")
    ]
    first, same, other = map(_content_of, requests)
    assert first == same != other
    assert requests[0].FILES["file"].read() == b"Anna"


def test_every_form_carries_the_token_by_which_a_repeat_is_known():
    forms = [
        (template.name, form)
        for template in Path(settings.ASSETS, "templates").rglob("*.html")
        for form in re.findall(r"<form\b.*?</form>", template.read_text("utf-8"), re.DOTALL)
        if re.search(r"""method=["']?post|hx-post""", form, re.IGNORECASE)
    ]
    assert len(forms) > 50
    assert [name for name, form in forms if "{% csrf_token %}" not in form] == []


def test_no_page_is_exempt():
    routes = routes_of(urls.urlpatterns)
    exempt = [route.path for route in routes if getattr(route.view, "csrf_exempt", False)]
    assert [path for path in exempt if not path.startswith("/api/")] == []
