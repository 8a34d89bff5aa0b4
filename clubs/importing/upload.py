"""A file that was sent for an import, and how its sender wants it read."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Protocol

from django.core.files.uploadedfile import UploadedFile

from clubs.importing.numbers import without_row_counters
from clubs.importing.plan import Plan
from clubs.importing.questions import Answers
from clubs.services.import_undo import Target
from skatcore.errors import UnreadableError
from support.bounds import Bounds
from support.reading import MOST_BYTES, Field, Table, read_table

FIRST_ROW = Bounds(min_value=1)


class Planner(Protocol):
    def __call__(self, table: Table, answers: Answers = ...) -> Plan: ...


@dataclass(frozen=True)
class Importer:
    """What a page or an API route imports into."""

    fields: Sequence[Field]
    preview: Planner
    carry_out: Planner
    target: Target

    def read(self, data: bytes, *, keys: Sequence[str] = (), **options: Any) -> Table:
        require_known(keys, self.fields)
        try:
            table = read_table(data, self.fields, keys=keys, **options)
        except UnreadableError as error:
            raise UnreadableError(error.template, field="file", **error.params) from error
        return with_surnames(table if keys else without_row_counters(table))


def require_known(keys: Sequence[str], fields: Sequence[Field]) -> None:
    known = [field.key for field in fields]
    if set(keys) - {"", *known}:
        raise UnreadableError("Choose one of: %(kinds)s.", kinds=", ".join(known), field="columns")


def with_surnames(table: Table) -> Table:
    """Beside "Vorname", "Name" means the surname."""
    if "first_name" in table.keys and "last_name" not in table.keys:
        return replace(table, keys=["last_name" if k == "name" else k for k in table.keys])
    return table


def content_of(file: UploadedFile) -> bytes:
    """Just enough for the reader to refuse a file that is too large."""
    return bytes(file.read(MOST_BYTES + 1))
