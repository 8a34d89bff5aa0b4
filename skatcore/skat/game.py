"""Skat as an online table sees it: `SKAT` is a `skatcore.protocol.CardGame`."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from skatcore.base_game import BaseGame
from skatcore.errors import IllegalError
from skatcore.protocol import CardGame
from skatcore.skat.bots import easy, hard, normal
from skatcore.skat.bots.pushing import with_pushing
from skatcore.skat.cards import DECK
from skatcore.skat.deal import Deal, new_deal
from skatcore.skat.records import write_record
from skatcore.skat.view import SWITCHES, Options


class Skat(BaseGame):
    positions = 3
    deck = DECK
    players = {
        "easy": easy.choose,
        "normal": with_pushing(normal.choose),
        "hard": with_pushing(hard.choose),
    }

    def opening(self, rng: Random, options: Mapping[str, Any]) -> tuple[int, tuple[str, ...]]:
        return 1, self.shuffle(rng)

    def deal(
        self,
        cards: Sequence[str],
        options: Mapping[str, Any],
        scores: Sequence[int],
        computers: Collection[int] = (),
    ) -> Deal:
        """The options are the fields of `Options`. The score has no bearing on a deal of Skat."""
        switches = {name: bool(options.get(name)) for name in SWITCHES}
        return new_deal(cards, Options(**switches, ramsch_cap=options.get("ramsch_cap")))

    def hand_data(self, deal: Deal, seats: Sequence[int], seat_count: int) -> dict[str, Any]:
        if not deal.result:
            raise IllegalError("A deal goes on the list only when it is over.")
        hand = deal.result.hand
        points = dict(zip(seats, deal.result.points, strict=True))
        by_seat = tuple(points.get(seat, 0) for seat in range(1, seat_count + 1))
        return replace(
            hand,
            declarer=0 if deal.declarer is None else seats[deal.declarer],
            points=by_seat if hand.points else (),
            no_trick=tuple(sorted(seats[seat - 1] for seat in hand.no_trick)),
        ).to_data()

    def record(self, deal: Deal, record_id: str, names: Sequence[str]) -> str:
        return write_record(deal, record_id, names)


SKAT: CardGame[Deal] = Skat()
