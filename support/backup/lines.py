"""Rows in the backup's format, spelled by SQLite itself.

That is many times as fast as through the models, and leaves the interpreter to the requests.
"""

from collections.abc import Iterator

from django.db import connection
from django.db.models import Model

from support.backup import schema
from support.backup.sqlite_files import quoted

BATCH = 2000
_AS_STORED = [
    *(f"{size}{kind}Field" for size in ("", "Small", "Big") for kind in ("Auto", "Integer")),
    *(f"Positive{size}IntegerField" for size in ("", "Small", "Big")),
    *("CharField", "SlugField", "TextField", "DateField", "TimeField"),
]
_SPELLINGS = dict.fromkeys(_AS_STORED, "{}") | {
    "BooleanField": "json(CASE {} WHEN 1 THEN 'true' WHEN 0 THEN 'false' END)",
    "DateTimeField": "replace({}, ' ', 'T') || '+00:00'",
    "JSONField": "json({})",
}


def lines_of(model: type[Model]) -> Iterator[tuple[bytes, int]] | None:
    """Batches of lines, each with their number. None if SQLite cannot spell one of the fields."""
    values = []
    for field in schema.stored_fields(model).values():
        kind = getattr(field, "target_field", field).get_internal_type()
        if kind not in _SPELLINGS:
            return None
        values.append(_SPELLINGS[kind].format(quoted(str(field.column))))
    return _batches(quoted(model._meta.db_table), ", ".join(values))


def _batches(table: str, values: str) -> Iterator[tuple[bytes, int]]:
    query = f"""SELECT CAST(group_concat(line, char(10)) AS BLOB), count(*), max(place) FROM (
        SELECT rowid AS place, json_array({values}) AS line FROM {table}
        WHERE rowid > %s ORDER BY rowid LIMIT {BATCH})"""
    last = -(2**63)
    with connection.cursor() as cursor:
        while True:
            lines, count, last = cursor.execute(query, [last]).fetchone()
            if not count:
                return
            yield lines + b"\n", count
