"""Keeping the spare copy current, in a thread of its own: no request waits for a stick."""

import logging
import os
import sqlite3
import threading
import time
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from django.conf import settings
from django.db import DatabaseError, connection
from django.utils import timezone

from skatcore.errors import IllegalError
from support.backup import change_log, spare_file
from support.backup.snapshots import takes_snapshots
from support.backup.spare_file import Label, OccupiedError
from support.backup.sqlite_files import damage_in, is_damage

logger = logging.getLogger(__name__)

PAUSE_SECONDS, STALE_SECONDS = 2, 10
# A whole copy that failed, say on a full stick, is not worth trying every moment.
RETRY_SECONDS = 30


@dataclass
class Spare:
    """What is known of the copy in one folder."""

    folder: Path
    current_at: datetime | None = None
    is_writing: bool = False
    is_missing: bool = False
    failure: str = ""
    occupied: OccupiedError | None = None
    # By the monotonic clock, which nobody sets.
    fresh_until: float = 0
    retry_at: float = 0
    is_checked: bool = False

    @property
    def file(self) -> Path:
        return self.folder / spare_file.NAME

    @property
    def is_fresh(self) -> bool:
        has_trouble = self.is_missing or self.failure or self.occupied
        return not has_trouble and time.monotonic() < self.fresh_until

    @property
    def is_beginning(self) -> bool:
        has_trouble = self.is_missing or self.failure or self.occupied
        return self.is_writing or not (has_trouble or self.current_at)

    @property
    def found(self) -> Label | None:
        return self.occupied.label if self.occupied else None

    def has_lost_its_folder(self) -> bool:
        return not os.path.isdir(self.folder)  # noqa: PTH112  (Path's raises for a dying stick)


_spare: Spare | None = None
_at_the_file = threading.Lock()


def spare_state() -> Spare | None:
    """Asks neither the database nor the stick."""
    return _spare


def spare_load() -> None:
    global _spare
    chosen = _setting().read_text("utf-8") if _setting().exists() else ""
    _spare = Spare(Path(chosen)) if chosen else None


def spare_choose(folder: Path) -> None:
    """From now on, also after a restart. The folder is never made again by itself: where it
    lacks, the stick is out, or someone else's has taken its letter."""
    if not takes_snapshots():
        raise IllegalError("A spare copy needs SQLite. Replicate PostgreSQL by its own means.")
    folder = folder.absolute()
    if folder.resolve().is_relative_to(Path(settings.DATA_FOLDER).resolve()):
        raise IllegalError("The spare copy cannot lie in Skatwerk's own data folder.")
    if os.path.ismount(folder) and not (folder / spare_file.NAME).exists():
        folder /= spare_file.SUBFOLDER
    elif present := spare_file.spare_in(folder):
        folder = present.parent
    folder.mkdir(parents=True, exist_ok=True)
    _setting().write_text(str(folder), "utf-8")
    spare_load()


def spare_stop() -> None:
    _setting().unlink(missing_ok=True)
    spare_load()


def spare_make_room() -> Path:
    """Keep what occupies the folder under another name, so that our own copy can begin."""
    spare = _spare
    if not (spare and spare.occupied and _at_the_file.acquire(timeout=STALE_SECONDS)):
        raise IllegalError("That has changed meanwhile. Please look again.")
    try:
        kept = spare_file.spare_set_aside(spare.file)
        spare_load()
    finally:
        _at_the_file.release()
    return kept


def spare_keep_until(ending: threading.Event) -> None:
    while True:
        is_last = ending.is_set()
        try:
            spare_update()
        except Exception:
            logger.exception("The spare copy failed; it will be tried again")
        if is_last:
            connection.close()
            return
        ending.wait(PAUSE_SECONDS)


def spare_update() -> None:
    with _at_the_file:
        if not (spare := _spare):
            change_log.log_stop()
            return
        failure, occupied = "", None
        try:
            change_log.log_start()
            spare.is_missing = spare.has_lost_its_folder()
            if spare.is_missing:
                spare.retry_at = 0
            elif time.monotonic() < spare.retry_at:
                return
            else:
                _update(spare)
        except OccupiedError as error:
            occupied = error
        except (OSError, sqlite3.Error, DatabaseError) as error:
            failure = getattr(error, "strerror", None) or str(error)
            spare.is_missing = spare.has_lost_its_folder()
            if spare.is_missing:
                spare.retry_at = 0
        if failure and failure != spare.failure:
            logger.warning("The spare copy in %s failed: %s", spare.folder, failure)
        if occupied and not spare.occupied:
            logger.warning("%s holds other data and stays as it is. See Backups.", spare.file)
        spare.failure, spare.occupied = failure, occupied
        spare.is_checked &= spare.is_fresh


def _update(spare: Spare) -> None:
    try:
        is_whole = _catch_up(spare)
    except sqlite3.DatabaseError as error:
        if not is_damage(error):
            raise
        is_whole = False
    # Once for each time that the stick comes back.
    if is_whole and not spare.is_checked:
        is_whole = not damage_in(spare.file)
    if not is_whole:
        _write_anew(spare)
        _catch_up(spare)
    spare.is_checked = True


def _catch_up(spare: Spare) -> bool:
    began, began_at = time.monotonic(), timezone.now()
    if copied := spare_file.spare_catch_up(spare.file):
        spare.current_at, spare.fresh_until = began_at, began + STALE_SECONDS
        change_log.log_shorten(copied)
    return bool(copied)


def _write_anew(spare: Spare) -> None:
    spare.is_writing, spare.fresh_until = True, 0
    try:
        spare_file.spare_write(spare.file)
    except (OSError, sqlite3.Error):
        spare.retry_at = time.monotonic() + RETRY_SECONDS
        raise
    finally:
        spare.is_writing = False


def _setting() -> Path:
    """Not in the database: it belongs to this computer, and is needed when that is ruined."""
    return Path(settings.DATA_FOLDER, "spare-folder")
