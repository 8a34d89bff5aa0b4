"""The backups that Skatwerk makes by itself, in the data folder."""

import logging
import re
import shutil
import threading
import time
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from django.conf import settings
from django.db import DatabaseError, connection, transaction
from django.db.models import TextChoices
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from support.backup.archive import EXTENSION
from support.backup.dump import UNFINISHED, StoppedError, backup_save
from support.queue import enqueue
from support.tokens import new_token

logger = logging.getLogger(__name__)

SNAPSHOT_TASK = "support.snapshot"
NEWEST_KEPT, MONTHS_KEPT = 20, 12
RETRY_SECONDS = 60
# In UTC, so that the names stay in order when the clocks go back.
STAMP = "%Y-%m-%d-%H%M%S%z"


class Reason(TextChoices):
    SERIES = "after-series", _("after a series")
    MIGRATION = "before-update", _("before an update")
    RESTORE = "before-restore", _("before a restore")


_NAME = re.compile(rf"(\d{{4}}-\d\d-\d\d-\d{{6}}Z)-({'|'.join(Reason.values)})\.{EXTENSION}")


class Snapshot(NamedTuple):
    made_at: datetime
    reason: Reason
    path: Path


@dataclass
class LastAttempt:
    failure: str = ""
    retry_at: float = 0


last_attempt = LastAttempt()
process_ends = threading.Event()


def takes_snapshots() -> bool:
    """A server's processes share no folder, so its operator schedules `skatwerk backup`."""
    return connection.vendor == "sqlite"


def snapshot_folder() -> Path:
    return Path(settings.DATA_FOLDER, "snapshots")


def snapshots() -> list[Snapshot]:
    """The newest first. A file under any other name is someone's own, and is left alone."""
    found = [
        Snapshot(datetime.strptime(name[1], STAMP).astimezone(UTC), Reason(name[2]), path)
        for path in snapshot_folder().glob("*")
        if (name := _NAME.fullmatch(path.name))
    ]
    return sorted(found, reverse=True)


def snapshot_path(reason: Reason) -> Path:
    snapshot_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
    stamp = timezone.now().strftime(STAMP.replace("%z", "Z"))
    return snapshot_folder() / f"{stamp}-{reason.value}.{EXTENSION}"


def snapshot_take(reason: Reason) -> Path:
    path = snapshot_path(reason)
    backup_save(path, unless=process_ends)
    if reason != Reason.RESTORE:
        # Never the one just taken, even if a wrong clock makes it look old.
        for old in _outdated([each for each in snapshots() if each.reason == reason]):
            if old.path != path:
                old.path.unlink(missing_ok=True)
    return path


def snapshot_order() -> None:
    """After the commit. A file remembers it, should the process end first."""
    if takes_snapshots():
        transaction.on_commit(lambda: _owed().write_text(new_token()), robust=True)
        enqueue(SNAPSHOT_TASK, slow=True)


def snapshot_deliver() -> None:
    try:
        order = _owed().read_text() if _owed().exists() else None
        snapshot_take(Reason.SERIES)
        # Unless another series has been finished meanwhile.
        if order is not None and order == _owed().read_text():
            _owed().unlink()
        last_attempt.failure = ""
    except StoppedError:
        pass
    except (OSError, DatabaseError) as error:
        last_attempt.failure = getattr(error, "strerror", None) or str(error)
        last_attempt.retry_at = time.monotonic() + RETRY_SECONDS
        logger.error("The snapshot failed: %s", error)


def snapshot_make_up(*, only_failed: bool = False) -> None:
    has_failed = last_attempt.failure and time.monotonic() > last_attempt.retry_at
    if has_failed or (not only_failed and _owed().exists()):
        last_attempt.retry_at = time.monotonic() + RETRY_SECONDS
        enqueue(SNAPSHOT_TASK, slow=True)


def leftovers_clear() -> None:
    """Of whatever was interrupted. For the start, when nothing else is at work in the folder."""
    for folder in (Path(settings.DATA_FOLDER), snapshot_folder()):
        for leftover in folder.glob(f"{UNFINISHED}*"):
            shutil.rmtree(leftover, ignore_errors=True)


def _owed() -> Path:
    return Path(settings.DATA_FOLDER, "snapshot-owed")


def _outdated(newest_first: Sequence[Snapshot]) -> list[Snapshot]:
    last_of_month: dict[tuple[int, int], Snapshot] = {}
    for each in newest_first:
        last_of_month.setdefault((each.made_at.year, each.made_at.month), each)
    monthly = list(last_of_month.values())[:MONTHS_KEPT]
    return [each for each in newest_first[NEWEST_KEPT:] if each not in monthly]
