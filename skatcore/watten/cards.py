"""The 32 cards, and how Schlag and trump rank them. Knows no seats.

A card is its suit and its rank: "GO" is the Gras Ober, "ST" the Schellen ten.
"""

from collections.abc import Iterable, Sequence
from functools import cache

from skatcore.tricks import index_of_best

SUITS = ("E", "G", "H", "S")  # Eichel, Gras, Herz, Schellen
RANKS = ("A", "K", "O", "U", "T", "9", "8", "7")  # descending
DECK = tuple(suit + rank for suit in SUITS for rank in RANKS)
CRITICALS = {"HK": "max", "S7": "welle", "E7": "spitz"}  # descending
# The same card as Skat and the drawn decks name it.
FACE = {card: card.translate(str.maketrans("EGSOU", "CSDQJ")) for card in DECK}

_PLAIN = {card: len(RANKS) - RANKS.index(card[1]) for card in DECK}
_TRUMP = 10  # added to a card's plain strength
_SPECIAL = {"max": 24, "welle": 23, "spitz": 22, "hauptschlag": 21, "blinde": 20}


class Ranking:
    """Get one with `ranking`. Schlag and trump are empty until they are announced."""

    def __init__(self, schlag: str, trump: str) -> None:
        self.trump = trump
        self.hauptschlag = trump + schlag
        self.mark = {card: _mark(card, schlag, trump) for card in DECK}
        self.strength = {
            card: _SPECIAL.get(mark) or _PLAIN[card] + (_TRUMP if mark else 0)
            for card, mark in self.mark.items()
        }

    def beats(self, card: str, other: str) -> bool:
        """Whether `card` takes the trick from `other`, which was winning it."""
        stronger = self.strength[card] > self.strength[other]
        return stronger and (self.mark[card] != "" or card[0] == other[0])

    def winning_index(self, trick: Sequence[str]) -> int:
        return index_of_best(trick, self.beats)

    def playable(self, hand: Sequence[str], trick: Sequence[str], *, first: bool) -> Sequence[str]:
        """Anything, except “trump or critical” after the Hauptschlag opens the `first` trick."""
        if first and trick and trick[0] == self.hauptschlag and self.winning_index(trick) == 0:
            return [card for card in hand if card[0] == self.trump or card in CRITICALS] or hand
        return hand

    def sort(self, cards: Iterable[str]) -> tuple[str, ...]:
        """The marked cards from the strongest down, then the rest by suit."""

        def place(card: str) -> tuple[int, int]:
            return -self.strength[card] if self.mark[card] else 0, DECK.index(card)

        return tuple(sorted(cards, key=place))


@cache
def ranking(schlag: str | None, trump: str | None) -> Ranking:
    return Ranking(schlag or "", trump or "")


def is_maschine(hand: Sequence[str]) -> bool:
    return all(card in hand for card in CRITICALS)


def _mark(card: str, schlag: str, trump: str) -> str:
    """Each card belongs to the first class that it fits."""
    if card in CRITICALS:
        return CRITICALS[card]
    if card[1] == schlag:
        return "hauptschlag" if card[0] == trump else "blinde"
    return "trump" if card[0] == trump else ""
