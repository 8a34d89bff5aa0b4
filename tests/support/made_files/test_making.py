"""With a kind of the tests' own. The real worker runs in tests/browser/test_files.py."""

from datetime import timedelta

import pytest
from django.utils import timezone, translation

from clubs.models import Role
from support.made_files import making
from support.made_files.kinds import File, Kind, Subject, kinds
from support.made_files.making import file_make, files_sweep
from support.models import MadeFile
from tests import factories
from tests.api_clients import API, client_of, ok


@pytest.fixture
def order(api, monkeypatch):
    """Asks for a file whose making calls `work(progress)`; returns its id and its path."""
    monkeypatch.setattr(making, "REPORT_SECONDS", 0)

    def ask(work=lambda progress: None, **options):
        def make(subject, progress):
            work(progress)
            return File("Liste.pdf", f"{subject} {translation.get_language()}".encode())

        kind = Kind("test", "Test", MadeFile, lambda request, subject: Subject("", "/"), make)
        monkeypatch.setitem(kinds(), "test", kind)
        pk = ok(api.post(f"{API}/files/", {"kind": "test", "subject": 7}, **options), 202)["id"]
        return pk, f"{API}/files/{pk}/"

    return ask


@pytest.fixture
def queued(monkeypatch):
    ids = []
    monkeypatch.setattr(making, "enqueue", lambda task, pk, queue: ids.append(pk))
    return ids


def sweep_after(monkeypatch, **time):
    later = timezone.now() + timedelta(**time)
    monkeypatch.setattr(timezone, "now", lambda: later)
    files_sweep()


def test_a_file_is_made_once_in_the_askers_language_and_shows_progress(api, order):
    seen = []

    def work(progress):
        progress(1, 3)
        with translation.override("en"):  # a request switches this thread's language
            seen.append(ok(api.get(url)))

    pk, url = order(work, headers={"Accept-Language": "de"})
    ok(api.get(f"{url}content/"), 409)
    translation.activate("en")
    file_make(file_id=pk)
    file_make(file_id=pk)

    assert [(each["state"], each["percent"]) for each in seen] == [("making", 33)]
    assert ok(api.get(url))["state"] == "ready"
    assert api.get(f"{url}content/").content == b"7 de"


def test_no_one_else_gets_it(club, client, order):
    pk, url = order()
    file_make(file_id=pk)
    colleague = client_of(factories.make_account(club, Role.ADMIN))
    for answer in (colleague.get(url), colleague.get(f"{url}content/"), colleague.delete(url)):
        ok(answer, 404)
    assert client.get(f"/files/{pk}/content/").status_code == 404


def test_asking_again_stops_the_earlier_task(api, order):
    def work(progress):
        order()
        progress(1, 2)
        pytest.fail("The task went on")

    pk, url = order(work)
    file_make(file_id=pk)
    ok(api.get(url), 404)
    assert MadeFile.objects.get().state == "waiting"


def test_a_failure_is_shown_and_logged(desk, order, caplog):
    pk, _ = order(lambda progress: 1 / 0)
    file_make(file_id=pk)
    assert "could not be made" in desk.get(f"/files/{pk}/").text
    assert "ZeroDivisionError" in caplog.text


def test_a_lost_task_is_queued_again_but_not_for_ever(api, order, queued, monkeypatch):
    def die(progress):
        raise SystemExit

    pk, url = order(die)
    files_sweep()
    assert queued == [pk]
    for _ in range(3):
        sweep_after(monkeypatch, seconds=61)
        with pytest.raises(SystemExit):
            file_make(file_id=pk)
    sweep_after(monkeypatch, seconds=61)
    assert queued == [pk] * 4
    assert ok(api.get(url))["state"] == "failed"


def test_a_file_is_deleted_after_an_hour(api, order, monkeypatch):
    pk, url = order()
    file_make(file_id=pk)
    sweep_after(monkeypatch, minutes=59)
    ok(api.get(url))
    sweep_after(monkeypatch, minutes=2)
    assert not MadeFile.objects.exists()


def test_an_unknown_kind_and_too_many_orders_are_refused(api, order):
    refusal = ok(api.post(f"{API}/files/", {"kind": "poster", "subject": 1}), 400)
    assert "series-lists" in refusal["kind"][0]
    for _ in range(60):
        order()
    ok(api.post(f"{API}/files/", {"kind": "test", "subject": 7}), 429)
