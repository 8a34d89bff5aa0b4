"""Which cards may be played, and which one wins. Knows no seats and no score."""

from collections.abc import Sequence

from skatcore.errors import IllegalError
from skatcore.jass.cards import PLACE
from skatcore.tricks import index_of_best

TRICKS_IN_A_DEAL = 9


def beats(card: str, other: str, mode: str) -> bool:
    """Whether `card` takes the trick from `other`, which was winning it."""
    if card[0] == other[0]:
        return PLACE[mode][card] < PLACE[mode][other]
    return card[0] == mode


def winning_index(trick: Sequence[str], mode: str) -> int:
    return index_of_best(trick, beats, mode)


def playable(hand: Sequence[str], trick: Sequence[str], mode: str) -> tuple[str, ...]:
    """Follow suit or overtrump. The Buur never has to be played; only trumps may undertrump."""
    if not trick or all(card[0] == mode for card in hand):
        return tuple(hand)
    led = trick[0][0]
    following = tuple(card for card in hand if card[0] == led)
    if led == mode:
        return tuple(hand) if following in ((), (mode + "J",)) else following
    best = trick[winning_index(trick, mode)]
    return tuple(
        card
        for card in hand
        if (beats(card, best, mode) if card[0] == mode else card[0] == led or not following)
    )


def check_card(card: str, hand: Sequence[str], trick: Sequence[str], mode: str) -> None:
    if card not in hand:
        raise IllegalError("That card is not in the hand.")
    if card in playable(hand, trick, mode):
        return
    if card[0] == mode:
        raise IllegalError("Undertrumping is allowed only with nothing but trumps in the hand.")
    if trick[0][0] == mode:
        raise IllegalError("Trumps were led, so a trump must be played.")
    raise IllegalError("The suit that was led must be followed.")
