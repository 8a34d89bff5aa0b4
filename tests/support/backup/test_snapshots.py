from datetime import UTC, datetime
from threading import Event

import pytest

from support.backup import snapshots
from support.backup.snapshots import Reason, snapshot_folder, snapshot_take
from tests.api_clients import API, ok


@pytest.fixture(autouse=True)
def own_data_folder(settings, tmp_path):
    settings.DATA_FOLDER = tmp_path


def test_the_newest_twenty_and_the_last_of_twelve_months_are_kept(db, monkeypatch):
    monkeypatch.setattr("django.utils.timezone.now", lambda: datetime(2026, 1, 31, tzinfo=UTC))
    january = [f"2026-01-{day:02}" for day in range(1, 31)]
    last_year = [f"2025-{month:02}-{day}" for month in range(1, 13) for day in (10, 20)]
    others = {"mine.skatwerk", "2020-01-01-000000Z-before-update.skatwerk"}

    def names(days):
        return {f"{day}-000000Z-after-series.skatwerk" for day in days}

    snapshot_folder().mkdir()
    for name in names(january + last_year) | others:
        (snapshot_folder() / name).touch()

    snapshot_take(Reason.SERIES)

    kept = [f"2026-01-{day}" for day in range(12, 32)] + [f"2025-{n:02}-20" for n in range(2, 13)]
    assert {path.name for path in snapshot_folder().iterdir()} == names(kept) | others


def test_only_the_operator_gets_a_backup(club, desk, api):
    def answers():
        pages = [desk.get("/backups/"), desk.post("/backups/")]
        return pages + [api.get(f"{API}/installation/{path}/") for path in ("backup", "snapshots")]

    assert [answer.status_code for answer in answers()] == [403] * 4
    type(club.members.get().user).objects.update(is_superuser=True)
    snapshot_take(Reason.MIGRATION)

    page, button, route, listed = answers()
    assert page.status_code == 200
    assert b"tables/clubs.club.jsonl" in button.getvalue()
    assert b"tables/clubs.club.jsonl" in route.getvalue()
    assert [each["reason"] for each in ok(listed)["results"]] == ["before-update"]


@pytest.fixture
def queued(monkeypatch):
    tasks = []
    monkeypatch.setattr(snapshots, "takes_snapshots", lambda: True)  # as a laptop does
    monkeypatch.setattr(snapshots, "enqueue", lambda task, **_: tasks.append(task))
    monkeypatch.setattr(snapshots.last_attempt, "failure", "")
    monkeypatch.setattr(snapshots, "process_ends", Event())
    return tasks


def test_an_interrupted_snapshot_is_made_up_for_once_and_leaves_nothing(transactional_db, queued):
    snapshots.snapshot_order()
    snapshots.process_ends.set()
    snapshots.snapshot_deliver()
    assert not list(snapshot_folder().iterdir())

    (snapshot_folder() / ".unfinished-by-a-kill").mkdir()
    snapshots.process_ends.clear()
    snapshots.leftovers_clear()
    snapshots.snapshot_make_up()
    assert len(queued) == 2
    snapshots.snapshot_deliver()
    snapshots.snapshot_make_up()
    assert len(queued) == 2
    assert [path.suffix for path in snapshot_folder().iterdir()] == [".skatwerk"]


def test_a_failed_snapshot_is_shown_until_one_succeeds(club, desk, queued):
    snapshot_folder().touch()  # a file in the folder's place
    snapshots.snapshot_deliver()
    assert "The last automatic backup failed" in desk.get(f"/clubs/{club.pk}/").text
    snapshot_folder().unlink()
    snapshots.snapshot_deliver()
    assert "automatic backup" not in desk.get(f"/clubs/{club.pk}/").text
