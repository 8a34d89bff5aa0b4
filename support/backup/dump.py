"""Making a backup while the database is in use."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Any

from django.db import connection, transaction
from django.db.models import Model, QuerySet
from django.utils import timezone

from skatcore.errors import IllegalError
from support.backup import archive, schema
from support.backup.lines import lines_of
from support.right_of_way import give_way

BATCH = 100
UNFINISHED = ".unfinished-"
# These expire within a day, and nothing is lost with them.
LEFT_OUT = {"support.madefile", "support.sentform"}
# Large, with a camera's metadata, and gone once it is read. A restore asks for it again.
LEFT_OUT |= {"tournaments.photoupload"}


class StoppedError(Exception):
    """The process is ending, and does not wait for the backup."""


def backup_write(file: IO[bytes], *, unless: threading.Event | None = None) -> None:
    migrations = schema.applied_migrations()
    if not migrations:
        raise IllegalError("This database is empty. There is nothing to back up.")
    if migrations - schema.known_migrations():
        raise IllegalError("This database was last used by a newer Skatwerk. Back it up with that.")
    models = schema.models_after(migrations)
    with one_moment(), archive.writing(file, migrations, timezone.now()) as writer:
        for label, model in sorted(models.items()):
            columns = list(schema.stored_fields(model))
            writer.add(label, columns, [] if label in LEFT_OUT else _batches(model, unless))


def backup_save(path: Path, *, unless: threading.Event | None = None) -> None:
    """The file appears whole or not at all, and only its owner can read it."""
    with TemporaryDirectory(prefix=UNFINISHED, dir=path.parent) as folder:
        unfinished = Path(folder, "backup")
        unfinished.touch(mode=0o600)
        with unfinished.open("wb") as file:
            backup_write(file, unless=unless)
            file.flush()
            os.fsync(file.fileno())
        unfinished.replace(path)


def _batches(model: type[Model], unless: threading.Event | None) -> Iterator[tuple[bytes, int]]:
    spelled = lines_of(model) if connection.vendor == "sqlite" else None
    for batch in spelled or _through_the_model(model):
        if not connection.in_atomic_block:  # which would hold SQLite's write lock
            give_way()
        if unless and unless.is_set():
            raise StoppedError
        yield batch


def _through_the_model(model: type[Model]) -> Iterator[tuple[bytes, int]]:
    everything: QuerySet[Any] = QuerySet(model).order_by("pk")
    rows = everything.values_list(*schema.stored_fields(model)).iterator(BATCH)
    while batch := list(islice(rows, BATCH)):
        yield archive.as_lines(batch), len(batch)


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
