"""Making a backup while the database is in use."""

import os
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Any

from django.db import connection, transaction
from django.db.models import QuerySet
from django.utils import timezone

from skatcore.errors import IllegalError
from support.backup import archive, schema

BATCH = 100
# These expire within a day, and nothing is lost with them.
LEFT_OUT = {"support.madefile", "support.sentform"}


def backup_write(file: IO[bytes], *, rest: float = 0) -> None:
    """With `rest` seconds after each batch of rows, the process stays free for its requests."""
    migrations = schema.applied_migrations()
    if not migrations:
        raise IllegalError("This database is empty. There is nothing to back up.")
    if migrations - schema.known_migrations():
        raise IllegalError("This database was last used by a newer Skatwerk. Back it up with that.")
    models = schema.models_after(migrations)
    with one_moment(), archive.writing(file, migrations, timezone.now()) as writer:
        for label, model in sorted(models.items()):
            columns = list(schema.stored_fields(model))
            rows: QuerySet[Any] = QuerySet(model).order_by("pk")
            kept = rows.none() if label in LEFT_OUT else rows
            writer.add(label, columns, _batches(kept.values_list(*columns).iterator(BATCH), rest))


def backup_save(path: Path, *, rest: float = 0) -> None:
    """The file appears whole or not at all, and only its owner can read it."""
    with TemporaryDirectory(prefix=".unfinished-", dir=path.parent) as folder:
        unfinished = Path(folder, "backup")
        unfinished.touch(mode=0o600)
        with unfinished.open("wb") as file:
            backup_write(file, rest=rest)
            file.flush()
            os.fsync(file.fileno())
        unfinished.replace(path)


def _batches(rows: Iterator[archive.Row], rest: float) -> Iterator[Sequence[archive.Row]]:
    while batch := list(islice(rows, BATCH)):
        yield batch
        time.sleep(rest)


@contextmanager
def one_moment() -> Iterator[None]:
    """Every query in the block sees the same state, and no writer waits for it."""
    if connection.in_atomic_block:
        yield  # the caller's transaction decides what is seen
    elif connection.vendor == "postgresql":
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            yield
    else:
        # Past Django, whose transactions begin by taking SQLite's only write lock.
        connection.ensure_connection()
        connection.connection.execute("BEGIN DEFERRED")
        try:
            yield
        finally:
            connection.connection.rollback()
