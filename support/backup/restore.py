"""Replacing everything stored by a backup. Until the last step, a failure changes nothing."""

import shutil
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from datetime import datetime
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import Any, NamedTuple

from django.conf import settings
from django.core.management import call_command
from django.core.management.commands import migrate
from django.db import DEFAULT_DB_ALIAS, DatabaseError, connection, connections, transaction
from django.db.migrations.recorder import MigrationRecorder
from django.db.utils import ConnectionHandler
from django.utils import timezone
from filelock import FileLock, Timeout

from skatcore.errors import IllegalError
from support.backup import archive, schema, spare_file
from support.backup.dump import UNFINISHED, backup_save
from support.backup.load import backup_load, models_of
from support.backup.snapshots import Reason, snapshot_path, snapshot_take
from support.backup.sqlite_files import HEADER, damage_in, live_file, opened
from support.models import Restore

OTHER_SESSIONS = """
    SELECT count(*) FROM pg_stat_activity
    WHERE datname = current_database() AND backend_type = 'client backend'
    AND pid <> pg_backend_pid()
"""


class Restored(NamedTuple):
    made_at: datetime
    replaced: Path | None  # the copy of what was there before, if anything was


def data_folder_lock() -> AbstractContextManager[object]:
    """Held by whoever serves or replaces the laptop's database. Raises `filelock.Timeout`."""
    return FileLock(settings.DATA_FOLDER / "server.lock").acquire(blocking=False)


def backup_restore(path: Path) -> Restored:
    """From a backup, a spare copy, or the folder of one."""
    if connection.vendor == "postgresql":
        return restore_under_lock(path)
    try:
        lock = data_folder_lock()
    except Timeout:
        raise _in_use() from None
    with lock:
        return restore_under_lock(path)


def restore_under_lock(path: Path) -> Restored:
    path = _file_at(path)
    if not _is_database(path):
        with archive.reading(path) as backup:
            load = partial(backup_load, backup, models_of(backup))
            replace = _replace_postgres if connection.vendor == "postgresql" else _replace_sqlite
            return Restored(backup.made_at, replace(load, backup.made_at))
    reaches = _spare_checked(path)
    if connection.vendor != "postgresql":
        replaced = _replace_sqlite(lambda: spare_file.spare_fetch(path, live_file()), reaches)
        return Restored(reaches, replaced)
    with _spare_as_backup(path) as file, archive.reading(file) as backup:
        load = partial(backup_load, backup, models_of(backup))
        return Restored(reaches, _replace_postgres(load, reaches))


def restore_check(path: Path) -> None:
    """Refuse what can be told beforehand, while there is a page to say it on."""
    path = _file_at(path)
    if _is_database(path):
        _spare_checked(path)
    else:
        with archive.reading(path) as backup:
            models_of(backup)


def upload_keep(chunks: Iterable[bytes]) -> Path:
    """Until the next start has restored it."""
    path = Path(mkdtemp(prefix=UNFINISHED, dir=settings.DATA_FOLDER), "upload")
    with path.open("wb") as file:
        file.writelines(chunks)
    return path


def database_set_aside() -> None:
    """Keep an unusable database among the snapshots, and leave none."""
    if live_file().exists():
        _copy_of_files(live_file())
    for suffix in ("-wal", "-shm", ""):
        Path(f"{live_file()}{suffix}").unlink(missing_ok=True)


def _file_at(path: Path) -> Path:
    if not path.is_dir():
        return path
    if file := spare_file.spare_in(path):
        return file
    raise IllegalError("There is no spare copy in %(folder)s.", folder=path)


def _is_database(path: Path) -> bool:
    # Closing any handle on the live file would drop SQLite's locks on it.
    if connection.vendor == "sqlite" and path.resolve() == live_file().resolve():
        raise archive.damaged(path.name)
    with path.open("rb") as file:
        return file.read(len(HEADER)) == HEADER


def _spare_checked(path: Path) -> datetime:
    try:
        label, flaw = spare_file.label_of(path), damage_in(path)
        if flaw or not label:
            raise archive.damaged(flaw or path.name)
        with opened(path) as copy:
            applied = set(copy.execute("SELECT app, name FROM django_migrations"))
    except sqlite3.Error as error:
        raise archive.damaged(error) from error
    if applied - schema.known_migrations():
        raise archive.too_new()
    return label.reaches


@contextmanager
def _spare_as_backup(path: Path) -> Iterator[Path]:
    with TemporaryDirectory() as folder:
        database, backup = Path(folder, "database"), Path(folder, "backup")
        spare_file.spare_fetch(path, database)
        usual = connections[DEFAULT_DB_ALIAS]
        sqlite = {DEFAULT_DB_ALIAS: {"ENGINE": "support.sqlite", "NAME": database}}
        connections[DEFAULT_DB_ALIAS] = ConnectionHandler(sqlite)[DEFAULT_DB_ALIAS]
        connection.settings_dict["OPTIONS"]["timeout"] = 20
        try:
            backup_save(backup)
        finally:
            connection.close()
            connections[DEFAULT_DB_ALIAS] = usual
        yield backup


def _in_use() -> IllegalError:
    return IllegalError("The database is in use. Stop Skatwerk and its workers first.")


def _finish(reaches: datetime) -> None:
    # Django's own command: ours would take a snapshot first.
    call_command(migrate.Command(), verbosity=0)
    Restore.objects.create(restored_at=timezone.now(), reaches=reaches)


def _copy_of_present() -> Path | None:
    return snapshot_take(Reason.RESTORE) if schema.applied_migrations() else None


def _replace_postgres(load: Callable[[], object], reaches: datetime) -> Path | None:
    with connection.cursor() as cursor:
        # Every server and worker keeps a connection open for its sweep.
        cursor.execute(OTHER_SESSIONS)
        if cursor.fetchone()[0]:
            raise _in_use()
        copy = _copy_of_present()
        present = schema.models_after(schema.applied_migrations()).values()
        with transaction.atomic():
            models: list[Any] = [*present, MigrationRecorder.Migration]
            for model in models:
                table = connection.ops.quote_name(model._meta.db_table)
                cursor.execute(f"DROP TABLE IF EXISTS {table} CASCADE")
            load()
    _finish(reaches)
    return copy


def _replace_sqlite(load: Callable[[], object], reaches: datetime) -> Path | None:
    live = live_file()
    with TemporaryDirectory(prefix=UNFINISHED, dir=live.parent) as folder:
        built = Path(folder, live.name)
        # Under the usual alias, which is where a data migration's queries go.
        _connect_to(built)
        try:
            load()
            _finish(reaches)
        finally:
            _connect_to(live)
        try:
            copy = _copy_of_present()
        except (DatabaseError, IllegalError, ValueError):
            # Damaged, or of a newer release: the very cases in which a restore is needed.
            copy = _copy_of_files(live)
        connection.close()
        for suffix in ("-wal", "-shm"):
            Path(f"{live}{suffix}").unlink(missing_ok=True)
        built.replace(live)
    return copy


def _connect_to(file: Path) -> None:
    connection.close()
    connection.settings_dict["NAME"] = str(file)


def _copy_of_files(live: Path) -> Path:
    connection.close()
    copy = snapshot_path(Reason.RESTORE).with_suffix(".sqlite3")
    for file in live.parent.glob(f"{live.name}*"):
        shutil.copy(file, f"{copy}{file.name.removeprefix(live.name)}")
    return copy
