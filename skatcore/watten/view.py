"""All that one seat may see of a hand. Browsers and computer players get nothing else."""

from dataclasses import dataclass
from enum import StrEnum

from skatcore.tricks import Trick
from skatcore.watten.options import Options

FOREHAND = 0
DEALER = 3
TRICKS_TO_WIN = 3


class Phase(StrEnum):
    SCHLAG = "schlag"
    TRUMP = "trump"
    RAISE = "raise"  # a team is asked whether it raises
    ANSWER = "answer"  # a team accepts a raise or concedes
    PLAY = "play"
    OVER = "over"


@dataclass(frozen=True, slots=True)
class Call:
    seat: int
    word: str  # "raise", "pass", "accept" or "concede"
    trick: int  # the one that it came before, from 1


@dataclass(frozen=True, slots=True)
class Result:
    team: int
    points: int
    reason: str  # "tricks", "conceded" or "maschine"
    maschine: int | None  # who shows the three criticals
    scores: tuple[int, ...]  # by team, with this hand, capped at the target
    winner: int | None  # the team that has reached the target


@dataclass(frozen=True, slots=True)
class View:
    """Seats are positions from forehand, clockwise; 3 deals. Team 0 is positions 0 and 2."""

    seat: int | None  # None for a spectator
    phase: Phase
    to_act: int | None
    options: Options
    scores: tuple[int, ...]  # by team, before this hand
    tight: tuple[bool, ...]  # by team
    cards: tuple[str, ...]  # the seat's own, strongest first; none while it may not look
    marks: tuple[str, ...]  # for each: max, welle, spitz, hauptschlag, blinde, trump or ""
    card_counts: tuple[int, ...]
    legal: tuple[str, ...]

    schlag: str | None
    trump: str | None
    value: int  # in the answer phase, what conceding costs; accepting makes it one more
    raiser: int | None  # the team that made the latest raise
    calls: tuple[Call, ...]

    leader: int
    trick: tuple[str, ...]  # in the order played, from `leader` on
    tricks: tuple[Trick, ...]
    tricks_won: tuple[int, ...]  # by team
    result: Result | None
