"""SQLite files, reached past Django: such a connection takes no write lock and keeps no cache."""

import sqlite3
from contextlib import closing
from pathlib import Path

from django.db import connection

HEADER = b"SQLite format 3\0"


def live_file() -> Path:
    return Path(connection.settings_dict["NAME"])


def opened(file: Path) -> closing[sqlite3.Connection]:
    """Never creates the file. For writing too, so that SQLite can undo half a transaction."""
    address = file.absolute().as_uri()
    if not address.startswith("file:///"):  # a Windows share: SQLite wants its server in the path
        address = address.replace("file://", "file:////", 1)
    return closing(sqlite3.connect(f"{address}?mode=rw", uri=True, isolation_level=None))


def database_copy(source: sqlite3.Connection, new_file: Path) -> None:
    new_file.touch(mode=0o600)
    with opened(new_file) as copy:
        copy.execute("PRAGMA synchronous=OFF")
        source.backup(copy)


def is_damage(error: BaseException) -> bool:
    """As opposed to a database that is busy, full or out of reach."""
    code = getattr(error.__cause__ or error, "sqlite_errorcode", 0) & 0xFF
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def damage_in(file: Path) -> str:
    """SQLite's own words for the first flaw. Empty if there is none."""
    try:
        with opened(file) as database:
            verdict: str = database.execute("PRAGMA quick_check(1)").fetchone()[0]
    except sqlite3.DatabaseError as error:
        if not is_damage(error):
            raise
        return str(error)
    return "" if verdict == "ok" else verdict.splitlines()[-1]


def quoted(name: str) -> str:
    return '"{}"'.format(name.replace('"', '""'))
