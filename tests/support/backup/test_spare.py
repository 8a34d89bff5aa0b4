import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest
from django.core.management import CommandError, call_command
from django.db import connection

from clubs.models import Club, Person, User
from clubs.services.logo import logo_set
from support.backup import change_log, places, spare_file
from support.backup.spare import (
    spare_choose,
    spare_make_room,
    spare_state,
    spare_stop,
    spare_update,
)
from support.models import Counter, Restore
from tests import factories
from tests.clubs.test_logo import picture
from tests.support.backup.test_round_trip import everything
from tournaments.lists.services.hands import hand_enter
from tournaments.models import Entry

pytestmark = [
    pytest.mark.django_db(transaction=True),
    pytest.mark.skipif(connection.vendor != "sqlite", reason="only a laptop keeps a spare copy"),
]


@pytest.fixture
def score_list(club):
    score_list = factories.make_list(club)
    factories.enter(score_list, factories.game(2), factories.PASSED)
    return score_list


@pytest.fixture(autouse=True)
def stick(settings, tmp_path, score_list):
    settings.DATA_FOLDER = tmp_path / "data"
    settings.DATA_FOLDER.mkdir()
    spare_choose(tmp_path / "stick")
    spare_update()
    yield tmp_path / "stick"
    spare_stop()
    spare_update()
    connection.cursor().execute("DROP TABLE IF EXISTS spare_log")


def line(desk):
    return desk.get("/backups/spare/line/").text


def test_every_kind_of_change_arrives_without_a_new_file(stick, score_list, desk):
    file = (stick / spare_file.NAME).stat().st_ino
    correction = factories.game(2, "grand")
    hand_enter(score_list=score_list, number=1, data=correction, replaces=1, author=factories.DESK)
    Person.objects.update(first_name='Łukasz "🂡"')
    logo_set(club=Club.objects.get(), picture=picture())
    for key in "ab":
        Counter.objects.create(key=key, count=ord(key), expires_at="2030-01-01T00:00Z")
    spare_update()
    for old, new in ("ac", "ba", "cb"):  # two rows swap their keys
        Counter.objects.filter(key=old).update(key=new)
    gone = Club.objects.create(name="Pik Ass")
    last_id = gone.pk
    gone.delete()
    spare_update()
    assert (stick / spare_file.NAME).stat().st_ino == file
    assert "up to date at" in line(desk)
    then = everything()
    factories.enter(score_list, factories.PASSED, start=3)

    call_command("restore", stick)

    assert everything() | {Restore: []} == then
    assert Club.objects.create(name="Herz Dame").pk > last_id


def test_a_stick_pulled_in_the_midst_of_a_write_holds_the_moment_before(
    stick, score_list, tmp_path, monkeypatch
):
    def apply_and_pull(live, copy, since, apply=change_log.changes_apply):
        copy.execute("PRAGMA cache_size=1")  # so that half of it is in the file already
        apply(live, copy, since)
        shutil.copytree(stick, tmp_path / "pulled")

    before = (stick / spare_file.NAME).read_bytes()
    factories.enter(score_list, factories.PASSED, start=3)
    Counter.objects.bulk_create(
        Counter(key=f"{n:0200}", expires_at="2030-01-01T00:00Z") for n in range(500)
    )
    with monkeypatch.context() as patch:
        patch.setattr(change_log, "changes_apply", apply_and_pull)
        spare_update()
    assert (tmp_path / "pulled" / spare_file.NAME).read_bytes() != before

    call_command("restore", tmp_path / "pulled")

    assert (Entry.objects.count(), Counter.objects.count()) == (2, 0)


def test_a_newer_copy_stays_even_when_the_laptop_has_overtaken_it(
    stick, score_list, desk, tmp_path
):
    spare_update()  # with the desk's session
    shutil.copytree(stick, tmp_path / "earlier")
    factories.enter(score_list, factories.PASSED, start=3)
    spare_update()
    call_command("restore", tmp_path / "earlier")
    newer = (stick / spare_file.NAME).read_bytes()
    for start in (3, 4, 5):
        spare_update()
        factories.enter(score_list, factories.PASSED, start=start)

    assert (stick / spare_file.NAME).read_bytes() == newer
    assert "holds data that this computer does not have" in line(desk)
    assert spare_make_room().read_bytes() == newer
    spare_update()
    assert spare_state().is_fresh


def test_a_strangers_copy_and_an_unreadable_one_stay(stick, desk):
    file = stick / spare_file.NAME
    with closing(sqlite3.connect(file)) as copy, copy:
        copy.execute("UPDATE spare_label SET installation = 'other', computer = 'ERNAS-PC'")
        copy.execute("UPDATE spare_log SET mark = 0")
    for content, warning in [(file.read_bytes(), "ERNAS-PC"), (b"?" * 9000, "cannot be read")]:
        file.write_bytes(content)
        spare_update()
        assert file.read_bytes() == content
        assert warning in line(desk)
    with pytest.raises(CommandError, match="damaged"):
        call_command("restore", stick)


def test_what_changed_while_nobody_took_notes_arrives_too(stick, score_list):
    spare_stop()
    spare_update()
    factories.enter(score_list, factories.PASSED, start=3)
    spare_choose(stick)
    spare_update()
    call_command("restore", stick)
    assert Entry.objects.count() == 3


def test_a_damaged_copy_of_our_own_is_written_anew(stick):
    file = stick / spare_file.NAME
    with closing(sqlite3.connect(file)) as copy:
        query = "SELECT rootpage FROM sqlite_master WHERE name = 'clubs_club'"
        (page,) = copy.execute(query).fetchone()
    with file.open("r+b") as raw:
        raw.seek(4096 * (page - 1))
        raw.write(bytes(4096))
    spare_choose(stick)
    spare_update()
    call_command("restore", stick)
    assert Club.objects.count() == 1


def test_the_operator_picks_a_stick_from_the_page(desk, tmp_path, monkeypatch):
    drive = tmp_path / "KINGSTON"
    drive.mkdir()
    plugged_in = [SimpleNamespace(mountpoint=str(drive), opts="rw,removable")]
    monkeypatch.setattr("psutil.disk_partitions", lambda **_: plugged_in)
    monkeypatch.setattr("os.path.ismount", lambda path: Path(path) == drive)
    monkeypatch.setattr(places, "_PLUGGED_IN", (str(tmp_path),))
    monkeypatch.setattr(places, "shares_the_disk", lambda _: False)
    User.objects.update(is_superuser=True)

    assert "Copy to “KINGSTON”" in desk.get("/backups/").text
    assert desk.post("/backups/spare/", {"folder": tmp_path / "gone"}).status_code == 400
    assert "Cannot use" in desk.get("/backups/spare/", {"folder": "no\0where"}).text
    desk.post("/backups/spare/", {"folder": drive})
    spare_update()
    assert str(drive / "Skatwerk" / spare_file.NAME) in desk.get("/backups/restore/").text

    shutil.rmtree(drive / "Skatwerk")  # another stick under the same name
    spare_update()
    assert not list(drive.iterdir())
    assert "Plug the stick in again" in line(desk)
