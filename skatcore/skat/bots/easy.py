"""A beginner: bids only on plain strength, grabs tricks, and counts nothing."""

from random import Random

from skatcore.skat.auction import HOLD, PASS
from skatcore.skat.calculator import Offer, offers
from skatcore.skat.cards import JACKS, POINTS, SUIT_OF, TRUMP, card_points
from skatcore.skat.contract import Game
from skatcore.skat.deal import GRAND_HAND, TAKE
from skatcore.skat.declaration import write_declaration
from skatcore.skat.pushing import PUSH
from skatcore.skat.tricks import beats, winning_index
from skatcore.skat.view import Phase, View

_SURE_CARDS = 7  # trumps and aces, before Easy dares to bid
_SURE_FOR_A_GRAND = 6  # jacks and aces
_SLIPS = 0.2  # the share of cards played without a thought


def choose(view: View, rng: Random) -> str:
    if view.phase is Phase.AUCTION:
        return _call(view)
    if view.phase is Phase.SKAT:
        return TAKE
    if view.phase is Phase.DISCARD:
        offer = _longest_suit(view.offers)
        return write_declaration(offer.contract, _low(offer))
    if view.phase is Phase.GRAND_HAND:
        sure = sum(card in JACKS or card[1] == "A" for card in view.cards)
        return GRAND_HAND if sure >= _SURE_FOR_A_GRAND else PASS
    if view.phase is Phase.PUSH:
        return TAKE if any(card in JACKS or card[1] == "A" for card in view.cards) else PUSH
    if view.phase is Phase.EXCHANGE:
        return max(view.legal, key=lambda pair: card_points(pair.split(".")))
    return _card(view, rng)


def _trumps(offer: Offer) -> int:
    return sum(SUIT_OF[offer.contract.game][card] == TRUMP for card in offer.cards)


def _longest_suit(choices: tuple[Offer, ...]) -> Offer:
    suits = [offer for offer in choices if offer.contract.game not in (Game.GRAND, Game.NULL)]
    return max(suits, key=lambda offer: (not offer.overbid, _trumps(offer)))


def _low(offer: Offer) -> tuple[str, ...]:
    return tuple(sorted(offer.cards[min(_trumps(offer), 10) :], key=POINTS.__getitem__)[:2])


def _call(view: View) -> str:
    asked = view.bid if HOLD in view.legal else view.next_bid
    if asked is None:
        return PASS
    offer = _longest_suit(offers(view.cards, asked, hand=False))
    trumps = _trumps(offer)
    aces = sum(card[1] == "A" for card in offer.cards[trumps:])
    if offer.overbid or trumps + aces < _SURE_CARDS:
        return PASS
    return HOLD if HOLD in view.legal else str(asked)


def _card(view: View, rng: Random) -> str:
    cards = [action for action in view.legal if action in POINTS]
    if rng.random() < _SLIPS:
        return rng.choice(cards)
    if not view.contract or view.contract.game is Game.NULL:
        return min(reversed(cards), key=POINTS.__getitem__)
    if not view.trick:
        return cards[0] if view.seat == view.declarer else max(cards, key=POINTS.__getitem__)
    # Takes whatever it can, even from its partner.
    game = view.contract.game
    best = view.trick[winning_index(view.trick, game)]
    winners = [card for card in cards if beats(card, best, game)]
    return winners[-1] if winners else min(cards, key=POINTS.__getitem__)
