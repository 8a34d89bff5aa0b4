"""What each game would be worth to a declarer who is choosing. Knows only that seat's cards."""

from collections.abc import Collection
from dataclasses import dataclass

from skatcore.skat.cards import count_matadors, sort_cards
from skatcore.skat.contract import Contract
from skatcore.skat.declaration import CODE_OF, open_contracts
from skatcore.skat.value import Valuation, value_game


@dataclass(frozen=True, slots=True)
class Offer:
    code: str  # the action; after taking the skat, add the two cards to lay away: "G.H7.HQ"
    contract: Contract
    valuation: Valuation  # if won with no further level
    overbid: bool
    cards: tuple[str, ...]  # the declarer's, sorted for this game


def offers(cards: Collection[str], bid: int, *, hand: bool) -> tuple[Offer, ...]:
    """In a Hand game the unseen skat may still change the matadors, and with them the value."""
    found = []
    for contract in open_contracts(bid, hand=hand):
        matadors = count_matadors(cards, contract.game)
        valuation = value_game(contract, won=True, matadors=matadors, bid=bid or None)
        ordered = sort_cards(cards, contract.game)
        found.append(Offer(CODE_OF[contract], contract, valuation, valuation.overbid, ordered))
    return tuple(found)
