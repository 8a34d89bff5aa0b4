"""A sound club player, by rules of thumb. See docs/games/computer-players.md."""

from random import Random

from skatcore.skat.auction import FOREHAND
from skatcore.skat.bots import bidding, ducking, habits
from skatcore.skat.bots.strength import chance
from skatcore.skat.bots.tracking import Tracking
from skatcore.skat.cards import POINTS, card_points
from skatcore.skat.contract import Game
from skatcore.skat.deal import KONTRA, RE
from skatcore.skat.view import Phase, View

# As the chance of winning the same game with one's own cards.
_WORTH_KONTRA = 0.7
_WORTH_RE = 0.95


def choose(view: View, rng: Random) -> str:
    if view.phase is Phase.AUCTION:
        return bidding.call(view)
    if view.phase is Phase.SKAT:
        return bidding.take_or_play_hand(view)
    if view.phase is Phase.DISCARD:
        return bidding.lay_away_and_declare(view)
    return doubling(view) or choose_card(view, rng)


def doubling(view: View) -> str | None:
    """Kontra or Re, if the seat may say it and has the cards for it."""
    if not view.contract or not {KONTRA, RE}.intersection(view.legal):
        return None
    # Re may come after the first trick, in which each card's index is its seat.
    played = [trick.cards[view.seat or 0] for trick in view.tricks]
    game = view.contract.game
    strength = chance(
        (*view.cards, *played),
        game,
        forehand=view.seat == FOREHAND,
        banked=card_points(view.discards),
    )
    if RE in view.legal:
        return RE if strength >= _WORTH_RE else None
    return KONTRA if game is not Game.NULL and strength >= _WORTH_KONTRA else None


def choose_card(view: View, rng: Random) -> str:
    cards = [action for action in view.legal if action in POINTS]
    if len(cards) == 1:
        return cards[0]
    tracking = Tracking(view)
    if view.ramsch:
        return ducking.play_ramsch(tracking, cards, rng)
    if tracking.game is not Game.NULL:
        return habits.choose_card(tracking, cards, rng)
    if view.seat == view.declarer:
        return ducking.declare_null(tracking, cards)
    return ducking.defend_null(tracking, cards, rng)
