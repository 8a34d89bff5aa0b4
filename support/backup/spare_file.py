"""The spare copy: an SQLite database that follows the live one, a transaction at a time.

So SQLite's journal makes it whole again after a pulled stick, and since rows are copied and not
pages, damage does not spread to it. It is open only for moments, so that a stick can be ejected.
"""

import os
import platform
import shutil
import sqlite3
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from django.utils import timezone
from django.utils.crypto import salted_hmac

from support.backup import archive, change_log
from support.backup.change_log import LOG, Note
from support.backup.dump import UNFINISHED
from support.backup.sqlite_files import (
    damage_in,
    database_copy,
    is_damage,
    live_file,
    opened,
    quoted,
)

NAME = "skatwerk-spare.sqlite3"
# Where the copy lies on a drive that was chosen as a whole.
SUBFOLDER = "Skatwerk"
LABEL = "spare_label"


class Label(NamedTuple):
    reaches: datetime
    computer: str
    installation: str
    note: Note

    @property
    def is_ours(self) -> bool:
        return self.installation == _installation()


class OccupiedError(Exception):
    """The file holds something that the live database does not. No label: it is unreadable."""

    def __init__(self, label: Label | None) -> None:
        self.label = label


def spare_in(folder: Path) -> Path | None:
    return next(filter(Path.is_file, [folder / NAME, folder / SUBFOLDER / NAME]), None)


def label_of(file: Path) -> Label | None:
    """None if this is no spare copy, or a ruined one."""
    with opened(file) as copy:
        return _label(copy)


def spare_catch_up(file: Path) -> Note | None:
    """Copy the rows that have changed. None if it takes `spare_write` instead."""
    if not file.exists():
        return None
    with opened(live_file()) as live, opened(file) as copy:
        live.execute("BEGIN")
        newest, now = change_log.last_note(live), timezone.now()
        since = _require_contained(copy, live)
        if change_log.ANYTHING in change_log.changed_tables(live, since):
            return None
        if _layout(live) != _layout(copy):
            return None
        if since != newest:
            # A journal that stays spares the stick's directory, the frailest part of FAT.
            copy.executescript(
                "PRAGMA journal_mode=PERSIST; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON; "
                "PRAGMA foreign_keys=OFF; BEGIN IMMEDIATE"
            )
            change_log.changes_apply(live, copy, _require_contained(copy, live))
            _label_write(copy, now)
            copy.execute("COMMIT")
        return newest


def spare_write(file: Path) -> None:
    """All of it. The copy before stays until this one is whole, and known to be sound."""
    arriving = file.with_suffix(".unfinished")
    with TemporaryDirectory(prefix=UNFINISHED, dir=live_file().parent) as folder:
        prepared = Path(folder, NAME)
        _prepare(prepared)
        try:
            arriving.touch(mode=0o600)
            with prepared.open("rb") as source, arriving.open("wb") as target:
                shutil.copyfileobj(source, target, 1024 * 1024)
                target.flush()
                os.fsync(target.fileno())
            if file.exists():
                with opened(live_file()) as live, opened(file) as copy:
                    _require_contained(copy, live)
            _journal(file).unlink(missing_ok=True)
            arriving.replace(file)
        finally:
            arriving.unlink(missing_ok=True)


def spare_set_aside(file: Path) -> Path:
    """Under a name of its own, from which it can still be restored."""
    kept = file.with_stem(f"{file.stem}-until-{timezone.localtime():%Y-%m-%d-%H%M%S}")
    if _journal(file).exists():
        shutil.copyfile(_journal(file), _journal(kept))
    file.rename(kept)
    return kept


def spare_fetch(file: Path, new_file: Path) -> None:
    """Make a database of it again."""
    try:
        with opened(file) as copy:
            database_copy(copy, new_file)
        if flaw := damage_in(new_file):
            raise archive.damaged(flaw)
        with opened(new_file) as database:
            database.execute(f"DROP TABLE {LABEL}")
    except sqlite3.Error as error:
        raise archive.damaged(error) from error


def _prepare(file: Path) -> None:
    with opened(live_file()) as live:
        now = timezone.now()
        database_copy(live, file)
    if flaw := damage_in(file):
        raise sqlite3.DatabaseError(flaw)
    with opened(file) as copy:
        copy.executescript("PRAGMA synchronous=OFF; PRAGMA journal_mode=DELETE; BEGIN")
        for name in change_log.triggers(copy):
            copy.execute(f"DROP TRIGGER {quoted(name)}")
        for table in change_log.LEFT_OUT_TABLES:
            copy.execute(f"DELETE FROM {table}")
        copy.execute(f"DELETE FROM {LOG} WHERE number < (SELECT max(number) FROM {LOG})")
        copy.execute(f"CREATE TABLE {LABEL} (reaches, computer, installation)")
        _label_write(copy, now)
        copy.execute("COMMIT")


def _require_contained(copy: sqlite3.Connection, live: sqlite3.Connection) -> Note:
    label = _label(copy)
    if not (label and change_log.has_note(live, label.note)):
        raise OccupiedError(label)
    return label.note


def _label(copy: sqlite3.Connection) -> Label | None:
    try:
        if not copy.execute("SELECT 1 FROM sqlite_master WHERE name = ?", [LABEL]).fetchone():
            return None
        reaches, computer, installation = copy.execute(f"SELECT * FROM {LABEL}").fetchone()
        note = change_log.last_note(copy)
    except sqlite3.DatabaseError as error:
        if is_damage(error):
            return None
        raise
    return Label(datetime.fromisoformat(reaches), computer, installation, note)


def _label_write(copy: sqlite3.Connection, reaches: datetime) -> None:
    label = reaches.isoformat(), platform.node(), _installation()
    copy.execute(f"DELETE FROM {LABEL}")
    copy.execute(f"INSERT INTO {LABEL} VALUES (?, ?, ?)", label)


def _installation() -> str:
    """Each has a secret key of its own, which no restore changes."""
    return salted_hmac("spare copy", "installation", algorithm="sha256").hexdigest()


def _layout(database: sqlite3.Connection) -> set[str]:
    query = "SELECT sql FROM sqlite_master WHERE type != 'trigger' AND name != ?"
    return {sql for (sql,) in database.execute(query, [LABEL])}


def _journal(file: Path) -> Path:
    return file.with_name(f"{file.name}-journal")
