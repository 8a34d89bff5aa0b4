"""All that one seat may see of a deal. Browsers and computer players get nothing else."""

from dataclasses import dataclass
from enum import StrEnum

from skatcore.jass.count import Count
from skatcore.jass.options import Options
from skatcore.jass.weis import Weis
from skatcore.tricks import Trick

PUSH = "push"


class Phase(StrEnum):
    MODE = "mode"  # forehand names one or pushes; then the partner must name one
    PLAY = "play"
    OVER = "over"


@dataclass(frozen=True, slots=True)
class View:
    """Seats are positions from forehand, counter-clockwise. Team 0 is positions 0 and 2."""

    seat: int | None  # None for a spectator
    phase: Phase
    to_act: int | None
    options: Options
    scores: tuple[int, ...]  # by team, before this deal
    cards: tuple[str, ...]  # the seat's own, sorted for the mode, trumps first
    card_counts: tuple[int, ...]
    legal: tuple[str, ...]

    pushed: bool
    chooser: int
    mode: str | None
    factor: int

    leader: int
    trick: tuple[str, ...]  # in the order played, from `leader` on
    tricks: tuple[Trick, ...]
    weis: tuple[Weis, ...]  # those that score, from the end of the first trick on
    stoeck: int | None  # who has it, once that is revealed
    points: tuple[int, ...]  # by team: what has been seen of this deal so far, multiplied
    result: Count | None
