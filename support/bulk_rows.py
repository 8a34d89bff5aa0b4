"""Thousands of rows, read as one text.

Python's SQLite gives up the interpreter for every row. Beside busy threads, getting it back that
often takes many times as long as the query.
"""

import json
from collections.abc import Iterator
from hashlib import sha256
from typing import Any, NamedTuple, TypeVar

from django.db.models import Aggregate, Func, TextField, Value
from django.db.models.functions import Coalesce

STAMP_LENGTH = 16
Row = TypeVar("Row", bound=NamedTuple)


class _Joined(Aggregate):
    function = "GROUP_CONCAT"
    template = "%(function)s(%(expressions)s, ',')"

    def as_postgresql(self, compiler: Any, connection: Any, **more: Any) -> Any:
        return self.as_sql(compiler, connection, function="STRING_AGG", **more)


def rows_text(*columns: Any) -> Coalesce:
    """An aggregate: these columns of all rows, in no particular order. None may be null."""
    row = Func(
        *columns, template="%(expressions)s", arg_joiner=" || ',' || ", output_field=TextField()
    )
    return Coalesce(_Joined(row), Value(""), output_field=TextField())


def named_rows(kind: type[Row], text: str) -> Iterator[Row]:
    """From a `rows_text` of whole numbers, with a column for each field of `kind`."""
    numbers = iter(json.loads(f"[{text}]"))
    return map(kind._make, zip(*[numbers] * len(kind._fields), strict=True))


def stamp_of(*facts: object) -> str:
    """A short text that changes when the facts do."""
    return sha256("\0".join(map(str, facts)).encode()).hexdigest()[:STAMP_LENGTH]
