"""Hard's choice of a card: the one that does best, with open cards, over many likely worlds."""

from random import Random

import numpy as np

from skatcore.skat.bots import normal
from skatcore.skat.bots.hard.worlds import imagine
from skatcore.skat.bots.tracking import SKAT
from skatcore.skat.cards import ALL_POINTS, POINTS, card_points, count_matadors
from skatcore.skat.contract import Contract, Game
from skatcore.skat.result import SCHNEIDER_POINTS
from skatcore.skat.solver import Solver
from skatcore.skat.solver.kernel.jit import Memory
from skatcore.skat.solver.layout import BIT, CARDS, TRUMPS, bits, cards_in
from skatcore.skat.solver.target import SCHNEIDER, winning_target
from skatcore.skat.view import View

# Who wins is asked in many worlds; by how much is dearer, and is asked in fewer.
_WORLDS, _NODES = 800, 7_000_000
_EVERY_NTH_IN_DETAIL, _DETAIL_NODES = 6, 2_000_000

# As a share of what winning rather than losing is worth.
_SCHNEIDER_WORTH = 0.06
_MARGINS, _MARGIN_WORTH = (-14, -7, 7, 14), 0.02  # the others miscount too, so a margin helps
_HABIT_WORTH = 0.004  # among equals, play what a sound club player would


def choose_card(view: View, rng: Random, effort: float) -> str:
    cards = [action for action in view.legal if action in POINTS]
    if len(cards) == 1:
        return cards[0]
    assert view.contract and view.declarer is not None
    game = view.contract.game
    habit = normal.choose_card(view, rng)
    worlds = imagine(view, rng, max(1, round(effort * _WORLDS)))
    rows = _rows(view, game, view.declarer, worlds)
    starts = [bits((*view.trick, card), game) for card in cards]
    target = _target(view, view.contract, view.declarer, worlds)

    solver = Solver()
    worth = _mean(solver.climb(rows, starts, [target], round(effort * _NODES)))
    if game is not Game.NULL:
        rungs, gains = _details(target)
        some = rows[::_EVERY_NTH_IN_DETAIL]
        worth += _mean(gains[solver.climb(some, starts, rungs, round(effort * _DETAIL_NODES))])
    if view.seat != view.declarer:
        worth = -worth
    worth[cards.index(habit)] += _HABIT_WORTH
    return cards[int(worth.argmax())]


def _mean(by_world: Memory) -> Memory:
    """All zero if the budget did not suffice for one world, which leaves the choice to habit."""
    return by_world.sum(axis=0) / max(1, len(by_world))


def _rows(view: View, game: Game, declarer: int, worlds: Memory) -> Memory:
    """Each world as a `layout.Row`."""
    gone = bits((card for trick in view.tricks for card in trick.cards), game)
    banked = sum(card_points(trick.cards) for trick in view.tricks if trick.winner == declarer)
    in_skat = sum(POINTS[card] * (worlds[:, SKAT] & BIT[game][card] != 0) for card in CARDS[game])
    hands = [worlds[:, (view.leader + place) % 3] & ~gone for place in range(3)]
    place = (declarer - view.leader) % 3
    return np.column_stack(np.broadcast_arrays(*hands, place, TRUMPS[game], banked + in_skat))


def _target(view: View, contract: Contract, declarer: int, worlds: Memory) -> int:
    """The card points that the declarer most probably needs: an overbid may call for Schneider."""
    targets = []
    for world in worlds[:: max(1, len(worlds) // 9)].tolist():
        cards = cards_in(world[declarer] | world[SKAT], contract.game)
        target, _ = winning_target(contract, count_matadors(cards, contract.game), view.bid)
        targets.append(target or ALL_POINTS)
    return sorted(targets)[len(targets) // 2]


def _details(target: int) -> tuple[list[int], Memory]:
    """The rungs besides the target, and what it is worth to reach none, one, two... of them."""
    worth = {target + margin: _MARGIN_WORTH for margin in _MARGINS}
    worth |= dict.fromkeys((SCHNEIDER_POINTS + 1, SCHNEIDER, ALL_POINTS), _SCHNEIDER_WORTH)
    rungs = sorted(worth)
    return rungs, np.cumsum([0, *(worth[rung] for rung in rungs)])
