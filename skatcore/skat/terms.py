"""The figures that a group has agreed on beside its house rules. Knows no hands."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from skatcore.errors import UnreadableError
from skatcore.reading import given

MOST_OWN_GAMES = 6
LONGEST_NAME = 20
LONGEST_NOTE = 60
HIGHEST_FIGURE = 9999


@dataclass(frozen=True, slots=True)
class Terms:
    limit: int | None = None  # a Bierlachs ends when someone has this many minus points
    ramsch_cap: int | None = None  # the most that one Ramsch counts, after all doubling
    own_games: Mapping[str, int] = field(default_factory=dict)  # fixed values, by name

    def to_data(self) -> dict[str, Any]:
        """Without what was not agreed on."""
        data = {"limit": self.limit, "ramsch_cap": self.ramsch_cap, "own_games": self.own_games}
        return {name: value for name, value in data.items() if value}


NO_TERMS = Terms()


def read_terms(data: Mapping[str, Any]) -> Terms:
    said = given(data, ("limit", "ramsch_cap", "own_games"))
    games = said.pop("own_games", {})
    if not (isinstance(games, dict) and len(games) <= MOST_OWN_GAMES and all(map(_is_name, games))):
        raise UnreadableError(
            "A group can have %(most)s games of its own, with names of up to %(letters)s letters.",
            field="own_games",
            most=MOST_OWN_GAMES,
            letters=LONGEST_NAME,
        )
    return Terms(
        **{name: read_figure(value, name) for name, value in said.items()},
        own_games={name.strip(): read_figure(value, "own_games") for name, value in games.items()},
    )


def read_figure(value: object, name: str) -> int:
    if type(value) is not int or not 1 <= value <= HIGHEST_FIGURE:
        raise UnreadableError(
            "The value must be a whole number from 1 to %(most)s.", field=name, most=HIGHEST_FIGURE
        )
    return value


def _is_name(name: object) -> bool:
    return isinstance(name, str) and name.isprintable() and 0 < len(name.strip()) <= LONGEST_NAME
