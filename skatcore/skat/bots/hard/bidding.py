"""Hard's bids, and its choice between the skat and a Hand game, by trying them in many worlds."""

from random import Random

from skatcore.skat.auction import FOREHAND, HOLD, PASS
from skatcore.skat.bots import normal
from skatcore.skat.bots.hard.plans import null_contracts, null_discards, usual_plans
from skatcore.skat.bots.hard.prospects import Trial, as_cards, expected_points, trial
from skatcore.skat.bots.hard.worlds import imagine
from skatcore.skat.bots.strength import SKAT_POINTS, chance
from skatcore.skat.bots.tracking import SKAT
from skatcore.skat.calculator import offers
from skatcore.skat.contract import Contract, Game
from skatcore.skat.deal import TAKE
from skatcore.skat.declaration import CODE_OF
from skatcore.skat.view import View

_WORLDS, _NODES = 240, 7_000_000
# A look at this share of the worlds settles a case that is this many standard errors clear.
_FIRST_LOOK, _CLEAR = 0.15, 3
# By Normal's estimate of the ten cards, below which a game is not worth simulating.
_NULL_WORTH_TRYING, _HAND_WORTH_TRYING = 0.15, 0.6
# A pass mostly lets another player win a game, which costs ground against that one.
_PASS_WORTH = -12


def call(view: View, rng: Random, effort: float) -> str:
    asked = view.bid if HOLD in view.legal else view.next_bid
    if asked is None:
        return PASS
    all_passed = sum(made.action == PASS for made in view.calls) == 2 and not view.bid
    passing = 0 if all_passed else _PASS_WORTH
    for share in (_FIRST_LOOK, 1 - _FIRST_LOOK):
        best = _best_way(view, asked, rng, effort * share)
        if best and abs(best[1] - passing) > _CLEAR * best[2]:
            break
    if not best:
        return normal.choose(view, rng)
    if best[1] <= passing:
        return PASS
    return HOLD if HOLD in view.legal else str(asked)


def take_or_play_hand(view: View, rng: Random, effort: float) -> str:
    best = _best_way(view, view.bid, rng, effort) if _hand_games(view, view.bid) else None
    return best[0] if best else TAKE


def _best_way(view: View, bid: int, rng: Random, effort: float) -> tuple[str, float, float] | None:
    """The best action after winning the auction at `bid`, its points, and their standard error.

    None if the budget ran out too soon to say.
    """
    seat = view.seat
    assert seat is not None
    worlds = as_cards(imagine(view, rng, max(8, round(effort * _WORLDS))))
    twelves = [world[seat] + world[SKAT] for world in worlds]
    plans = usual_plans(twelves, seat, bid, [1])
    ways: list[tuple[str, list[Trial]]] = [
        (TAKE, [trial(c, w, seat, laid) for w, ((c, laid),) in zip(worlds, plans, strict=True)])
    ]
    nulls = null_contracts(bid)
    if nulls and _chance(view, Game.NULL) >= _NULL_WORTH_TRYING:
        laid = [null_discards(twelve, seat) for twelve in twelves]
        ways += [
            (TAKE, [trial(null, w, seat, pair) for w, pair in zip(worlds, laid, strict=True)])
            for null in nulls
        ]
    ways += [(CODE_OF[c], [trial(c, w, seat) for w in worlds]) for c in _hand_games(view, bid)]

    by_world = [list(line) for line in zip(*(trials for _, trials in ways), strict=True)]
    points = expected_points(by_world, seat, bid, round(effort * _NODES))
    if len(points) < 4:
        return None
    best = points.mean(axis=0).argmax()
    return ways[best][0], points[:, best].mean(), (20 + points[:, best].std()) / len(points) ** 0.5


def _hand_games(view: View, bid: int) -> list[Contract]:
    """The two most promising, if they promise enough."""
    worth = {
        offer.contract: _chance(view, offer.contract.game) * offer.valuation.value
        for offer in offers(view.cards, bid, hand=True)
        if not (offer.contract.schneider_announced or offer.overbid)
        and _chance(view, offer.contract.game) >= _HAND_WORTH_TRYING
    }
    return sorted(worth, key=worth.__getitem__)[-2:]


def _chance(view: View, game: Game) -> float:
    return chance(view.cards, game, forehand=view.seat == FOREHAND, banked=SKAT_POINTS)
