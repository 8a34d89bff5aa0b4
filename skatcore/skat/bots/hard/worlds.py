"""Turns one seat's view into a sample of the ways in which the cards could lie."""

from functools import cache
from random import Random

import numpy as np

from skatcore.skat.auction import HOLD, PASS, Auction
from skatcore.skat.bots.tracking import SKAT, Tracking
from skatcore.skat.cards import JACKS, SUIT_GAMES, SUITS_IN, count_matadors
from skatcore.skat.contract import Contract, Game
from skatcore.skat.solver.guessing.network import load_weights
from skatcore.skat.solver.guessing.sampling import draw_worlds
from skatcore.skat.solver.guessing.turns import CARD, SEAT, turns_so_far
from skatcore.skat.solver.kernel.jit import Memory
from skatcore.skat.solver.layout import ALL_CARDS, BIT, CARDS, TRUMPS, bits
from skatcore.skat.tricks import SEATS
from skatcore.skat.value import BIDS, value_game
from skatcore.skat.view import View

WEIGHTS = load_weights()
_SWAPS_PER_CARD = 2  # tried between two samples, for each unseen card
_WARM_UP = 20  # samples dropped while the walk forgets its arbitrary start
WENT_TO, REFUSED = 0, 1
_NEVER_PASSED = BIDS[-1] + 1


def imagine(view: View, rng: Random, number: int, bids: Memory = None) -> Memory:
    """Worlds as in `solver.guessing`, in the bits of the game, or of a Grand until one is named.

    `bids`, as from `bids_in`, suppose another auction than the one so far.
    """
    tracking = Tracking(view)
    game = tracking.game
    declarer = -1 if view.declarer is None else view.declarer
    history = np.array(turns_so_far(game, declarer, view.tricks, view.leader, view.trick))
    allowed = [
        ALL_CARDS ^ sum(bits(SUITS_IN[game][suit], game) for suit in lacking)
        for lacking in tracking.voids
    ]
    world = _any_world(tracking, allowed, rng)
    for turn in history[:-1]:
        world[turn[SEAT]] |= 1 << int(turn[CARD])

    unseen = [BIT[game][card] for card in tracking.unseen]
    swaps = _SWAPS_PER_CARD * len(unseen)
    dice = np.random.default_rng(rng.getrandbits(64)).random((_WARM_UP + number, swaps, 3))
    worlds = np.zeros((len(dice), 4), np.int64)
    facts = (tracking.seat, declarer, TRUMPS[game], int(view.took_skat))
    draw_worlds(
        WEIGHTS,
        np.array(world, np.int64),
        np.array(unseen, np.int64),
        np.array(allowed, np.int64),
        facts,
        history[:-1],
        bids_in(view) if bids is None else bids,
        _values(game),
        dice,
        worlds,
    )
    return worlds[_WARM_UP:]


def _any_world(tracking: Tracking, allowed: list[int], rng: Random) -> list[int]:
    """Each seat first takes the cards that the others cannot hold, so the rest always fits."""
    game = tracking.game
    world = [bits(cards, game) for cards in tracking.known]
    left = [BIT[game][card] for card in rng.sample(tracking.unseen, len(tracking.unseen))]
    waiting = [seat for seat in SEATS if tracking.room[seat]]
    for seat in waiting:
        wanted = sum(allowed[other] for other in waiting if other != seat)
        possible = [card for card in left if card & allowed[seat] & ~wanted]
        possible += [card for card in left if card & allowed[seat] & wanted]
        world[seat] |= sum(possible[: tracking.room[seat]])
        left = [card for card in left if not card & world[seat]]
    world[SKAT] |= sum(left)
    return world


def bids_in(view: View) -> Memory:
    """For each seat, how far it went and the bid that it would not make or hold."""
    bids = [[0, _NEVER_PASSED] for _ in SEATS]
    auction = Auction()
    for call in view.calls:
        if call.action == PASS:
            refused = (
                auction.bid
                if HOLD in auction.legal
                else min(auction.open_bids, default=_NEVER_PASSED)
            )
            bids[call.seat][REFUSED] = refused
        auction = auction.call(call.seat, call.action)
        if call.action != PASS:
            bids[call.seat][WENT_TO] = auction.bid
    return np.array(bids, np.int64)


@cache
def _values(layout: Game) -> Memory:
    """What each suit, in this layout's order, and a Grand are worth with each set of jacks."""
    suits = [CARDS[layout][7 * index][0] for index in range(4)]

    def value(game: Game, ace: str, jacks: int) -> int:
        held = [jack for place, jack in enumerate(reversed(JACKS)) if jacks >> place & 1]
        matadors = count_matadors([*held, ace], game)
        return value_game(Contract(game), won=True, matadors=matadors).value

    games = [*((SUIT_GAMES[suit], suit + "A") for suit in suits), (Game.GRAND, "")]
    return np.array([[value(*game, jacks) for jacks in range(16)] for game in games], np.int64)
