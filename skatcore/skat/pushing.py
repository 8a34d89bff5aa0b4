"""The skat's way round the table before a Schieberamsch. Knows neither tricks nor the score.

Each player in turn says "push", or "take" and then lays two cards away, as in "H7.HQ".
"""

import re
from dataclasses import dataclass, replace
from itertools import combinations

from skatcore.errors import IllegalError
from skatcore.skat.cards import JACKS

PUSH = "push"
TAKE = "take"
LAID_AWAY = re.compile(r"[CSHD][ATKQJ987](\.[CSHD][ATKQJ987])+")


@dataclass(frozen=True, slots=True)
class Pushing:
    hands: tuple[tuple[str, ...], ...]
    skat: tuple[str, ...]
    pushed: tuple[int, ...] = ()
    exchanged: tuple[int, ...] = ()
    is_taken: bool = False  # the seat to act holds twelve cards

    @property
    def to_act(self) -> int | None:
        done = len(self.pushed) + len(self.exchanged)
        return done if done < len(self.hands) else None

    def hand(self, seat: int) -> tuple[str, ...]:
        return self.hands[seat] + self.picked_up_by(seat)

    def picked_up_by(self, seat: int | None) -> tuple[str, ...]:
        return self.skat if self.is_taken and seat == self.to_act else ()

    def left_by(self, seat: int | None) -> tuple[str, ...]:
        """What this seat laid away, for as long as nobody else has taken it."""
        return self.skat if self.exchanged[-1:] == (seat,) and not self.is_taken else ()

    def legal(self, seat: int) -> tuple[str, ...]:
        if not self.is_taken:
            return (TAKE, PUSH)
        spare = sorted(card for card in self.hand(seat) if card not in JACKS)
        return tuple(map(".".join, combinations(spare, 2)))

    def act(self, seat: int, action: str) -> "Pushing":
        if self.is_taken:
            return self._lay_away(seat, action.split("."))
        if action == PUSH:
            return replace(self, pushed=(*self.pushed, seat))
        if action == TAKE:
            return replace(self, is_taken=True)
        raise IllegalError("Take the skat, or push it on.")

    def _lay_away(self, seat: int, cards: list[str]) -> "Pushing":
        if not len(cards) == len(set(cards)) == 2:
            raise IllegalError("Exactly two cards must be laid away.")
        if not set(cards) <= set(self.hand(seat)):
            raise IllegalError("Only cards from the hand can be laid away.")
        if set(cards) & set(JACKS):
            raise IllegalError("A jack cannot be laid away in a Schieberamsch.")
        kept = tuple(card for card in self.hand(seat) if card not in cards)
        hands = (*self.hands[:seat], kept, *self.hands[seat + 1 :])
        return Pushing(hands, tuple(sorted(cards)), self.pushed, (*self.exchanged, seat))
