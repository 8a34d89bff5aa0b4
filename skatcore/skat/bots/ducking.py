"""Normal's card play where tricks are to be avoided: Null, on either side, and Ramsch."""

from random import Random

from skatcore.skat.bots.strength import null_risk
from skatcore.skat.bots.tracking import Layout, Tracking
from skatcore.skat.cards import PLACE, POINTS, TRUMP, card_points
from skatcore.skat.tricks import beats, playable, winning_index

_LAYOUTS = 20


def declare_null(tracking: Tracking, cards: list[str]) -> str:
    trick = tracking.view.trick
    if not trick:
        return max(
            cards, key=lambda card: (-_lower_outside(tracking, card), tracking.higher_outside(card))
        )
    if tracking.suit_of[cards[0]] != tracking.suit_of[trick[0]]:
        return max(
            cards, key=lambda card: (_relief(tracking, card), _lower_outside(tracking, card))
        )
    return next(iter(_under(tracking, cards)), cards[-1])


def defend_null(tracking: Tracking, cards: list[str], rng: Random) -> str:
    """Keep the trick low while the declarer may have to take it; otherwise shed high cards."""
    view = tracking.view
    assert view.declarer is not None
    declarer_lacks = tracking.voids[view.declarer]
    if not view.trick:
        layouts = [tracking.imagine(rng) for _ in range(_LAYOUTS)]

        def promise(card: str) -> tuple[bool, float]:
            suit = tracking.suit_of[card]
            traps = sum(_traps(tracking, layout, card) for layout in layouts) / _LAYOUTS
            # Short suits first: once void, a defender can shed what blocks another suit.
            length, lower = len(tracking.mine[suit]), _lower_outside(tracking, card)
            return suit not in declarer_lacks, 20 * traps - length - lower / 2

        return max(cards, key=promise)

    led = tracking.suit_of[view.trick[0]]
    if tracking.suit_of[cards[0]] != led:

        def uselessness(card: str) -> tuple[bool, int]:
            suit = tracking.suit_of[card]
            length, lower = len(tracking.mine[suit]), _lower_outside(tracking, card)
            return suit not in declarer_lacks, 2 * lower - length

        return max(cards, key=uselessness)
    declarer_index = (view.declarer - view.leader) % 3
    to_come = declarer_index > len(view.trick) and led not in declarer_lacks
    if to_come or declarer_index == winning_index(view.trick, tracking.game):
        return next(iter(_under(tracking, cards)), cards[-1])
    return cards[0]


def play_ramsch(tracking: Tracking, cards: list[str], rng: Random) -> str:
    """Get rid of the most dangerous card at the least expected cost."""
    layouts = [tracking.imagine(rng) for _ in range(_LAYOUTS)]

    def worth(card: str) -> float:
        cost = sum(_ramsch_cost(tracking, layout, card) for layout in layouts) / _LAYOUTS
        suit = tracking.suit_of[card]
        lower = _lower_outside(tracking, card)
        takes_later = 1 if suit == TRUMP else lower / max(1, len(tracking.outside[suit]))
        voids_a_suit = len(tracking.mine[suit]) == 1
        return takes_later * (7 + 0.7 * POINTS[card]) + 0.2 * POINTS[card] + voids_a_suit - cost

    return max(cards, key=worth)


def _under(tracking: Tracking, cards: list[str]) -> list[str]:
    """Those that would not take the trick, highest first."""
    trick = tracking.view.trick
    best = trick[winning_index(trick, tracking.game)]
    return [card for card in cards if not beats(card, best, tracking.game)]


def _lower_outside(tracking: Tracking, card: str) -> int:
    return len(tracking.outside[tracking.suit_of[card]]) - tracking.higher_outside(card)


def _relief(tracking: Tracking, card: str) -> float:
    """How much safer a Null becomes without this card."""
    suit = tracking.suit_of[card]
    mine, outside = tracking.mine[suit], tracking.outside[suit]
    return null_risk(mine, outside) - null_risk([other for other in mine if other != card], outside)


def _traps(tracking: Tracking, layout: Layout, lead: str) -> bool:
    """Whether the declarer must take this lead when both others play their lowest."""
    trick = [lead]
    for step in (1, 2):
        cards = playable(layout[(tracking.seat + step) % 3], trick, tracking.game)
        trick.append(max(cards, key=PLACE[tracking.game].__getitem__))
    return (tracking.seat + winning_index(trick, tracking.game)) % 3 == tracking.view.declarer


def _ramsch_cost(tracking: Tracking, layout: Layout, card: str) -> int:
    """The card points that this card takes when the others duck as dearly as they can."""
    game, view = tracking.game, tracking.view
    trick = [*view.trick, card]
    while len(trick) < 3:
        if winning_index(trick, game) != len(view.trick):
            return 0
        cards = playable(layout[(view.leader + len(trick)) % 3], trick, game)
        ducks = [other for other in cards if not beats(other, card, game)]
        trick.append(max(ducks or cards, key=POINTS.__getitem__))
    return card_points(trick) if winning_index(trick, game) == len(view.trick) else 0
