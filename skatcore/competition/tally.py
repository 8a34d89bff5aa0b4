"""What an entry does to a seat, and what entries add up to. Knows no game's formula."""

from collections.abc import Iterable
from enum import IntFlag, auto
from typing import NamedTuple


class Tally(NamedTuple):
    points: int = 0  # the plain list
    won: int = 0
    lost: int = 0
    bonus: int = 0  # earned by the others' losses
    total: int = 0  # the tournament score


class Unknown(IntFlag):
    """The figures that a list from paper has left out. In a tally they add nothing."""

    POINTS = auto()
    WON = auto()
    LOST = auto()
    TOTAL = auto()
    PASSED = auto()


def if_known(figure: str, value: int, unknown: int) -> int | None:
    """`figure` is named as in a `Tally`."""
    return None if unknown and unknown & Unknown.__members__.get(figure.upper(), 0) else value


class Booking(NamedTuple):
    """An entry's headline figure, and its effect on each seat that it touches."""

    value: int
    effects: dict[int, Tally]


def add_up(tallies: Iterable[Iterable[int]]) -> Tally:
    return Tally(*map(sum, zip(*tallies, strict=True)))
