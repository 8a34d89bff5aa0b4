"""What an attentive player knows during the card play, worked out from one seat's view."""

from random import Random

from skatcore.skat.cards import SUIT_OF, SUITS_IN, TRUMP, card_points
from skatcore.skat.contract import Game
from skatcore.skat.tricks import SEATS
from skatcore.skat.view import View
from skatcore.tricks import played_so_far

SKAT = 3  # where cards can lie, besides with seats 0 to 2
# A declarer chose the game for its trumps and aces, and seldom lays one away.
# Against 1 for a defender: how likely a card is to be with the declarer, and to be laid away.
_TRUMP_ODDS = (2.5, 0.02)
_ACE_ODDS = (1.5, 0.2)
_ODDS = (0.7, 1.0)

Layout = list[list[str]]  # the cards of seats 0 to 2, then the skat


class Tracking:
    def __init__(self, view: View) -> None:
        assert view.seat is not None, "only a seated player tracks cards"
        self.view = view
        self.seat = view.seat
        self.game = view.contract.game if view.contract else Game.GRAND
        self.suit_of = SUIT_OF[self.game]

        self.voids: list[set[str]] = [set(), set(), set(), set()]
        self.suits_led: list[set[str]] = [set(), set(), set()]
        seen = {*view.cards, *view.discards, *view.open_cards}
        for seat, card, lead in played_so_far(view.tricks, view.leader, view.trick, seats=3):
            seen.add(card)
            led = self.suit_of[lead]
            if card == lead:
                self.suits_led[seat].add(led)
            elif self.suit_of[card] != led:
                self.voids[seat].add(led)
        # Trumps first and high to low, like every list of cards here.
        self.unseen = [card for card in self.suit_of if card not in seen]

        self.known: Layout = [[], [], [], list(view.discards)]
        if view.declarer is not None:
            self.known[view.declarer] = list(view.open_cards)
        self.known[self.seat] = list(view.cards)
        sizes = (*view.card_counts, 2)
        self.room = [size - len(cards) for size, cards in zip(sizes, self.known, strict=True)]

        self.mine = self._by_suit(view.cards)
        shown = () if self.seat == view.declarer else view.open_cards
        self.outside = self._by_suit((*self.unseen, *shown))

        self.points = [0, 0, 0]  # in tricks, with the cards that this seat laid away
        self.points[self.seat] = card_points(view.discards)
        for trick in view.tricks:
            self.points[trick.winner] += card_points(trick.cards)

        self._places = sorted(
            ((card, self._likelihoods(card)) for card in self.unseen), key=lambda pair: len(pair[1])
        )

    def is_with_me(self, seat: int) -> bool:
        return (seat == self.view.declarer) == (self.seat == self.view.declarer)

    def side_points(self, *, mine: bool) -> int:
        return sum(self.points[seat] for seat in SEATS if self.is_with_me(seat) == mine)

    def higher_outside(self, card: str) -> int:
        """How many cards of its suit, in other hands or an unseen skat, would beat this one."""
        suit = self.suit_of[card]
        order = SUITS_IN[self.game][suit]
        return sum(other in self.outside[suit] for other in order[: order.index(card)])

    def imagine(self, rng: Random) -> Layout:
        """One way in which the cards could lie, given all that this seat has seen."""
        while True:
            layout = [list(cards) for cards in self.known]
            room = list(self.room)
            for card, likelihoods in self._places:
                total, chosen = 0.0, None
                for place, likelihood in likelihoods:
                    weight = room[place] * likelihood
                    total += weight
                    if weight and rng.random() * total <= weight:
                        chosen = place
                if chosen is None:
                    break
                layout[chosen].append(card)
                room[chosen] -= 1
            else:
                return layout

    def _by_suit(self, cards: tuple[str, ...]) -> dict[str, list[str]]:
        held = set(cards)
        suits = SUITS_IN[self.game]
        return {suit: [card for card in order if card in held] for suit, order in suits.items()}

    def _likelihoods(self, card: str) -> list[tuple[int, float]]:
        suit = self.suit_of[card]
        likelihoods = dict.fromkeys((*SEATS, SKAT), 1.0)
        if self.view.declarer is not None and self.game is not Game.NULL:
            held, laid_away = (
                _TRUMP_ODDS if suit == TRUMP else _ACE_ODDS if card[1] == "A" else _ODDS
            )
            likelihoods[self.view.declarer] = held
            if self.view.took_skat:
                likelihoods[SKAT] = laid_away
        return [
            (place, likelihood)
            for place, likelihood in likelihoods.items()
            if self.room[place] and suit not in self.voids[place]
        ]
