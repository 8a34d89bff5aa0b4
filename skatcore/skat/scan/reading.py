"""What is known of a table beforehand, and what its list turns out to say."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum

from skatcore.competition.tally import Tally
from skatcore.skat.hand import RAMSCH, Hand

READABLE_RULES = frozenset({RAMSCH, "kontra", "bock"})  # a list with any other has to be typed


@dataclass(frozen=True, slots=True)
class TableFacts:
    seats: int | None = None
    games: int | None = None
    house_rules: Collection[str] = ()
    ramsch_cap: int | None = None


class SlipKind(StrEnum):
    VALUE = "value"  # not what base value, matadors and crosses come to
    ADDITION = "addition"  # the balance did not move by the value
    DEALER = "dealer"  # booked for someone who sat out
    POINTS = "points"  # the footer's row A
    GAME_BONUS = "game_bonus"  # B
    LOSS_BONUS = "loss_bonus"  # C
    TOTAL = "total"


@dataclass(frozen=True, slots=True)
class Slip:
    """A writer's mistake, named where it was made and not wherever it was carried on."""

    kind: SlipKind
    number: int | None  # of the game; None in the footer
    seat: int
    written: int
    right: int | None  # None where the paper does not tell


@dataclass(frozen=True, slots=True)
class Line:
    number: int
    declarer: int | None  # None if passed; in a Ramsch, the seat that it was booked for
    value: int  # by the rules, even if the writer slipped
    hand: Hand | None  # None where the paper does not say which game it was, and for a Ramsch
    is_ramsch: bool
    is_doubtful: bool


@dataclass(frozen=True, slots=True)
class Reading:
    lines: tuple[Line, ...]
    columns: tuple[int, ...]  # each seat's column on the paper
    tallies: tuple[Tally, ...]  # by seat, from the right values
    slips: tuple[Slip, ...]
    footer_rows: tuple[int, ...]  # where A, B, C and the final result stand in the evidence
    doubtful_footers: tuple[int, ...]  # seats
    has_expected_length: bool

    @property
    def totals(self) -> list[int]:
        return [tally.total for tally in self.tallies]

    @property
    def passed(self) -> int:
        """For the list's checksum, in which a Ramsch counts as passed."""
        return sum(line.declarer is None or line.is_ramsch for line in self.lines)

    @property
    def doubtful(self) -> list[int]:
        return [line.number for line in self.lines if line.is_doubtful]

    @property
    def mistakes(self) -> list[int]:
        return sorted({slip.number for slip in self.slips if slip.number})

    @property
    def is_clean(self) -> bool:
        """Whether nothing needs a person's eye."""
        troubles = self.doubtful or self.slips or self.doubtful_footers
        return self.has_expected_length and not troubles
