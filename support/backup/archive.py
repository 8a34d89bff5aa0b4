"""The file format. It is a promise: every later release reads what this one writes.

A ZIP archive of `manifest.json` and, per table, one JSON array per row.
See docs/operators/backups.md.
"""

import json
import zlib
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from pathlib import Path
from typing import IO, Any
from uuid import UUID
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from django.db.models import BinaryField, Field, JSONField
from django.utils.duration import duration_iso_string

from skatcore.errors import UnreadableError

FORMAT = 1
MANIFEST = "manifest.json"
EXTENSION = "skatwerk"

Migration = tuple[str, str]  # app and name
Row = Sequence[Any]


def _as_text(value: object) -> str:
    match value:
        case date() | time():
            return value.isoformat()
        case timedelta():
            return duration_iso_string(value)
        case Decimal() | UUID():
            return str(value)
        case bytes() | memoryview():
            return b64encode(value).decode()
    raise TypeError(f"The backup format has no place for {type(value)}")


_encode = json.JSONEncoder(default=_as_text, separators=(",", ":")).encode


def as_lines(rows: Sequence[Row]) -> bytes:
    return "".join(f"{_encode(row)}\n" for row in rows).encode()


def decoder(field: Field[Any, Any]) -> Callable[[Any], Any]:
    """From a value in the file, other than null, to the field's own."""
    if isinstance(field, JSONField):
        return lambda value: value
    return b64decode if isinstance(field, BinaryField) else field.to_python


def _member(table: str) -> str:
    return f"tables/{table}.jsonl"


class Writer:
    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        self.tables: dict[str, dict[str, Any]] = {}

    def add(self, table: str, columns: list[str], batches: Iterable[tuple[bytes, int]]) -> None:
        """Each batch is some whole lines, and their number."""
        count = 0
        with self._archive.open(_member(table), "w", force_zip64=True) as member:
            for lines, rows in batches:
                member.write(lines)
                count += rows
        self.tables[table] = {"columns": columns, "rows": count}


@contextmanager
def writing(file: IO[bytes], migrations: Iterable[Migration], now: datetime) -> Iterator[Writer]:
    with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as archive:  # fast, and little larger
        writer = Writer(archive)
        yield writer
        # Last, so that a file which was cut short is never taken for a backup.
        manifest = {
            "skatwerk_backup": FORMAT,
            "made_at": now.isoformat(),
            "migrations": sorted(migrations),
            "tables": writer.tables,
        }
        archive.writestr(MANIFEST, json.dumps(manifest, indent=1))


@dataclass(frozen=True)
class Backup:
    archive: ZipFile
    made_at: datetime
    migrations: frozenset[Migration]
    columns: dict[str, list[str]]  # by table

    def rows(self, table: str) -> Iterator[Row]:
        with self.archive.open(_member(table)) as member:
            yield from map(json.loads, member)


def damaged(reason: object) -> UnreadableError:
    return UnreadableError(
        "This file is damaged, or is no Skatwerk backup (%(reason)s).", reason=reason
    )


def too_new() -> UnreadableError:
    return UnreadableError("This backup comes from a newer Skatwerk. Update this one first.")


@contextmanager
def reading(path: Path) -> Iterator[Backup]:
    """Only once every checksum and every count of rows has been found right."""
    with path.open("rb") as file:
        with _as_damage():
            backup = _checked(ZipFile(file))
        yield backup


def made_at(path: Path) -> datetime:
    """At a glance, without checking the rest."""
    with path.open("rb") as file, _as_damage():
        return datetime.fromisoformat(json.loads(ZipFile(file).read(MANIFEST))["made_at"])


@contextmanager
def _as_damage() -> Iterator[None]:
    try:
        yield
    except UnreadableError:
        raise
    # What zipfile raises depends on the byte that is wrong.
    except (BadZipFile, zlib.error, EOFError, OSError, RuntimeError) as error:
        raise damaged(error) from error
    except (KeyError, TypeError, ValueError, AttributeError) as error:
        raise damaged(repr(error)) from error


def _checked(archive: ZipFile) -> Backup:
    manifest = json.loads(archive.read(MANIFEST))
    if manifest["skatwerk_backup"] > FORMAT:
        raise too_new()
    for table, listed in manifest["tables"].items():
        with archive.open(_member(table)) as member:
            if sum(1 for _line in member) != listed["rows"]:
                raise damaged(_member(table))
    return Backup(
        archive,
        datetime.fromisoformat(manifest["made_at"]),
        frozenset((app, name) for app, name in manifest["migrations"]),
        {table: list(listed["columns"]) for table, listed in manifest["tables"].items()},
    )
