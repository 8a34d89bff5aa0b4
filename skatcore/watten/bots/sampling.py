"""Hands for the other three players that fit what they have announced, called and played."""

from random import Random

from skatcore.partners import SEATS
from skatcore.tricks import played_so_far
from skatcore.watten.bots.habits import best_schlag, best_trump, hand_worth
from skatcore.watten.cards import DECK, is_maschine, ranking
from skatcore.watten.raising import RAISE
from skatcore.watten.view import DEALER, FOREHAND, View

HANDS_PER_SEAT = 300
# People bluff and announce oddly, so an unlikely hand is never ruled out.
_ODD = 0.04
_RAISING_HAND = 1.9


def sample_deals(view: View, count: int, rng: Random) -> list[list[list[str]]]:
    """Up to `count` deals of four hands, each hand from its weakest card up."""
    order = ranking(view.schlag, view.trump)
    played: list[list[str]] = [[] for _ in SEATS]
    for seat, card, _lead in played_so_far(view.tricks, view.leader, view.trick, seats=4):
        played[seat].append(card)
    gone = {*view.cards, *(card for cards in played for card in cards)}
    unseen = [card for card in DECK if card not in gone]

    # Each seat's hands are drawn by their own likelihood; those that share a card are dropped.
    draws = []
    for seat in SEATS:
        if seat == view.seat:
            hands, weights = [list(view.cards)], [1.0]
        else:
            hands = [rng.sample(unseen, view.card_counts[seat]) for _ in range(HANDS_PER_SEAT)]
            weights = [_likelihood(view, seat, hand, played[seat]) for hand in hands]
        for hand in hands:
            hand.sort(key=order.strength.__getitem__)
        draws.append(rng.choices(hands, weights, k=40 * count))
    size = sum(view.card_counts)
    fitting = (d for d in zip(*draws, strict=True) if len({*d[0], *d[1], *d[2], *d[3]}) == size)
    return [list(deal) for deal, _ in zip(fitting, range(count), strict=False)]


def _likelihood(view: View, seat: int, hand: list[str], played: list[str]) -> float:
    order = ranking(view.schlag, view.trump)
    dealt = hand + played
    if is_maschine(dealt) or not _first_card_was_legal(view, seat, dealt):
        return _ODD**6
    likelihood = 1.0
    if seat == FOREHAND and best_schlag(dealt) != view.schlag:
        likelihood *= _ODD * (4 if any(card[1] == view.schlag for card in dealt) else 1)
    if seat == DEALER and best_trump(dealt, view.schlag) != view.trump:
        likelihood *= _ODD * 2
    for call in view.calls:
        if call.seat == seat and call.word == RAISE:
            # A raiser has strong cards left, or tricks to show for those played.
            won = sum((t.winner - seat) % 2 == 0 for t in view.tricks[: call.trick - 1])
            strength = hand_worth(hand + played[call.trick - 1 :], order) + 0.6 * won
            likelihood *= max(_ODD, min(1, strength / _RAISING_HAND) ** 6)
    return likelihood


def _first_card_was_legal(view: View, seat: int, dealt: list[str]) -> bool:
    first = view.tricks[0].cards if view.tricks else view.trick
    order = ranking(view.schlag, view.trump)
    return seat >= len(first) or first[seat] in order.playable(dealt, first[:seat], first=True)
