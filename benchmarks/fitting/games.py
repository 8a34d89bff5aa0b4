"""Deals cards, and lets the networks choose a declarer and a game, with some chance in it."""

from typing import NamedTuple

import numpy as np

from skatcore.skat.bots.hard.outcomes import chances_of, expected, odds_of
from skatcore.skat.solver.guessing.declaring import NULL

_BIDS = (18, 18, 18, 20, 22, 23, 24, 30)
# The scale of the noise in the log-odds of a hand, and of a pair to lay away.
_BIDDING_NOISE, _LAYING_NOISE = 0.5, 0.25
_GAME_NOISE = 8  # in points


class Games(NamedTuple):
    """One row for each deal. Cards are in the bits of a Grand."""

    dealt: np.ndarray  # three hands and the skat
    seats: np.ndarray
    games: np.ndarray
    pairs: np.ndarray  # laid away; 0 in a Hand game

    def where(self, chosen: np.ndarray) -> "Games":
        return Games(*(column[chosen] for column in self))


def joined(*parts: Games) -> Games:
    return Games(*map(np.concatenate, zip(*parts, strict=True)))


class Deals:
    def __init__(self, weights: np.ndarray, number: int, rng: np.random.Generator) -> None:
        self._rng, self._rows = rng, np.arange(number)
        cards = 1 << rng.random((number, 32)).argsort(axis=1)
        self._dealt = np.add.reduceat(cards, [0, 10, 20, 30], axis=1)
        tens, seats = self._dealt[:, :3].ravel(), np.tile([0, 1, 2], number)
        from_hand = odds_of(weights, tens, seats, hand=True)[1].reshape(number, 3, -1)
        eagerness = from_hand.max(axis=2) + rng.gumbel(0, _BIDDING_NOISE, (number, 3))
        self._seats, self.eagerness = eagerness.argmax(axis=1), eagerness.max(axis=1)
        self._from_hand = from_hand[self._rows, self._seats]
        self._twelves = self._dealt[self._rows, self._seats] | self._dealt[:, 3]
        self._pairs, self._odds = odds_of(weights, self._twelves, self._seats, hand=False)
        chances = chances_of(self._odds.max(axis=2))
        worth = expected(self._twelves, chances, int(rng.choice(_BIDS)), hand=False)
        worth[:, NULL] = worth[:, NULL:].max(axis=1)
        self._worth = worth[:, : NULL + 1]

    def with_skat(self, game_noise: float = 1, laying_noise: float = 1) -> Games:
        games = self._noisy_best(self._worth, _GAME_NOISE * game_noise)
        pairs = self._noisy_best(self._odds[self._rows, games], _LAYING_NOISE * laying_noise)
        return Games(self._dealt, self._seats, games, self._pairs[self._rows, pairs])

    def from_hand(self, noise: float = 1) -> Games:
        games = self._noisy_best(self._from_hand, _BIDDING_NOISE * noise)
        return Games(self._dealt, self._seats, games, 0 * games)

    def _noisy_best(self, values: np.ndarray, noise: float) -> np.ndarray:
        return (values + self._rng.gumbel(0, noise, values.shape)).argmax(axis=1)
