"""What the matcher answers. The pages put it into words."""

from collections.abc import Hashable
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import Generic, NamedTuple, TypeVar

Key = TypeVar("Key", bound=Hashable)


class Verdict(StrEnum):
    SAME = auto()
    PERHAPS = auto()
    NEW = auto()


class Reason(StrEnum):
    # The same.
    NAME = auto()
    BIRTH_DATE = auto()
    NUMBER = auto()
    RENAMED = auto()
    # Perhaps.
    SIMILAR_NAME = auto()
    PART_OF_NAME = auto()
    OTHER_SURNAME = auto()
    SIMILAR_BIRTH_DATE = auto()
    SIMILAR_CLUB = auto()
    SEVERAL = auto()
    CONTESTED = auto()
    REPEATED = auto()
    TOO_MANY = auto()
    NO_NAME = auto()
    # Perhaps or new.
    OTHER_NAME = auto()
    OTHER_BIRTH_DATE = auto()
    OTHER_CLUB = auto()
    OTHER_NUMBER = auto()
    # New.
    NUMBER_TAKEN = auto()
    UNKNOWN = auto()
    # The same or new, since a person has said so.
    ANSWERED = auto()


class Fit(Enum):
    """How one detail of two people compares."""

    SAME = auto()
    # As far as it is known: a birth year.
    ROUGHLY = auto()
    # A slip away.
    NEAR = auto()
    OTHER = auto()
    UNKNOWN = auto()


class Comparison(NamedTuple):
    """Of two people. Among a row's candidates, the greater `weight` comes first."""

    verdict: Verdict
    reason: Reason
    weight: int = 0


@dataclass(frozen=True, slots=True)
class Match(Generic[Key]):
    """`candidates` has the likeliest first. For someone new, it has those whom `reason` is about.

    `other_row` is the index of the row that this one repeats or competes with.
    """

    verdict: Verdict
    reason: Reason
    candidates: tuple[Key, ...] = ()
    other_row: int | None = None

    @property
    def person(self) -> Key | None:
        """Only where there is no doubt."""
        return self.candidates[0] if self.verdict is Verdict.SAME else None
