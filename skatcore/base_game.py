"""The part of `protocol.CardGame` that is the same in every game."""

from collections.abc import Mapping
from random import Random

from skatcore.errors import UnreadableError
from skatcore.protocol import Player, View


class BaseGame:
    deck: tuple[str, ...]
    players: Mapping[str, Player]  # by level, weakest first

    @property
    def levels(self) -> tuple[str, ...]:
        return tuple(self.players)

    def shuffle(self, rng: Random) -> tuple[str, ...]:
        return tuple(rng.sample(self.deck, len(self.deck)))

    def player(self, level: str) -> Player:
        if level not in self.players:
            raise UnreadableError(
                "A computer player is one of: %(levels)s.", levels=", ".join(self.levels)
            )
        return self.players[level]

    def on_timeout(self, view: View) -> str | None:
        return None
