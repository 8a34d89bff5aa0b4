"""Which rows have changed. SQLite's triggers note it, in the transaction that changes them.

Each note has a random mark. A copy remembers its last note, and a database that has this very
note holds everything that the copy does.
"""

import sqlite3
from typing import NamedTuple

from django.db import connection, transaction

from support.backup.dump import LEFT_OUT
from support.backup.sqlite_files import quoted

LOG = "spare_log"
# In place of a table's name: there was a time in which nobody took notes.
ANYTHING = ""
# Behind the copy, so that a stick that forgot its last writes is still recognised.
NOTES_KEPT = 50_000
LEFT_OUT_TABLES = {label.replace(".", "_") for label in LEFT_OUT}
_ROWS = {"INSERT": ["NEW"], "UPDATE": ["OLD", "NEW"], "DELETE": ["OLD"]}


class Note(NamedTuple):
    number: int
    mark: int


def log_start() -> None:
    """Also after a migration, which drops the triggers of each table that it rebuilds."""
    connection.ensure_connection()
    database = connection.connection
    tables = set(_names(database, "table")) - {LOG, *LEFT_OUT_TABLES}
    present = set(triggers(database))
    missing = [
        (name, table, event)
        for table in sorted(tables)
        for event in _ROWS
        if (name := f"{LOG}_{table}_{event}") not in present
    ]
    if not missing:
        return
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute(
            f"CREATE TABLE IF NOT EXISTS {LOG} "
            "(number INTEGER PRIMARY KEY, name TEXT, place INTEGER, mark DEFAULT (random()))"
        )
        for name, table, event in missing:
            rows = " UNION ".join(f"SELECT '{table}', {row}.rowid" for row in _ROWS[event])
            cursor.execute(
                f"CREATE TRIGGER {quoted(name)} AFTER {event} ON {quoted(table)} "
                f"BEGIN INSERT INTO {LOG} (name, place) {rows}; END"
            )
        cursor.execute(f"INSERT INTO {LOG} (name) VALUES (%s)", [ANYTHING])


def log_stop() -> None:
    """The notes stay, so that the copy is recognised if it is taken up again."""
    connection.ensure_connection()
    if names := triggers(connection.connection):
        with transaction.atomic(), connection.cursor() as cursor:
            for name in names:
                cursor.execute(f"DROP TRIGGER {quoted(name)}")


def log_shorten(copied: Note) -> None:
    with connection.cursor() as cursor:
        oldest = cursor.execute(f"SELECT min(number) FROM {LOG}").fetchone()[0]
        if oldest < copied.number - NOTES_KEPT - 1000:
            cursor.execute(f"DELETE FROM {LOG} WHERE number < %s", [copied.number - NOTES_KEPT])


def triggers(database: sqlite3.Connection) -> list[str]:
    return [name for name in _names(database, "trigger") if name.startswith(LOG)]


def last_note(database: sqlite3.Connection) -> Note:
    return Note(*database.execute(f"SELECT max(number), mark FROM {LOG}").fetchone())


def has_note(database: sqlite3.Connection, note: Note) -> bool:
    query = f"SELECT 1 FROM {LOG} WHERE number = ? AND mark = ?"
    return bool(database.execute(query, note).fetchone())


def changed_tables(database: sqlite3.Connection, since: Note) -> list[str]:
    query = f"SELECT DISTINCT name FROM {LOG} WHERE number > ?"
    return [name for (name,) in database.execute(query, [since.number])]


def changes_apply(live: sqlite3.Connection, copy: sqlite3.Connection, since: Note) -> None:
    """The caller holds a transaction on each."""
    places = f"SELECT DISTINCT place FROM {LOG} WHERE number > ? AND name = ?"
    for name in changed_tables(live, since):
        table, which = quoted(name), (since.number, name)
        # All go before any comes back, or two rows that swap a unique value would collide.
        copy.executemany(f"DELETE FROM {table} WHERE rowid = ?", live.execute(places, which))
        _rows_copy(live, copy, name, f"rowid IN ({places})", which)
    for name, rows in [("sqlite_sequence", "1"), (LOG, f"number = {last_note(live).number}")]:
        copy.execute(f"DELETE FROM {name}")
        _rows_copy(live, copy, name, rows, ())


def _rows_copy(
    live: sqlite3.Connection,
    copy: sqlite3.Connection,
    table: str,
    condition: str,
    values: tuple[object, ...],
) -> None:
    stored = live.execute("SELECT name FROM pragma_table_info(?)", [table])
    names = ["rowid", *(quoted(name) for (name,) in stored)]
    columns, blanks = ", ".join(names), ", ".join("?" * len(names))
    copy.executemany(
        f"INSERT INTO {quoted(table)} ({columns}) VALUES ({blanks})",
        live.execute(f"SELECT {columns} FROM {quoted(table)} WHERE {condition}", values),
    )


def _names(database: sqlite3.Connection, kind: str) -> list[str]:
    query = "SELECT name FROM sqlite_master WHERE type = ? AND name NOT LIKE 'sqlite%'"
    return [name for (name,) in database.execute(query, [kind])]
