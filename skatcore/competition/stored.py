"""Rules that a club sets and that are kept as JSON. Knows no rule in particular."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from enum import Enum
from types import UnionType
from typing import Any, Self, get_args, get_origin

from skatcore.errors import IllegalError, UnreadableError


@dataclass(frozen=True)
class StoredRules:
    """Fields are a number, bool, str or enum, `X | None`, or `tuple[X, ...]`, with a default."""

    def __post_init__(self) -> None:
        for field in fields(self):
            value = getattr(self, field.name)
            items = value if isinstance(value, tuple) else (value,)
            if any(isinstance(item, int | float) and item < 0 for item in items):
                raise IllegalError("This number cannot be negative.", field=field.name)

    def to_data(self) -> dict[str, Any]:
        return {field.name: _write(getattr(self, field.name)) for field in fields(self)}

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> Self:
        """What is left out takes its default, so `{}` is valid."""
        if not isinstance(data, Mapping):
            raise UnreadableError("Settings must be given as names with their values.")
        kinds = {field.name: field.type for field in fields(cls)}
        for name in data:
            if name not in kinds:
                raise UnreadableError("There is no setting “%(name)s”.", field=name, name=name)
        return cls(**{name: _read(name, kinds[name], value) for name, value in data.items()})


def _write(value: object) -> object:
    if isinstance(value, tuple):
        return list(value)
    return value.value if isinstance(value, Enum) else value


def _read(name: str, kind: Any, value: object) -> Any:
    if isinstance(kind, UnionType):
        return None if value is None else _read(name, get_args(kind)[0], value)
    if get_origin(kind) is tuple:
        if isinstance(value, list | tuple):
            return tuple(_read(name, get_args(kind)[0], item) for item in value)
    elif issubclass(kind, Enum):
        if value in list(kind):
            return kind(value)
    elif type(value) is kind or (kind is float and type(value) is int):
        return value
    raise UnreadableError(
        "The setting “%(name)s” cannot be “%(value)s”.", field=name, name=name, value=value
    )
