"""SQLite with one writer at a time per process.

Left alone, SQLite makes competing writers sleep and poll, which starves some of them, and
before 3.51.3 it has a race between writers in WAL mode.
"""

import sqlite3
import threading
from collections.abc import Callable
from typing import Any
from weakref import WeakSet

from django.core.exceptions import ImproperlyConfigured
from django.db import OperationalError
from django.db.backends.sqlite3 import base

OLDEST_VERSION = (3, 35)  # the first with RETURNING

_write_lock = threading.Lock()
_wrappers: "WeakSet[DatabaseWrapper]" = WeakSet()


def close_every_connection() -> None:
    """Those of all threads, once they are idle for good. Windows replaces no file that is open."""
    for wrapper in list(_wrappers):
        if wrapper.connection:
            wrapper.connection.close()


class DatabaseWrapper(base.DatabaseWrapper):
    _holds_lock = False

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.execute_wrappers.append(self._execute_in_turn)
        _wrappers.add(self)

    def get_new_connection(self, conn_params: dict[str, Any]) -> sqlite3.Connection:
        if sqlite3.sqlite_version_info < OLDEST_VERSION:
            raise ImproperlyConfigured(
                f"Skatwerk needs SQLite {'.'.join(map(str, OLDEST_VERSION))} or newer, but this "
                f"Python has {sqlite3.sqlite_version}. Install a newer Python (on Linux, a newer "
                "SQLite), delete the folder .venv and start again."
            )
        connection: sqlite3.Connection = super().get_new_connection(conn_params)
        return connection

    def _execute_in_turn(self, execute: Callable[..., Any], sql: str, *args: Any) -> Any:
        if self._holds_lock or sql.startswith("SELECT"):
            return execute(sql, *args)
        if not _write_lock.acquire(timeout=self.settings_dict["OPTIONS"]["timeout"]):
            raise OperationalError("database is locked")
        self._holds_lock = True
        try:
            return execute(sql, *args)
        finally:
            self._release_outside_transaction()

    def _release_outside_transaction(self) -> None:
        if self._holds_lock and not (self.connection and self.connection.in_transaction):
            self._holds_lock = False
            _write_lock.release()

    def commit(self) -> None:
        try:
            super().commit()
        finally:
            self._release_outside_transaction()

    def rollback(self) -> None:
        try:
            super().rollback()
        finally:
            self._release_outside_transaction()

    def close(self) -> None:
        try:
            super().close()
        finally:
            if self._holds_lock:
                self._holds_lock = False
                _write_lock.release()
