"""Normal's and Hard's decisions before a Schieberamsch: Grand Hand, pushing and laying away."""

from collections.abc import Callable, Collection
from typing import Concatenate, ParamSpec

from skatcore.skat.auction import FOREHAND, PASS
from skatcore.skat.bots.strength import SKAT_POINTS, chance
from skatcore.skat.cards import JACKS, POINTS, SUITS_IN, TRUMP
from skatcore.skat.contract import Game
from skatcore.skat.deal import GRAND_HAND
from skatcore.skat.pushing import PUSH, TAKE
from skatcore.skat.view import Phase, View

More = ParamSpec("More")
_PHASES = (Phase.GRAND_HAND, Phase.PUSH, Phase.EXCHANGE)
_WORTH_A_GRAND_HAND = 0.75
_SAFE_TO_PUSH = 16
_JACK_DANGER = dict(zip(JACKS, (9, 8, 6, 4), strict=True))


def with_pushing(
    player: Callable[Concatenate[View, More], str],
) -> Callable[Concatenate[View, More], str]:
    def play(view: View, /, *more: More.args, **named: More.kwargs) -> str:
        return choose(view) if view.phase in _PHASES else player(view, *more, **named)

    return play


def choose(view: View) -> str:
    if view.phase is Phase.GRAND_HAND:
        winning = chance(view.cards, Game.GRAND, forehand=view.seat == FOREHAND, banked=SKAT_POINTS)
        return GRAND_HAND if winning >= _WORTH_A_GRAND_HAND else PASS
    if view.phase is Phase.PUSH:
        return PUSH if danger(view.cards) <= _SAFE_TO_PUSH else TAKE
    return min(view.legal, key=lambda pair: danger(set(view.cards).difference(pair.split("."))))


def danger(cards: Collection[str]) -> float:
    """Grows with the jacks, and with each high card that has too few low ones to hide behind."""
    total: float = sum(_JACK_DANGER.get(card, 0) for card in cards)
    for suit, order in SUITS_IN[Game.GRAND].items():
        if suit == TRUMP:
            continue
        held = [(below, card) for below, card in enumerate(reversed(order)) if card in cards]
        for own_below, (below, card) in enumerate(held):
            total += max(0, below - 2 * own_below) * (1 + POINTS[card] / 11)
    return total
