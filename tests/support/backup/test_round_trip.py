"""Through the commands, on whichever database the tests run on."""

import json
import threading
import zipfile
from datetime import date

import pytest
from django.apps import apps
from django.contrib.auth.models import Permission
from django.core.management import CommandError, call_command
from django.db import connection, connections
from django.utils import timezone

from clubs.models import Club, Person
from clubs.services.logo import logo_set
from support.backup import archive
from support.backup.restore import data_folder_lock
from support.backup.snapshots import snapshots
from support.models import Restore
from tests import factories
from tests.clubs.test_logo import picture
from tournaments.lists.services.hands import hand_enter
from tournaments.models import Entry
from tournaments.money.book.services import entry_reverse

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture(autouse=True)
def own_data_folder(settings, tmp_path):
    settings.DATA_FOLDER = tmp_path


@pytest.fixture
def score_list(club):
    score_list = factories.make_list(club)
    factories.enter(score_list, factories.game(2), factories.PASSED)
    return score_list


@pytest.fixture
def file(score_list, tmp_path):
    call_command("backup", tmp_path / "all.skatwerk")
    return tmp_path / "all.skatwerk"


def everything():
    models = apps.get_models(include_auto_created=True)
    return {model: list(model._base_manager.order_by("pk").values()) for model in models}


def rewrite(file, change):
    with zipfile.ZipFile(file) as old:
        members = {name: old.read(name) for name in old.namelist()}
    manifest = json.loads(members["manifest.json"])
    change(manifest, members)
    with zipfile.ZipFile(file, "w") as new:
        for name, content in (members | {"manifest.json": json.dumps(manifest)}).items():
            new.writestr(name, content)


def test_a_restore_brings_back_every_row_and_keeps_what_it_replaces(club, score_list, tmp_path):
    correction = factories.game(2, "grand")
    hand_enter(score_list=score_list, number=1, data=correction, replaces=1, author=factories.DESK)
    Person.objects.update(first_name='Łukasz\u2028"🂡"\n', birth_date=date(1948, 2, 29))
    factories.admin_of(club).user_permissions.add(Permission.objects.first())
    entry_reverse(entry=club.cash_entries.create(kind="expense", day=date(2025, 1, 1), cents=-1))
    logo_set(club=club, picture=picture())
    then = everything()
    began = timezone.now()
    call_command("backup", tmp_path / "then")
    lost_at = timezone.now()
    factories.enter(score_list, factories.PASSED, start=3)

    call_command("restore", tmp_path / "then")

    (mark,) = Restore.objects.all()
    assert began < mark.reaches < lost_at < mark.restored_at
    assert everything() | {Restore: []} == then
    assert factories.make_club("Pik Ass").pk > club.pk
    (copy,) = snapshots()
    with archive.reading(copy.path) as replaced:
        assert len(list(replaced.rows("tournaments.entry"))) == 4


def test_a_hand_entered_during_a_backup_does_not_wait_and_is_wholly_left_out(
    score_list, tmp_path, monkeypatch
):
    def enter():
        factories.enter(score_list, factories.game(4), start=3)
        connections.close_all()

    def add_then_enter(writer, table, *rest, add=archive.Writer.add):
        add(writer, table, *rest)
        if table == "tournaments.entry":  # the seats' totals are still to be read
            phone = threading.Thread(target=enter)
            phone.start()
            phone.join()

    monkeypatch.setattr(archive.Writer, "add", add_then_enter)
    call_command("backup", tmp_path / "during")

    assert Entry.objects.count() == 3
    with archive.reading(tmp_path / "during") as backup:
        points = backup.columns["tournaments.occupant"].index("points")
        assert [row[points] for row in backup.rows("tournaments.occupant")] == [0, 36, 0, 0]
        assert len(list(backup.rows("tournaments.entry"))) == 2


def without_a_row(manifest, members):
    members["tables/tournaments.entry.jsonl"] = b""


def without_the_club(manifest, members):
    members["tables/clubs.club.jsonl"] = b""
    manifest["tables"]["clubs.club"]["rows"] = 0


def test_a_damaged_or_newer_file_is_refused_and_changes_nothing(file):
    sound = file.read_bytes()
    factories.make_club("Pik Ass")
    before = everything()

    def refused(why):
        with pytest.raises(CommandError, match=why):
            call_command("restore", file)
        assert everything() == before
        file.write_bytes(sound)

    at = sound.index(b"tables/tournaments.entry.jsonl") + 70
    for content in (b"", b"Name;Club", sound[:-30], sound[:at] + b"????" + sound[at + 4 :]):
        file.write_bytes(content)
        refused("damaged")
    for change, why in [
        (without_a_row, "damaged.*tournaments.entry"),
        (without_the_club, "damaged.*foreign key"),
        (lambda manifest, _: manifest["tables"].pop("clubs.member"), "damaged.*clubs.member"),
        (lambda manifest, _: manifest.update(skatwerk_backup=2), "newer Skatwerk"),
        (lambda manifest, _: manifest["migrations"].append(["clubs", "9999"]), "newer Skatwerk"),
    ]:
        rewrite(file, change)
        refused(why)
    file.unlink()
    refused("No such file")


def test_a_database_in_use_is_not_replaced(file):
    factories.make_club("Pik Ass")
    other = connection.copy()
    other.ensure_connection()
    with data_folder_lock(), pytest.raises(CommandError, match="Stop Skatwerk"):
        call_command("restore", file)
    other.close()
    assert Club.objects.count() == 2


def test_a_backup_overwrites_only_a_backup(file, tmp_path):
    call_command("backup", file)
    (tmp_path / "minutes.txt").write_text("Annual meeting")
    with pytest.raises(CommandError, match="is no backup"):
        call_command("backup", tmp_path / "minutes.txt")
    with pytest.raises(CommandError, match="no folder"):
        call_command("backup", tmp_path / "stick" / "all")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["all.skatwerk", "minutes.txt"]
