"""From whatever the data folder holds to a database that can be served, or to the way back."""

import os
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

from django.core.management import call_command
from django.db import DatabaseError
from django.db.models import F

from skatcore.errors import RuleError
from support.backup.damage import check_at_start, condition
from support.backup.restart import restart
from support.backup.restore import database_set_aside, restore_under_lock
from support.backup.snapshots import leftovers_clear, takes_snapshots
from support.backup.spare import spare_load
from support.models import Installation
from support.refusals import message_of, refusing_os_errors
from support.sqlite.base import close_every_connection


def database_prepare(*, restore: Path | None, start_empty: bool) -> None:
    """The caller holds the data folder's lock."""
    if restore:
        _restore(restore)
    if takes_snapshots():
        leftovers_clear()
        spare_load()
        if start_empty:
            database_set_aside()
        else:
            check_at_start()
    if condition.is_unusable:
        return
    try:
        call_command("migrate", verbosity=0)
        # A database that can only be read must fail here, and not at the first hand.
        Installation.objects.update(allow_phones=F("allow_phones"))
    except DatabaseError:
        if not condition.flaw:
            raise
        condition.is_unusable = True


def _restore(source: Path) -> None:
    """If it fails, the server comes back with what it had, and its page says why."""
    print("Restoring. Please leave this window open.", flush=True)
    try:
        with refusing_os_errors(source):
            restart.reaches = restore_under_lock(source).made_at
    except RuleError as error:
        restart.failure = error
        print(f"Nothing was restored: {message_of(error)}", file=sys.stderr)


def serve_anew(arguments: list[str]) -> NoReturn:
    close_every_connection()
    command = [sys.executable, "-m", "skatwerk", "serve", *arguments]
    if sys.platform != "win32":
        os.execv(sys.executable, command)
    # There, exec would hand the console back while the server still runs in it.
    server = subprocess.Popen(command)
    try:
        sys.exit(server.wait())
    except KeyboardInterrupt:  # which has reached the server too
        sys.exit(server.wait())
