"""An entrant who is two people."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from skatcore.errors import IllegalError

_BETWEEN = re.compile(r"[/&+]| und | and ")


def names_in(typed: str) -> list[str]:
    return [name.strip() for name in _BETWEEN.split(typed)]


def as_pair(given: Mapping[str, Any]) -> Mapping[str, Any]:
    """One of the `people` of `entrants_add`, with the `partner` apart."""
    if given.get("partner"):
        return given
    if given.get("member"):
        raise IllegalError("This tournament is played in pairs. Name the partner.", field="partner")
    name, partner = two_names(given.get("name", ""))
    return {**given, "name": name, "partner": {"name": partner}}


def require_singles(people: Iterable[Mapping[str, Any]]) -> None:
    """Where partners are drawn, a pair would get one seat between them."""
    for typed in (given.get("name", "") for given in people):
        if len(names_in(typed)) > 1:
            raise IllegalError(
                "“%(name)s” is a pair, but partners are drawn here. "
                "Enter each alone, or choose fixed partners in the settings.",
                field="name",
                name=typed,
            )


def two_names(typed: str) -> tuple[str, str]:
    names = names_in(typed)
    if len(names) != 2 or not all(names):
        raise IllegalError(
            "“%(name)s” is not a pair. Type both names with a / between them.",
            field="name",
            name=typed,
        )
    return names[0], names[1]
