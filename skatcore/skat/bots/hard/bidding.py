"""Hard's bids, and its choice between the skat and a Hand game, by playing out many worlds."""

from random import Random

import numpy as np

from skatcore.skat.auction import HOLD, PASS
from skatcore.skat.bots.hard import outcomes
from skatcore.skat.bots.hard.prospects import as_cards, expected_points, trial
from skatcore.skat.bots.hard.worlds import REFUSED, WEIGHTS, WENT_TO, bids_in, imagine
from skatcore.skat.bots.tracking import SKAT
from skatcore.skat.contract import Game
from skatcore.skat.deal import TAKE
from skatcore.skat.declaration import CODE_OF
from skatcore.skat.solver.guessing.declaring import NULL
from skatcore.skat.solver.kernel.jit import Memory
from skatcore.skat.solver.layout import bits
from skatcore.skat.view import View

# A look at the first worlds settles a case that is this many standard errors clear.
_WORLDS, _CLEAR = (120, 2000), 3
_OPEN_WORLDS, _OPEN_NODES = 200, 7_000_000  # a Null ouvert Hand goes to the solver
_HAND_WORTH_TRYING = 0.55  # the chance of the ten cards
# A rival who would go beyond this multiple of the bid gets the game whatever is said now.
_RIVAL_GOES_ON = 1.35


def call(view: View, rng: Random, effort: float) -> str:
    asked = view.bid if HOLD in view.legal else view.next_bid
    if asked is None:
        return PASS
    bids, rival = _if_the_bid_matters(view, asked)
    for number in _WORLDS:
        worlds = imagine(view, rng, max(4, round(effort * number)), bids)
        _, gains = _best_way(view, worlds, asked)
        if rival is not None:
            # What the rival gains against two players, each of them loses by half. A rival who
            # seems to lose has more likely been misread.
            rivals = _with_skat(worlds, rival, view.bid)
            gains = gains + (rivals - min(rivals.mean(), 0)) / 2
        if abs(gains.mean()) > _CLEAR * (20 + gains.std()) / len(gains) ** 0.5:
            break
    if gains.mean() <= 0:
        return PASS
    return HOLD if HOLD in view.legal else str(asked)


def take_or_play_hand(view: View, rng: Random, effort: float) -> str:
    if not _hand_games(view, view.bid):
        return TAKE
    return _best_way(view, imagine(view, rng, max(4, round(effort * _WORLDS[-1]))), view.bid)[0]


def _if_the_bid_matters(view: View, asked: int) -> tuple[Memory, int | None]:
    """The auction as it is if the others soon pass, and who would play if this seat did.

    Where they go on, the bid binds nobody. So those who have yet to speak count as weak.
    """
    bids, rival = bids_in(view), None
    for seat in {0, 1, 2} - {view.seat} - {c.seat for c in view.calls if c.action == PASS}:
        bids[seat, REFUSED] = asked
        if bids[seat, WENT_TO]:
            bids[seat, REFUSED], rival = asked * _RIVAL_GOES_ON, seat
    return bids, rival


def _best_way(view: View, worlds: Memory, bid: int) -> tuple[str, Memory]:
    """The best action after winning the auction at `bid`, and its points in each world."""
    assert view.seat is not None
    ways = {TAKE: _with_skat(worlds, view.seat, bid)}
    for game in _hand_games(view, bid):
        ways[CODE_OF[outcomes.CONTRACTS[True][game]]] = _from_hand(worlds, view.seat, game, bid)
    return max(ways.items(), key=lambda way: way[1].mean())


def _from_hand(worlds: Memory, seat: int, game: int, bid: int) -> Memory:
    contract = outcomes.CONTRACTS[True][game]
    if contract.ouvert:
        trials = [[trial(contract, world, seat)] for world in as_cards(worlds[:_OPEN_WORLDS])]
        return np.resize(expected_points(trials, seat, bid, _OPEN_NODES), len(worlds))
    games = np.full(len(worlds), game)
    ends = outcomes.ends_of(WEIGHTS, worlds, np.full(len(worlds), seat), games, 0 * games)
    return outcomes.points_of(ends, worlds[:, seat] | worlds[:, SKAT], games, 1, bid, hand=True)


def _with_skat(worlds: Memory, seat: int, bid: int) -> Memory:
    """In each world the seat declares what looks best with its twelve cards, and plays it."""
    rows, seats = np.arange(len(worlds)), np.full(len(worlds), seat)
    twelves = worlds[:, seat] | worlds[:, SKAT]
    pairs, odds = outcomes.odds_of(WEIGHTS, twelves, seats, hand=False)
    chances = outcomes.chances_of(odds.max(axis=2))
    games = outcomes.expected(twelves, chances, bid, hand=False).argmax(axis=1)
    laid_away = pairs[rows, odds[rows, np.minimum(games, NULL)].argmax(axis=1)]
    ends = outcomes.ends_of(WEIGHTS, worlds, seats, games, laid_away)
    return outcomes.points_of(ends, twelves, games, chances[:, NULL], bid, hand=False)


def _hand_games(view: View, bid: int) -> list[int]:
    """The two most promising, if they promise enough."""
    held = np.array([bits(view.cards, Game.GRAND)])
    _, odds = outcomes.odds_of(WEIGHTS, held, np.array([view.seat]), hand=True)
    chances = outcomes.chances_of(odds[..., 0])
    worth = outcomes.expected(held, chances, bid, hand=True)[0]
    allowed = outcomes.allowed(bid, hand=True)
    games = [game for game in allowed if chances[0, game] >= _HAND_WORTH_TRYING]
    return sorted(games, key=worth.__getitem__)[-2:]
