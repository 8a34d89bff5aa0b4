"""Playing the cards: following suit and winning tricks. Knows no declarer and no score."""

from collections.abc import Sequence
from dataclasses import dataclass

from skatcore.errors import IllegalError
from skatcore.skat.cards import PLACE, SUIT_OF, TRUMP
from skatcore.skat.contract import Game
from skatcore.tricks import Trick, index_of_best, played_so_far

SEATS = (0, 1, 2)
TRICKS_IN_A_DEAL = 10


def beats(card: str, other: str, game: Game) -> bool:
    """Whether `card` takes the trick from `other`, which was winning it."""
    suit = SUIT_OF[game][card]
    if suit == SUIT_OF[game][other]:
        return PLACE[game][card] < PLACE[game][other]
    return suit == TRUMP


def winning_index(trick: Sequence[str], game: Game) -> int:
    return index_of_best(trick, beats, game)


def playable(hand: Sequence[str], trick: Sequence[str], game: Game) -> tuple[str, ...]:
    """Follow suit if able; otherwise anything goes (ISkO 4.2)."""
    suit_of = SUIT_OF[game]
    following = [card for card in hand if suit_of[card] == suit_of[trick[0]]] if trick else []
    return tuple(following or hand)


@dataclass(frozen=True, slots=True)
class CardPlay:
    game: Game
    hands: tuple[tuple[str, ...], ...]
    leader: int = 0
    trick: tuple[str, ...] = ()
    tricks: tuple[Trick, ...] = ()

    @property
    def to_act(self) -> int:
        return (self.leader + len(self.trick)) % 3

    @property
    def legal(self) -> tuple[str, ...]:
        return playable(self.hands[self.to_act], self.trick, self.game)

    def dealt_to(self, seat: int) -> set[str]:
        """The ten cards that the seat began the play with."""
        played = played_so_far(self.tricks, self.leader, self.trick, seats=3)
        return {*self.hands[seat], *(each.card for each in played if each.seat == seat)}

    def play(self, card: str) -> "CardPlay":
        seat = self.to_act
        if card not in self.hands[seat]:
            raise IllegalError("That card is not in the hand.")
        if card not in self.legal:
            if SUIT_OF[self.game][self.trick[0]] == TRUMP:
                raise IllegalError("Trumps were led, so a trump must be played.")
            raise IllegalError("The suit that was led must be followed.")
        rest = tuple(held for held in self.hands[seat] if held != card)
        hands = (*self.hands[:seat], rest, *self.hands[seat + 1 :])
        trick = (*self.trick, card)
        if len(trick) < 3:
            return CardPlay(self.game, hands, self.leader, trick, self.tricks)
        winner = (self.leader + winning_index(trick, self.game)) % 3
        tricks = (*self.tricks, Trick(self.leader, trick, winner))
        return CardPlay(self.game, hands, winner, (), tricks)
