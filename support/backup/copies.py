"""Finding what can be restored: snapshots, backups and spare copies."""

import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from django.utils.translation import gettext as _
from platformdirs import user_downloads_path

from skatcore.errors import RuleError
from support.backup import archive, spare_file
from support.backup.places import drives
from support.backup.restore import restore_check
from support.backup.snapshots import Reason, snapshots
from support.backup.spare import spare_state


class Copy(NamedTuple):
    reaches: datetime
    path: Path
    kind: str
    reason: Reason | None = None  # of a snapshot


def copies_in(folder: Path) -> list[Copy]:
    """The newest first. What is no copy, or has just been unplugged, is left out."""
    found = []
    for place in (folder, folder / spare_file.SUBFOLDER):
        with suppress(OSError):
            for file in place.glob(f"*.{archive.EXTENSION}"):
                with suppress(OSError, RuleError):
                    found.append(Copy(archive.made_at(file), file, _("Backup")))
            for file in place.glob(f"{Path(spare_file.NAME).stem}*.sqlite3"):
                with suppress(sqlite3.Error):
                    if label := spare_file.label_of(file):
                        kind = _("Spare copy from %(computer)s") % {"computer": label.computer}
                        found.append(Copy(label.reaches, file, kind))
    return sorted(found, reverse=True)


def own_copies() -> list[Copy]:
    """Those that this installation has made by itself, the newest first."""
    found = [
        Copy(each.made_at, each.path, str(each.reason.label), each.reason) for each in snapshots()
    ]
    if (spare := spare_state()) and not spare.occupied:
        with suppress(sqlite3.Error):
            if (label := spare_file.label_of(spare.file)) and label.is_ours:
                found.append(Copy(label.reaches, spare.file, _("Spare copy")))
    return sorted(found, reverse=True)


def copies_at_hand() -> list[Copy]:
    """Our own, those on any stick, and those that a browser has saved."""
    folders = [*(drive.path for drive in drives()), user_downloads_path()]
    if spare := spare_state():
        folders.append(spare.folder)
    found = [*(copy for folder in folders for copy in copies_in(folder)), *own_copies()]
    return sorted({copy.path: copy for copy in found}.values(), reverse=True)


def first_good(copies: Iterable[Copy]) -> Copy | None:
    # What a restore has replaced was not wanted, so it is never suggested.
    for copy in (each for each in copies if each.reason != Reason.RESTORE):
        with suppress(OSError, RuleError):
            restore_check(copy.path)
            return copy
    return None
