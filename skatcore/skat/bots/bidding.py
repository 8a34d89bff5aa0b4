"""Normal's decisions before the first card: how far to bid, what to play, what to lay away."""

from itertools import combinations

from skatcore.skat.auction import FOREHAND, HOLD, PASS
from skatcore.skat.bots.strength import SKAT_POINTS, chance
from skatcore.skat.calculator import Offer, offers
from skatcore.skat.cards import SUIT_OF, TRUMP, card_points
from skatcore.skat.contract import Game
from skatcore.skat.deal import TAKE
from skatcore.skat.declaration import write_declaration
from skatcore.skat.listing import GAME_BONUS, LOSS_BONUS
from skatcore.skat.view import View

# The chance that ten cards need as they are; the skat and laying away add a great deal.
_WORTH_A_BID = {Game.GRAND: 0.65, Game.NULL: 0.38}
_SUIT_WORTH_A_BID = 0.23
_SAFE_WITHOUT_SKAT = 0.87
_SURE = 0.98
_MORE_WITHOUT_JACKS = 0.16
_OPEN_NULL_EXPONENT = 2  # defenders who see the cards find the gap
_OWN_PLAY_EXPONENT = 2  # the chances are those of Hard's networks, which lose fewer close games


def call(view: View) -> str:
    asked = view.bid if HOLD in view.legal else view.next_bid
    if asked is None or not (
        _with_skat(view, asked) or _hand_game(view, asked, _SAFE_WITHOUT_SKAT)
    ):
        return PASS
    return HOLD if HOLD in view.legal else str(asked)


def take_or_play_hand(view: View) -> str:
    needed = _SURE if _with_skat(view, view.bid) else _SAFE_WITHOUT_SKAT
    offer = _hand_game(view, view.bid, needed)
    return offer.code if offer else TAKE


def lay_away_and_declare(view: View) -> str:
    def expected(choice: tuple[Offer, tuple[str, ...]]) -> float:
        offer, pair = choice
        kept = set(view.cards).difference(pair)
        return _expected(offer, _chance(view, offer, kept, card_points(pair)))

    choices = [(offer, pair) for offer in view.offers for pair in combinations(_spare(offer), 2)]
    offer, pair = max(choices, key=expected)
    return write_declaration(offer.contract, pair)


def _spare(offer: Offer) -> tuple[str, ...]:
    suit_of = SUIT_OF[offer.contract.game]
    side_cards = sum(suit_of[card] != TRUMP for card in offer.cards)
    return offer.cards[-max(2, side_cards) :]


def _with_skat(view: View, bid: int) -> bool:
    def is_worth_it(offer: Offer) -> bool:
        needed = _WORTH_A_BID.get(offer.contract.game, _SUIT_WORTH_A_BID)
        # A jack in the skat can shrink a game "without 3" to one "without 1".
        steps = offer.valuation.steps
        if steps and steps[0].name == "without" and bid > 2 * offer.valuation.base:
            needed += _MORE_WITHOUT_JACKS
        return not offer.overbid and _chance(view, offer, set(view.cards), SKAT_POINTS) >= needed

    return any(map(is_worth_it, offers(view.cards, bid, hand=False)))


def _hand_game(view: View, bid: int, needed: float) -> Offer | None:
    """The best Hand game that reaches the bid and has the needed chance."""
    chances = {
        offer: _chance(view, offer, set(view.cards), SKAT_POINTS)
        for offer in offers(view.cards, bid, hand=True)
        if not offer.contract.schneider_announced
    }
    good = [offer for offer in chances if chances[offer] >= needed]
    return max(good, key=lambda offer: _expected(offer, chances[offer]), default=None)


def _chance(view: View, offer: Offer, cards: set[str], banked: int) -> float:
    plain = chance(cards, offer.contract.game, forehand=view.seat == FOREHAND, banked=banked)
    if offer.overbid:
        return plain**8 / 2  # only Schneider can save it
    return plain**_OPEN_NULL_EXPONENT if offer.contract.ouvert else plain


def _expected(offer: Offer, winning: float) -> float:
    """In Seeger-Fabian points, against each opponent."""
    value, winning = offer.valuation.value, winning**_OWN_PLAY_EXPONENT
    return winning * (value + GAME_BONUS) - (1 - winning) * (2 * value + GAME_BONUS + LOSS_BONUS[3])
