"""What declarations bring, in Seeger-Fabian points against the other two, many worlds at a time.

Cards are in the bits of a Grand. A game is an index into `CONTRACTS`.
"""

from functools import cache
from math import comb

import numpy as np

from skatcore.skat.cards import ALL_POINTS, SUIT_GAMES, count_matadors
from skatcore.skat.contract import Contract, Game
from skatcore.skat.declaration import open_contracts
from skatcore.skat.listing import GAME_BONUS, LOSS_BONUS
from skatcore.skat.result import SCHNEIDER_POINTS, WINNING_POINTS
from skatcore.skat.solver.guessing.declaring import GRAND, NULL
from skatcore.skat.solver.guessing.playouts import rate_games, try_games
from skatcore.skat.solver.kernel.cards import SUIT
from skatcore.skat.solver.kernel.jit import Memory
from skatcore.skat.solver.layout import CARDS, cards_in
from skatcore.skat.solver.target import SCHNEIDER
from skatcore.skat.value import value_game

GAMES = (*(SUIT_GAMES[card[0]] for card in CARDS[Game.GRAND][:28:7]), Game.GRAND, Game.NULL)
OPEN_NULL = len(GAMES)
# After taking the skat, and from the hand.
CONTRACTS = {
    hand: (*(Contract(game, hand) for game in GAMES), Contract(Game.NULL, hand, ouvert=True))
    for hand in (False, True)
}
_LOSS_PENALTY = GAME_BONUS + LOSS_BONUS[3]  # a loss also earns each of the others a bonus
_FORBIDDEN = -10_000
# The card points with which each outcome begins. 120 stands for Schwarz.
_OUTCOMES = (0, SCHNEIDER_POINTS + 1, WINNING_POINTS, SCHNEIDER, ALL_POINTS)
_LOST, _WON = 1, 2
_MOST_MATADORS = 11
# The networks defend without seeing open cards. An open Null is like winning it this often.
_OPEN_NULL_EXPONENT = 3


def allowed(bid: int, *, hand: bool) -> list[int]:
    may_be = open_contracts(bid, hand=hand)
    return [game for game, contract in enumerate(CONTRACTS[hand]) if contract in may_be]


def odds_of(weights: Memory, held: Memory, seats: Memory, *, hand: bool) -> tuple[Memory, Memory]:
    """What could be laid away [row, pair], and the log-odds of winning then [row, game, pair]."""
    pairs = np.zeros((len(held), 1 if hand else comb(12, 2)), np.int64)
    odds = np.zeros((len(held), len(GAMES), pairs.shape[1]))
    rate_games(weights, np.ascontiguousarray(held), np.ascontiguousarray(seats), pairs, odds)
    return pairs, odds


def chances_of(odds: Memory) -> Memory:
    """From log-odds by [row, game], with a further column for the open Null."""
    chances = 1 / (1 + np.exp(-odds))
    return np.column_stack([chances, chances[:, NULL] ** _OPEN_NULL_EXPONENT])


def expected(held: Memory, chances: Memory, bid: int, *, hand: bool) -> Memory:
    """By [row, game], without playing."""
    payoffs = _payoffs_with(held, bid, hand)
    return chances * payoffs[..., _WON] + (1 - chances) * payoffs[..., _LOST]


def ends_of(weights: Memory, dealt: Memory, seats: Memory, games: Memory, pairs: Memory) -> Memory:
    plans = np.column_stack([seats, np.minimum(games, NULL), pairs])
    ends = np.zeros(len(dealt), np.int64)
    try_games(weights, np.ascontiguousarray(dealt), plans, ends)
    return ends


def points_of(
    ends: Memory, twelves: Memory, games: Memory, chances: Memory, bid: int, *, hand: bool
) -> Memory:
    """`chances` are those of the same cards as a closed Null, and matter for an open one only."""
    rows = np.arange(len(ends))
    payoffs = _payoffs_with(twelves, bid, hand)[rows, games]
    points = payoffs[rows, np.searchsorted(_OUTCOMES, ends, side="right") - 1]
    unnoticed = np.where(games == OPEN_NULL, chances ** (_OPEN_NULL_EXPONENT - 1), 1)
    return unnoticed * points + (1 - unnoticed) * payoffs[:, _LOST]


def _payoffs_with(held: Memory, bid: int, hand: bool) -> Memory:
    """By [row, game, outcome]."""
    jacks = held >> 28 << 7
    in_suits = [_matadors(Game.CLUBS)[jacks | held >> 7 * game & SUIT] for game in range(GRAND)]
    matadors = np.column_stack([*in_suits, _matadors(Game.GRAND)[jacks], 0 * held, 0 * held])
    return _payoffs(bid, hand)[np.arange(OPEN_NULL + 1), matadors]


@cache
def _matadors(game: Game) -> Memory:
    """With or without how many, by the eleven highest bits."""
    runs = (count_matadors(cards_in(top << 21, game), game) for top in range(1 << _MOST_MATADORS))
    return np.array([abs(run) for run in runs])


@cache
def _payoffs(bid: int, hand: bool) -> Memory:
    """By [game, matadors, outcome]."""
    table = np.full((OPEN_NULL + 1, _MOST_MATADORS + 1, len(_OUTCOMES)), _FORBIDDEN)
    runs = {Game.NULL: range(1), Game.GRAND: range(1, 5)}
    for game in allowed(bid, hand=hand):
        contract = CONTRACTS[hand][game]
        for run in runs.get(contract.game, range(1, _MOST_MATADORS + 1)):
            table[game, run] = [_payoff(contract, run, bid, end) for end in _OUTCOMES]
    return table


def _payoff(contract: Contract, matadors: int, bid: int, end: int) -> int:
    levels = contract.game is not Game.NULL
    game = value_game(
        contract,
        won=end >= WINNING_POINTS,
        matadors=matadors,
        schneider=levels and not SCHNEIDER_POINTS < end < SCHNEIDER,
        schwarz=levels and end == ALL_POINTS,
        bid=bid,
    )
    return game.entry + (GAME_BONUS if game.won else -_LOSS_PENALTY)
