"""For the few queries that every hand and every card repeats.

Django takes far longer to build such a query than the database takes to run it. The targets for
hands and for moves need this: docs/developers/standings.md.
"""

import re
import threading
from collections.abc import Callable
from datetime import date, time
from inspect import signature
from typing import Any, Generic, TypeVar

from django.db import connection, connections
from django.db.models import Model, QuerySet
from django.db.models.query import ModelIterable

M = TypeVar("M", bound=Model)
LARGEST_ID = 2**63 - 1
# Stands for an argument. Django drops a comparison with a number that its column cannot hold.
_MARK = 31_415


class Prepared(Generic[M]):
    """Decorates a function from ids and texts to a queryset, whose SQL is then built only once.

    The function may only compare its arguments with columns: it never sees their real values.
    It may not prefetch, nor name a moment such as `timezone.now()`, which would stand still.
    This leans on how a queryset uses its compiler, which the tests pin.
    """

    def __init__(self, build: Callable[..., QuerySet[M]]) -> None:
        self.build = build
        kinds = [parameter.annotation for parameter in signature(build).parameters.values()]
        self._marks = [kind(_MARK + index) for index, kind in enumerate(kinds)]
        self._own = threading.local()  # a compiler holds the values of its current call

    def __call__(self, *values: int | str) -> list[M]:
        if any(isinstance(value, int) and abs(value) > LARGEST_ID for value in values):
            return []
        queryset, compiler, sql, params = getattr(self._own, "plan", None) or self._plan()
        compiler.connection = connections["default"]
        given = dict(zip(self._marks, values, strict=True))
        compiler.as_sql = lambda: (sql, [given.get(param, param) for param in params])
        return list(ModelIterable(queryset))

    def one(self, *values: int | str) -> M:
        if found := self(*values):
            return found[0]
        raise self.build(*self._marks).model.DoesNotExist  # type: ignore[attr-defined]

    def _plan(self) -> Any:
        queryset: Any = self.build(*self._marks)
        if queryset._prefetch_related_lookups:
            raise TypeError(f"{self.build.__name__} prefetches, which would be left out.")
        compiler = queryset.query.get_compiler(using="default")
        queryset.query.get_compiler = lambda using: compiler
        sql, params = compiler.as_sql()
        if not all(mark in params for mark in self._marks):
            raise TypeError(f"{self.build.__name__} does not compare each argument as it is.")
        if any(map(_is_a_moment, params)):
            raise TypeError(f"{self.build.__name__} names a moment, which would stand still.")
        self._own.plan = queryset, compiler, sql, params
        converters = compiler.get_converters([column for column, *_ in compiler.select])
        compiler.get_converters = lambda _columns: converters
        return self._own.plan


def _is_a_moment(param: object) -> bool:
    """SQLite is given its dates and times as text."""
    if isinstance(param, str):
        return bool(re.match(r"\d{4}-\d\d-\d\d|\d\d:\d\d:\d\d", param))
    return isinstance(param, date | time)


def insert_row(row: M) -> M:
    """As `save()` of a new row with an automatic id, but without its signals."""
    meta, database = row._meta, connections["default"]
    fields = [field for field in meta.concrete_fields if not field.primary_key]
    params = [field.get_db_prep_save(field.pre_save(row, True), database) for field in fields]
    columns = ", ".join(f'"{field.column}"' for field in fields)
    places = ", ".join(["%s"] * len(fields))
    with database.cursor() as cursor:
        cursor.execute(
            f'INSERT INTO "{meta.db_table}" ({columns}) VALUES ({places}) RETURNING id', params
        )
        ((row.pk,),) = cursor.fetchall()
    row._state.adding, row._state.db = False, "default"
    return row


def update_row(row: Model, **values: Any) -> None:
    """As `save(update_fields=...)` with these values set."""
    meta, database = row._meta, connections["default"]
    fields: list[Any] = [meta.get_field(name) for name in values]
    columns = ", ".join(f'"{field.column}" = %s' for field in fields)
    params = [field.get_db_prep_save(values[field.name], database) for field in fields]
    execute(f'UPDATE "{meta.db_table}" SET {columns} WHERE id = %s', *params, row.pk)
    vars(row).update(values)


def execute(sql: str, *params: Any) -> int:
    """Returns the number of rows that it changed."""
    with connection.cursor() as cursor:
        cursor.execute(sql, params)
        return int(cursor.rowcount)
