"""Hard's declaration: promising plans race through ever more worlds, and the worse drop out."""

from random import Random

import numpy as np

from skatcore.skat.bots.hard import outcomes
from skatcore.skat.bots.hard.worlds import WEIGHTS, imagine
from skatcore.skat.contract import Game
from skatcore.skat.declaration import write_declaration
from skatcore.skat.result import WINNING_POINTS
from skatcore.skat.solver.layout import bits, cards_in
from skatcore.skat.view import View

_PAIRS_PER_GAME = (12, 6, 3, 2)  # for the most promising game, the second, and so on
_ROUNDS = ((120, 8), (500, 3), (1500, 1))  # the worlds of a round, and how many plans go on
# A playout may misplay one hand in every world, which the estimate of the network evens out.
_ESTIMATE_SHARE = 0.25


def lay_away_and_declare(view: View, rng: Random, effort: float) -> str:
    twelve = bits(view.cards, Game.GRAND)
    plans = _candidates(view, twelve)
    totals, played = np.zeros(len(plans)), 0
    for number, survivors in _ROUNDS:
        worlds = imagine(view, rng, max(2, round(effort * number)))
        each = np.repeat(plans, len(worlds))
        games, dealt = np.array(each["game"]), np.tile(worlds, (len(plans), 1))
        ends = outcomes.ends_of(WEIGHTS, dealt, np.full(len(each), view.seat), games, each["pair"])
        twelves = np.full(len(each), twelve)
        chances = (ends >= WINNING_POINTS).reshape(len(plans), -1).mean(axis=1).repeat(len(worlds))
        points = outcomes.points_of(ends, twelves, games, chances, view.bid, hand=False)
        totals += points.reshape(len(plans), -1).sum(axis=1)
        played += len(worlds)
        worth = _ESTIMATE_SHARE * plans["estimate"] + (1 - _ESTIMATE_SHARE) * totals / played
        best = np.argsort(-worth, kind="stable")[:survivors]
        plans, totals = plans[best], totals[best]
    contract = outcomes.CONTRACTS[False][plans[0]["game"]]
    return write_declaration(contract, cards_in(int(plans[0]["pair"]), Game.GRAND))


def _candidates(view: View, twelve: int) -> np.ndarray:
    (pairs,), (odds,) = outcomes.odds_of(
        WEIGHTS, np.array([twelve]), np.array([view.seat]), hand=False
    )
    chances = outcomes.chances_of(odds.T)  # by [pair, game]
    estimates = outcomes.expected(np.full(len(pairs), twelve), chances, view.bid, hand=False)
    # An overbid game has only Schneider to hope for, which its chance stands in for.
    promise = (estimates + 40 * chances).max(axis=0)
    games = sorted(outcomes.allowed(view.bid, hand=False), key=lambda game: -promise[game])
    plans = [
        (game, pairs[index], estimates[index, game])
        for game, number in zip(games, _PAIRS_PER_GAME, strict=False)
        for index in np.argsort(-chances[:, game], kind="stable")[:number]
    ]
    return np.array(plans, [("game", "i8"), ("pair", "i8"), ("estimate", "f8")])
