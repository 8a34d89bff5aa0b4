"""Draws worlds in proportion to how well they explain the deal so far (Metropolis sampling)."""

from math import exp, log

import numpy as np

from skatcore.skat.solver.guessing.declaring import (
    GRAND,
    as_game,
    bids_up_to,
    trumps_of,
    usualness,
)
from skatcore.skat.solver.guessing.history import as_turn
from skatcore.skat.solver.guessing.playing import chance_of
from skatcore.skat.solver.guessing.turns import GONE, SEAT
from skatcore.skat.solver.kernel.jit import Memory, compiled, inlined, lowest, shared

_SKAT = 3
# Any course of the auction keeps some chance: players gamble, and sit on good cards.
_GAMBLE, _SITTING = 0.001, 0.05
_OVERBID = 0.05

# The seat that looks, the declarer (-1 if none yet), the trumps, and 1 if the skat was taken.
Facts = tuple[int, int, int, int]


@shared
def _fit(
    weights: Memory,
    world: Memory,
    seat: int,
    facts: Facts,
    turns: Memory,
    bids: Memory,
    values: Memory,
) -> float:
    """The log of how likely the seat was to bid, declare and play as it did, in this world."""
    me, declarer, trumps, took_skat = facts
    if seat == me:
        return 0.0
    hand = world[seat]
    laid_away = world[_SKAT] if seat == declarer and took_skat else 0
    if seat == declarer:
        fit = usualness(weights, hand, laid_away, seat, trumps)
        value = values[GRAND if trumps == trumps_of(GRAND) else 3, (hand | laid_away) >> 28]
        chance = _OVERBID if trumps and took_skat and value < bids[seat, 0] else 1.0
    elif not trumps:
        fit, chance = 0.0, 1.0
    else:
        fit = 0.0
        chance = _GAMBLE + bids_up_to(hand, bids[seat, 0], values)
        chance -= (1 - _SITTING) * bids_up_to(hand, bids[seat, 1], values)
    for index in range(len(turns)):
        if turns[index, SEAT] == seat:
            turn = as_turn(turns[index])
            chance *= chance_of(weights, turn, hand & ~turn[GONE], laid_away, declarer, trumps)
    return fit + log(chance)


@inlined
def _holder(world: Memory, card: int) -> int:
    return 0 if world[0] & card else 1 if world[1] & card else 2 if world[2] & card else _SKAT


@compiled(
    "void(i2[:, :, ::1], i8[::1], i8[::1], i8[::1], UniTuple(i8, 4), "
    "i8[:, ::1], i8[:, ::1], i8[:, ::1], f8[:, :, ::1], i8[:, ::1])"
)
def draw_worlds(
    weights: Memory,
    world: Memory,
    unseen: Memory,
    allowed: Memory,
    facts: Facts,
    turns: Memory,
    bids: Memory,
    values: Memory,
    dice: Memory,
    worlds: Memory,
) -> None:
    """Walks from `world` by swapping `unseen` cards, and notes where it is after each row of dice.

    `allowed` are the cards that each place may hold. `bids` are, for each seat, the highest bid
    that it made or held and the one that it passed at.
    """
    declarer = facts[1]
    fit, trial = np.empty(3), np.empty(3)
    for seat in range(3):
        fit[seat] = _fit(weights, world, seat, facts, turns, bids, values)
    for index in range(len(worlds)):
        for throw in range(dice.shape[1]):
            one = unseen[int(dice[index, throw, 0] * len(unseen))]
            other = unseen[int(dice[index, throw, 1] * len(unseen))]
            here, there = _holder(world, one), _holder(world, other)
            if here == there or not (allowed[here] & other and allowed[there] & one):
                continue
            world[here] ^= one | other
            world[there] ^= one | other
            gain = 0.0
            for seat in range(3):
                trial[seat] = fit[seat]
                if seat in (here, there) or (seat == declarer and _SKAT in (here, there)):
                    trial[seat] = _fit(weights, world, seat, facts, turns, bids, values)
                    gain += trial[seat] - fit[seat]
            if gain >= 0 or dice[index, throw, 2] < exp(gain):
                fit, trial = trial, fit
            else:
                world[here] ^= one | other
                world[there] ^= one | other
        for place in range(4):
            worlds[index, place] = world[place]


@compiled("void(i2[:, :, ::1], i8[::1], i8, i8[:, :, ::1], f8[:, :, ::1])")
def rate_discards(
    weights: Memory, twelves: Memory, seat: int, pairs: Memory, scores: Memory
) -> None:
    """For each twelve cards and each game: all 66 pairs, in its bits, and how usual they are."""
    for index in range(len(twelves)):
        for game in range(GRAND + 1):
            cards, trumps = as_game(twelves[index], game), trumps_of(game)
            ones, number = cards, 0
            while ones:
                one = 1 << lowest(ones)
                others = ones = ones ^ one
                while others:
                    pair = pairs[index, game, number] = one | 1 << lowest(others)
                    scores[index, game, number] = usualness(
                        weights, cards ^ pair, pair, seat, trumps
                    )
                    others &= others - 1
                    number += 1
