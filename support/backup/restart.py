"""A restore that a page has asked for. The server starts anew for it, because threads hold the
database open and caches remember what it held."""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from skatcore.errors import IllegalError, RuleError

# For the page that says "Please wait" to arrive.
GRACE_SECONDS = 1.5


@dataclass
class Restart:
    # Set by a server that has its database to itself.
    stop_server: Callable[[], None] | None = None
    # What the next process is to be started with.
    arguments: list[str] | None = None
    # What came of it, in that process.
    reaches: datetime | None = None
    failure: RuleError | None = None


restart = Restart()
_ordering = threading.Lock()


def restore_order(source: Path | None) -> None:
    """Without a source, an empty database takes the place of an unusable one."""
    arguments = [f"--restore={source}"] if source else ["--start-empty"]
    with _ordering:
        if not restart.stop_server:
            raise IllegalError("The database is in use. Stop Skatwerk and its workers first.")
        if restart.arguments not in (None, arguments):
            raise IllegalError("Another restore has just begun.")
        restart.arguments = arguments
        threading.Timer(GRACE_SECONDS, restart.stop_server).start()
