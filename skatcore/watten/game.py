"""Watten as an online table sees it: `WATTEN` is a `skatcore.protocol.CardGame`."""

from collections.abc import Collection, Mapping, Sequence
from random import Random
from typing import Any

from skatcore.base_game import BaseGame
from skatcore.errors import IllegalError
from skatcore.partners import list_team, write_record
from skatcore.protocol import CardGame, View
from skatcore.watten.bots import easy, hard, normal
from skatcore.watten.cards import DECK
from skatcore.watten.deal import Deal, new_deal
from skatcore.watten.hand import Hand
from skatcore.watten.options import read_options
from skatcore.watten.raising import ACCEPT, PASS


class Watten(BaseGame):
    positions = 4
    deck = DECK
    players = {"easy": easy.choose, "normal": normal.choose, "hard": hard.choose}

    def opening(self, rng: Random, options: Mapping[str, Any]) -> tuple[int, tuple[str, ...]]:
        return rng.randint(1, self.positions), self.shuffle(rng)

    def deal(
        self,
        cards: Sequence[str],
        options: Mapping[str, Any],
        scores: Sequence[int],
        computers: Collection[int] = (),
    ) -> Deal:
        return new_deal(cards, read_options(options), scores[:2], computers)

    def on_timeout(self, view: View) -> str | None:
        """Do not raise, and accept a raise."""
        return next((word for word in (PASS, ACCEPT) if word in view.legal), None)

    def hand_data(self, deal: Deal, seats: Sequence[int], seat_count: int) -> dict[str, Any]:
        if not deal.result:
            raise IllegalError("A deal goes on the list only when it is over.")
        return Hand(list_team(seats[deal.result.team]), deal.result.points).to_data()

    def record(self, deal: Deal, record_id: str, names: Sequence[str]) -> str:
        return write_record("watten", record_id, names, deal, "computers")


WATTEN: CardGame[Deal] = Watten()
