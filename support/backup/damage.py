"""Noticing that the laptop's database is damaged or gone."""

import logging
import sqlite3
import threading
import time
from dataclasses import dataclass

from support.backup.snapshots import snapshot_make_up, snapshots
from support.backup.spare import spare_state
from support.backup.sqlite_files import damage_in, live_file, opened
from support.tokens import new_token

logger = logging.getLogger(__name__)

# A check reads everything, so the pause grows with the time that it takes.
SHORTEST_PAUSE_SECONDS, PAUSE_PER_SECOND = 10, 200


@dataclass
class Condition:
    flaw: str = ""
    # Then nothing is served but the way back.
    is_unusable: bool = False
    # Stands in for the operator's account, which may be among what is damaged.
    rescue_token: str = ""


condition = Condition()


def damage_note(flaw: str) -> None:
    """It stays noted until a restore, which starts a new process."""
    if flaw and not condition.flaw:
        condition.flaw, condition.rescue_token = flaw, new_token()
        logger.error("The database is damaged (%s). Restore a copy under Backups.", flaw)


def check_at_start() -> None:
    file = live_file()
    has_content = file.exists() and file.stat().st_size > 0
    if has_content:
        damage_note(damage_in(file))
    has_had_data = snapshots() or spare_state()
    if has_had_data and not condition.flaw and not (has_content and _has_tables()):
        damage_note("database is empty")
        condition.is_unusable = True


def watch_until(ending: threading.Event) -> None:
    pause: float = SHORTEST_PAUSE_SECONDS
    snapshot_make_up()
    while not ending.wait(pause) and not condition.flaw:
        began = time.monotonic()
        try:
            damage_note(damage_in(live_file()))
        except sqlite3.Error as error:
            logger.warning("The database could not be checked: %s", error)
        pause = max(SHORTEST_PAUSE_SECONDS, PAUSE_PER_SECOND * (time.monotonic() - began))
        snapshot_make_up(only_failed=True)


def _has_tables() -> bool:
    with opened(live_file()) as database:
        return bool(database.execute("SELECT 1 FROM sqlite_master").fetchone())
