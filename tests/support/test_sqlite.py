import sqlite3

import pytest
from django.core.exceptions import ImproperlyConfigured

from support.sqlite.base import DatabaseWrapper


def connect(monkeypatch, file, version):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", version)
    monkeypatch.setattr(sqlite3, "sqlite_version", ".".join(map(str, version)))
    database = DatabaseWrapper({"NAME": file, "OPTIONS": {}})
    database.get_new_connection(database.get_connection_params()).close()


def test_an_old_sqlite_is_explained_before_the_database_is_touched(monkeypatch, tmp_path):
    with pytest.raises(ImproperlyConfigured, match=r"SQLite 3\.35 or newer.* has 3\.34\.1"):
        connect(monkeypatch, tmp_path / "data", (3, 34, 1))
    assert not (tmp_path / "data").exists()


def test_the_oldest_sqlite_that_will_do_is_used(monkeypatch, tmp_path):
    connect(monkeypatch, tmp_path / "data", (3, 35, 0))
    assert (tmp_path / "data").exists()
