"""What an attentive player knows of the other hands, and hands that would fit it."""

from random import Random

from skatcore.jass.cards import DECK
from skatcore.jass.view import View
from skatcore.partners import SEATS
from skatcore.tricks import played_so_far


class Memory:
    def __init__(self, view: View) -> None:
        self._view = view
        self.played: list[list[str]] = [[] for _ in SEATS]
        self._void: list[set[str]] = [set() for _ in SEATS]
        for seat, card, lead in played_so_far(view.tricks, view.leader, view.trick, seats=4):
            self.played[seat].append(card)
            # Trumping is always allowed, so only a discard shows that a suit has run out.
            if card[0] not in (lead[0], view.mode):
                self._void[seat].add(lead[0])
        gone = {*view.cards, *(card for cards in self.played for card in cards)}
        self.unseen = [card for card in DECK if card not in gone]
        self._shown = {card: weis.seat for weis in view.weis for card in weis.cards}
        self.holders = {card: self._holders(card) for card in self.unseen}

    def may_hold(self, seat: int) -> list[str]:
        return [card for card in self.unseen if seat in self.holders[card]]

    def sample(self, rng: Random) -> list[list[str]]:
        """Four hands, the seat's own among them, that contradict nothing seen."""
        cards = rng.sample(self.unseen, len(self.unseen))
        cards.sort(key=lambda card: len(self.holders[card]))
        while True:  # the true hands fit, so some attempt does
            if hands := self._share_out(cards, rng):
                return hands

    def _share_out(self, cards: list[str], rng: Random) -> list[list[str]] | None:
        view = self._view
        hands = [list(view.cards) if seat == view.seat else [] for seat in SEATS]
        room = list(view.card_counts)
        for card in cards:
            places = [seat for seat in self.holders[card] for _ in range(room[seat])]
            if not places:
                return None
            seat = places[int(rng.random() * len(places))]
            hands[seat].append(card)
            room[seat] -= 1
        return hands

    def _holders(self, card: str) -> tuple[int, ...]:
        if card in self._shown:
            return (self._shown[card],)
        is_buur = card == f"{self._view.mode}J"  # which may be held back
        return tuple(
            seat
            for seat in SEATS
            if seat != self._view.seat and (is_buur or card[0] not in self._void[seat])
        )
