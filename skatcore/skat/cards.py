"""The 32 cards and how each game ranks them. Knows no seats.

A card is its suit and its rank: "CJ" is the jack of clubs, "HT" the ten of hearts.
A Ramsch ranks the cards as a Grand does.
"""

from collections.abc import Collection, Iterable

from skatcore.skat.contract import Game

SUITS = "CSHD"
TRUMP = "T"
SUIT_GAMES = {"C": Game.CLUBS, "S": Game.SPADES, "H": Game.HEARTS, "D": Game.DIAMONDS}
JACKS = tuple(suit + "J" for suit in SUITS)
DECK = tuple(suit + rank for suit in SUITS for rank in "ATKQJ987")
POINTS = {card: {"A": 11, "T": 10, "K": 4, "Q": 3, "J": 2}.get(card[1], 0) for card in DECK}
ALL_POINTS = 120


def _suits(game: Game) -> dict[str, tuple[str, ...]]:
    if game is Game.NULL:
        return {suit: tuple(suit + rank for rank in "AKQJT987") for suit in SUITS}
    suits = {TRUMP: JACKS}
    for suit in SUITS:
        cards = tuple(suit + rank for rank in "ATKQ987")
        if SUIT_GAMES[suit] is game:
            suits[TRUMP] += cards
        else:
            suits[suit] = cards
    return suits


# For each game, the suits that must be followed, trumps first, each from high to low.
SUITS_IN = {game: _suits(game) for game in Game}
SUIT_OF = {
    game: {card: suit for suit, cards in suits.items() for card in cards}
    for game, suits in SUITS_IN.items()
}
# A card's place in that order: within a suit, the lower place wins.
PLACE = {game: {card: place for place, card in enumerate(SUIT_OF[game])} for game in Game}


def card_points(cards: Iterable[str]) -> int:
    return sum(POINTS[card] for card in cards)


def sort_cards(cards: Iterable[str], game: Game) -> tuple[str, ...]:
    return tuple(sorted(cards, key=PLACE[game].__getitem__))


def count_matadors(cards: Collection[str], game: Game) -> int:
    """The unbroken run of top trumps held or, if negative, missing (ISkO 2.3). 0 in a Null."""
    held = JACKS[0] in cards
    run = 0
    for trump in SUITS_IN[game].get(TRUMP, ()):
        if (trump in cards) != held:
            break
        run += 1
    return run if held else -run
