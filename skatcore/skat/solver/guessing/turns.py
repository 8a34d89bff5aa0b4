"""What everybody at the table knew when a card was played, as rows of numbers. Needs no numba."""

from collections.abc import Sequence

from skatcore.skat.cards import SUIT_OF, SUITS_IN, card_points
from skatcore.skat.contract import Game
from skatcore.skat.solver.layout import CARDS, bits
from skatcore.tricks import Trick

# The columns of a turn. Cards are bit numbers, and suits are sets of all their cards.
SEAT, CARD, GONE, LEAD, SECOND, DECLARER_POINTS, DEFENDER_POINTS, LAST_LED = range(8)
# Three columns each, for this seat, the next and the one before: suits it lacks, led, threw away.
LACKS, LED, SHED = 8, 11, 14
COLUMNS = 17
NO_CARD = 32

_NUMBER = {game: {card: bit for bit, card in enumerate(CARDS[game])} for game in Game}
_SUIT = {
    game: {card: bits(SUITS_IN[game][suit], game) for card, suit in SUIT_OF[game].items()}
    for game in Game
}


def turns_so_far(
    game: Game, declarer: int, tricks: Sequence[Trick], leader: int, trick: tuple[str, ...]
) -> list[list[int]]:
    """One turn for each card played, and a last one, without a card, for the seat to act."""
    number, suit_of = _NUMBER[game], _SUIT[game]
    lacks, led, shed = [0, 0, 0], [0, 0, 0], [0, 0, 0]
    points, gone, last_led = [0, 0], 0, 0
    turns = []
    for done in (*tricks, Trick(leader, trick, leader)):
        table = [NO_CARD, NO_CARD, NO_CARD]
        for place in range(3):
            seat = (done.leader + place) % 3
            suits = (suit for row in (lacks, led, shed) for suit in row[seat:] + row[:seat])
            turns.append([seat, NO_CARD, gone, *table[:2], *points, last_led, *suits])
            if place == len(done.cards):
                return turns
            card, suit = done.cards[place], suit_of[done.cards[0]]
            table[place] = turns[-1][CARD] = number[card]
            gone |= 1 << number[card]
            if suit_of[card] != suit:
                lacks[seat] |= suit
                shed[seat] |= suit_of[card]
        last_led = suit_of[done.cards[0]]
        led[done.leader] |= last_led
        points[done.winner != declarer] += card_points(done.cards)
    return turns
