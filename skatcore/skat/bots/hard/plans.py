"""Quick guesses at what to play and lay away with twelve cards. Public, though Hard needs none."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from math import comb

import numpy as np

from skatcore.skat.auction import FOREHAND
from skatcore.skat.bots.hard.prospects import Cards
from skatcore.skat.bots.hard.worlds import WEIGHTS
from skatcore.skat.bots.strength import chance
from skatcore.skat.cards import SUIT_GAMES, SUITS_IN, count_matadors
from skatcore.skat.contract import Contract, Game
from skatcore.skat.declaration import open_contracts
from skatcore.skat.solver.guessing.sampling import rate_discards
from skatcore.skat.solver.layout import CARDS, bits, cards_in
from skatcore.skat.value import value_game

Plan = tuple[Contract, Cards]  # a game, and the cards laid away for it
# In the order in which `rate_discards` answers.
_GAMES = (*(SUIT_GAMES[card[0]] for card in CARDS[Game.GRAND][:28:7]), Game.GRAND)


def usual_plans(
    twelves: Sequence[Cards], seat: int, bid: int, pairs_per_game: Sequence[int]
) -> list[list[Plan]]:
    """For each twelve cards, the most usual discards of the most usual games, overbid ones last."""
    held = np.array([bits(cards, Game.GRAND) for cards in twelves], np.int64)
    shape = (len(held), len(_GAMES), comb(12, 2))
    pairs, scores = np.zeros(shape, np.int64), np.zeros(shape)
    rate_discards(WEIGHTS, held, seat, pairs, scores)
    best_first = np.argsort(-scores, kind="stable")[:, :, : max(pairs_per_game)]
    best_pairs, best_scores = np.take_along_axis(pairs, best_first, 2), scores.max(axis=2)

    plans = []
    for cards, discards, usual in zip(twelves, best_pairs.tolist(), best_scores, strict=True):
        enough = (_value(game, count_matadors(cards, game)) >= bid for game in _GAMES)
        games = sorted(zip(enough, usual, _GAMES, discards, strict=True), reverse=True)
        plans.append(
            [
                (Contract(game), cards_in(pair, game))
                for (_, _, game, laid), number in zip(games, pairs_per_game, strict=False)
                for pair in laid[:number]
            ]
        )
    return plans


def null_contracts(bid: int) -> list[Contract]:
    return [contract for contract in open_contracts(bid, hand=False) if contract.game is Game.NULL]


def null_discards(twelve: Cards, seat: int) -> Cards:
    """The two high cards whose going makes a Null safest."""
    suits = SUITS_IN[Game.NULL].values()
    high = [card for suit in suits for card in [card for card in suit if card in twelve][:2]]

    def safety(pair: Cards) -> float:
        return chance(set(twelve) - set(pair), Game.NULL, forehand=seat == FOREHAND, banked=0)

    return max(combinations(high, 2), key=safety)


@cache
def _value(game: Game, matadors: int) -> int:
    return value_game(Contract(game), won=True, matadors=matadors).value
