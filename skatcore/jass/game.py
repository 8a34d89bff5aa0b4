"""Jass as an online table sees it: `JASS` is a `skatcore.protocol.CardGame`."""

from collections.abc import Collection, Mapping, Sequence
from random import Random
from typing import Any

from skatcore.base_game import BaseGame
from skatcore.errors import IllegalError
from skatcore.jass.bots import easy, hard, normal
from skatcore.jass.cards import DECK
from skatcore.jass.deal import Deal, new_deal
from skatcore.jass.hand import Hand
from skatcore.jass.options import PASSE, read_options
from skatcore.partners import in_list_order, write_record
from skatcore.protocol import CardGame


class Jass(BaseGame):
    positions = 4
    deck = DECK
    players = {"easy": easy.choose, "normal": normal.choose, "hard": hard.choose}

    def opening(self, rng: Random, options: Mapping[str, Any]) -> tuple[int, tuple[str, ...]]:
        """Whoever gets the seven of Rosen is the first forehand. In a Passe the scorer deals."""
        cards = self.shuffle(rng)
        if read_options(options).scoring == PASSE:
            return 1, cards
        seats_before = cards.index("H7") // 9
        return seats_before or 4, cards[9 * seats_before :] + cards[: 9 * seats_before]

    def deal(
        self,
        cards: Sequence[str],
        options: Mapping[str, Any],
        scores: Sequence[int],
        computers: Collection[int] = (),
    ) -> Deal:
        return new_deal(cards, read_options(options), scores[:2])

    def hand_data(self, deal: Deal, seats: Sequence[int], seat_count: int) -> dict[str, Any]:
        if not (deal.result and deal.mode):
            raise IllegalError("A deal goes on the list only when it is over.")
        first, second = in_list_order(deal.result.shares, seats)
        return Hand(
            points=(first.tricks, second.tricks),
            match=deal.result.match is not None,
            mode=deal.mode,
            weis=(first.weis, second.weis),
            stoeck=(first.stoeck, second.stoeck),
            cut_short=not deal.result.complete,
        ).to_data()

    def record(self, deal: Deal, record_id: str, names: Sequence[str]) -> str:
        return write_record("jass", record_id, names, deal)


JASS: CardGame[Deal] = Jass()
