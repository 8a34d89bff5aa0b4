"""How likely ten cards are to win a game. Knows neither the auction nor the other hands."""

from collections.abc import Collection, Sequence
from math import exp, prod

from skatcore.skat.bots.weights import WEIGHTS
from skatcore.skat.cards import PLACE, SUITS_IN, TRUMP, card_points
from skatcore.skat.contract import Game

SKAT_POINTS = 7  # in two unseen cards, on average

# What speaks for a hand, with its weight in a suit game and in a Grand, in log-odds.
Merits = list[tuple[str, float, float, float]]


def chance(cards: Collection[str], game: Game, *, forehand: bool, banked: int) -> float:
    """`banked` is the card points laid away."""
    if game is Game.NULL:
        return prod(
            1 - null_risk([c for c in suit if c in cards], [c for c in suit if c not in cards])
            for suit in SUITS_IN[game].values()
        )
    odds = sum(
        (in_grand if game is Game.GRAND else in_suit) * count
        for _, in_suit, in_grand, count in merits(cards, game, forehand, banked)
    )
    return 1 / (1 + exp(-odds))


def merits(cards: Collection[str], game: Game, forehand: bool, banked: int) -> Merits:
    in_suit, in_grand = WEIGHTS["strength"]["suit"], WEIGHTS["strength"]["Grand"]
    counts = count_merits(cards, game, forehand, banked)
    return [(merit, in_suit[merit], in_grand[merit], count) for merit, count in counts.items()]


def count_merits(
    cards: Collection[str], game: Game, forehand: bool, banked: int
) -> dict[str, float]:
    trumps = [card for card in SUITS_IN[game][TRUMP] if card in cards]
    jacks = sum(card[1] == "J" for card in trumps)
    sides = [
        "".join([card[1] for card in order if card in cards])
        for suit, order in SUITS_IN[game].items()
        if suit != TRUMP
    ]
    with_ace = [ranks for ranks in sides if ranks[:1] == "A"]
    with_ten = [ranks for ranks in sides if ranks[:1] == "T"]
    return {
        "to begin with": 1,
        "trumps": len(trumps),
        "jacks": jacks,
        "the jack of clubs": "CJ" in cards,
        "the jack of spades": "SJ" in cards,
        "card points in the trump suit": card_points(trumps) - 2 * jacks,
        "aces": len(with_ace),
        "tens under an ace": sum("T" in ranks for ranks in with_ace),
        "guarded tens": sum(len(ranks) > 1 for ranks in with_ten),
        "tens with their king": sum("K" in ranks for ranks in with_ten),
        "bare tens": with_ten.count("T"),
        "void suits": sides.count(""),
        "single cards": sum(len(ranks) == 1 for ranks in sides),
        "the first lead": forehand,
        "card points laid away": banked,
    }


def null_risk(mine: Sequence[str], outside: Sequence[str]) -> float:
    """The chance of being forced to take a trick in one suit. Both are given high to low.

    7, 9, jack is safe: each card has no more of the others' cards below it than of its own.
    """
    place = PLACE[Game.NULL]
    safe = 1.0
    for own_below, card in enumerate(reversed(mine)):
        gap = sum(place[other] > place[card] for other in outside) - own_below
        if gap > 0:
            safe *= max(0.1, 1 - 0.1 * gap - 0.02 * gap * gap)
    return 1 - safe
