"""What games are worth to a declarer, found by playing them out with open cards."""

from functools import cache
from math import exp
from typing import NamedTuple

import numpy as np

from skatcore.skat.cards import ALL_POINTS, card_points, count_matadors
from skatcore.skat.contract import Contract, Game
from skatcore.skat.listing import GAME_BONUS, LOSS_BONUS
from skatcore.skat.solver import Solver
from skatcore.skat.solver.kernel.jit import Memory
from skatcore.skat.solver.layout import TRUMPS, Row, bits, cards_in
from skatcore.skat.solver.target import SCHNEIDER, winning_target
from skatcore.skat.value import value_game

Cards = tuple[str, ...]

# Seeger-Fabian, against the other two: a loss also earns each of them a bonus.
_LOSS_PENALTY = GAME_BONUS + LOSS_BONUS[3]

_RUNGS = (42, 52, 61, 70, SCHNEIDER)
_TYPICAL_POINTS = (33, 47, 56, 65, 78, 100)  # below, between and above the rungs
# Real defenders cannot see the cards. A declarer who would be this many points short against
# perfect ones still wins half the time, and each further `_SPREAD` multiplies the odds by e.
_DEFENDERS_ERR, _SPREAD = 10, 9
# The chance of a Null that is lost, and won, with open cards; for a closed one and an ouvert.
_NULL_CHANCE = {False: (0.3, 0.97), True: (0.1, 0.98)}


class Trial(NamedTuple):
    """One game in one world."""

    contract: Contract
    hands: tuple[Cards, ...]  # by seat
    skat: Cards


def as_cards(worlds: Memory) -> list[list[Cards]]:
    return [[cards_in(held, Game.GRAND) for held in world] for world in worlds.tolist()]


def trial(contract: Contract, world: list[Cards], seat: int, laid_away: Cards = ()) -> Trial:
    """With nothing laid away, the skat stays as it lies."""
    skat = laid_away or world[3]
    kept = tuple(card for card in world[seat] + world[3] if card not in skat)
    return Trial(contract, (*world[:seat], kept, *world[seat + 1 : 3]), skat)


def expected_points(trials: list[list[Trial]], seat: int, bid: int, nodes: int) -> Memory:
    """`trials` has a line for each world and a column for each plan; so has the answer.

    It ends with the last world that `nodes` sufficed for.
    """
    plans, flat = len(trials[0]), [trial for line in trials for trial in line]
    reached = Solver().climb([_row(trial, seat) for trial in flat], [0], _RUNGS, nodes)
    points = [
        _payoffs(contract, count_matadors(hands[seat] + skat, contract.game), bid)[rung]
        for (contract, hands, skat), (rung,) in zip(flat, reached, strict=False)
    ]
    return np.reshape(points[: len(points) // plans * plans], (-1, plans))


def _row(trial: Trial, seat: int) -> Row:
    game = trial.contract.game
    first, second, third = (bits(hand, game) for hand in trial.hands)
    return Row(first, second, third, seat, TRUMPS[game], card_points(trial.skat))


@cache
def _payoffs(contract: Contract, matadors: int, bid: int) -> tuple[float, ...]:
    """The expected points for each number of rungs reached."""
    target, _ = winning_target(contract, matadors, bid)
    lost = value_game(contract, won=False, matadors=matadors, bid=bid).entry - _LOSS_PENALTY

    def payoff(points: int) -> float:
        if contract.game is Game.NULL:
            chance, schneider = _NULL_CHANCE[contract.ouvert][points >= SCHNEIDER], False
        elif target is None or target == ALL_POINTS:
            return lost
        else:
            chance = 1 / (1 + exp((target - _DEFENDERS_ERR - points) / _SPREAD))
            schneider = max(points, target) >= SCHNEIDER
        won = value_game(contract, won=True, matadors=matadors, schneider=schneider, bid=bid)
        return chance * (won.entry + GAME_BONUS) + (1 - chance) * lost

    return tuple(map(payoff, _TYPICAL_POINTS))
