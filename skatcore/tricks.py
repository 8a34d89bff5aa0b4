"""Tricks as every game has them. Knows no game's ranking."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVarTuple

Rules = TypeVarTuple("Rules")


@dataclass(frozen=True, slots=True)
class Trick:
    leader: int
    cards: tuple[str, ...]  # in the order played
    winner: int


class Played(NamedTuple):
    seat: int
    card: str
    lead: str  # the first card of its trick


def index_of_best(
    trick: Sequence[str], beats: Callable[[str, str, *Rules], bool], *rules: *Rules
) -> int:
    best = 0
    for index in range(1, len(trick)):
        if beats(trick[index], trick[best], *rules):
            best = index
    return best


def played_so_far(
    tricks: Iterable[Trick], leader: int, trick: tuple[str, ...], *, seats: int
) -> Iterator[Played]:
    """Every card in order: those of the finished `tricks`, then of the `trick` on the table."""
    for first, cards in (*((done.leader, done.cards) for done in tricks), (leader, trick)):
        for index, card in enumerate(cards):
            yield Played((first + index) % seats, card, cards[0])
