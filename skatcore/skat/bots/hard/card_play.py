"""Hard's choice of a card: the one that does best over many likely worlds.

It asks two judges. The solver makes no slip, but supposes that everybody will see all the cards.
The networks slip, but go on guessing as real players must.
"""

from random import Random

import numpy as np

from skatcore.skat.bots.hard.worlds import WEIGHTS, imagine
from skatcore.skat.bots.tracking import SKAT
from skatcore.skat.cards import ALL_POINTS, POINTS, card_points, count_matadors
from skatcore.skat.contract import Contract, Game
from skatcore.skat.result import SCHNEIDER_POINTS
from skatcore.skat.solver import Solver
from skatcore.skat.solver.guessing.playouts import try_cards
from skatcore.skat.solver.guessing.turns import turns_so_far
from skatcore.skat.solver.kernel.jit import Memory
from skatcore.skat.solver.layout import BIT, CARDS, TRUMPS, bits, cards_in
from skatcore.skat.solver.target import SCHNEIDER, winning_target
from skatcore.skat.view import View

_WORLDS, _NODES = 900, 5_000_000
# The solver's share in the verdict, of which it gets half if it finishes this many worlds.
_SOLVER_SHARE, _FEW_WORLDS = 0.5, 40
_SOLVER_SHARE_OUVERT = 0.95  # the networks do not look at open cards

# As a share of what winning rather than losing is worth.
_SCHNEIDER_WORTH = 0.06
_POINT_WORTH = 0.002  # the playouts err, so a margin helps
_HABIT_WORTH = 0.004  # among equals, play what a partner's network expects
_HOPELESS = 0.15  # a card that the playouts put this far behind is not solved


def choose_card(view: View, rng: Random, effort: float) -> str:
    cards = [action for action in view.legal if action in POINTS]
    if len(cards) == 1:
        return cards[0]
    assert view.contract and view.declarer is not None
    game, side = view.contract.game, 1 if view.seat == view.declarer else -1
    worlds = imagine(view, rng, max(1, round(effort * _WORLDS)))
    target = _target(view, view.contract, view.declarer, worlds)

    ends, habit = _play_out(view, game, view.declarer, worlds, cards)
    wins = side * (ends >= (ALL_POINTS if game is Game.NULL else target)).mean(axis=0)
    worth = wins + side * _extras(game)[ends].mean(axis=0)
    worth[cards.index(habit)] += _HABIT_WORTH

    close = np.flatnonzero((worth >= worth.max() - _HOPELESS) | view.contract.ouvert)
    worth = worth[close]
    if len(close) > 1:
        rows = _rows(view, game, view.declarer, worlds)
        starts = [bits((*view.trick, cards[index]), game) for index in close]
        solved = Solver().climb(rows, starts, [target], round(effort * _NODES))
        share = _SOLVER_SHARE_OUVERT if view.contract.ouvert else _SOLVER_SHARE
        verdict = side * solved.sum(axis=0) - len(solved) * wins[close]
        worth += share * verdict / (len(solved) + _FEW_WORLDS * (not view.contract.ouvert) + 1e-9)
    return cards[int(close[worth.argmax()])]


def _play_out(
    view: View, game: Game, declarer: int, worlds: Memory, cards: list[str]
) -> tuple[Memory, str]:
    """The ends by [world, card], and the card that the network would play without thinking."""
    now = np.array(turns_so_far(game, declarer, view.tricks, view.leader, view.trick)[-1], np.int64)
    numbers = np.array([CARDS[game].index(card) for card in cards], np.int64)
    ends = np.zeros((len(worlds), len(cards)), np.int64)
    facts = (declarer, TRUMPS[game], int(view.took_skat))
    return ends, CARDS[game][try_cards(WEIGHTS, worlds, now, numbers, facts, ends)]


def _extras(game: Game) -> Memory:
    """What each end is worth to the declarer, apart from winning."""
    ends = np.arange(ALL_POINTS + 1)
    if game is Game.NULL:
        return _POINT_WORTH * np.minimum(ends, 10)
    levels = np.searchsorted((SCHNEIDER_POINTS + 1, SCHNEIDER, ALL_POINTS), ends, side="right")
    return _SCHNEIDER_WORTH * levels + _POINT_WORTH * ends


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
