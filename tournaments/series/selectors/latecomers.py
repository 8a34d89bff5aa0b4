"""Where someone who comes late can sit down without moving anyone."""

from collections.abc import Sequence
from typing import NamedTuple

from tournaments.models import Entrant, Series, Table
from tournaments.series.selectors.pools import may_sit_with, pools_of
from tournaments.series.selectors.seating import wishes_for

MOST_LATECOMERS, MOST_OFFERS = 10, 6


class Offer(NamedTuple):
    table: Table
    against: str  # the weightiest wish that this seat would break, if any


class Latecomer(NamedTuple):
    entrant: Entrant
    offers: list[Offer]  # the best first


def latecomers_at(
    series: Series, entrants: Sequence[Entrant], tables: Sequence[Table]
) -> list[Latecomer]:
    """`tables` have room, and their occupants are loaded."""
    wishes, pools = wishes_for(series), pools_of(series)
    division_of = dict(series.tournament.entrants.values_list("pk", "division"))
    seated = {
        table: [
            who.entrant_id
            for who in table.score_list.occupants.all()
            if who.entrant_id and who.last_game is None
        ]
        for table in tables
    }

    def offers(pk: int) -> list[Offer]:
        own = [
            table
            for table in tables
            if may_sit_with(pools, division_of[pk], map(division_of.get, seated[table]))
        ]
        best = sorted(own, key=lambda table: wishes.cost(pk, table.number, seated[table]))
        return [Offer(at, wishes.broken(pk, at.number, seated[at])) for at in best[:MOST_OFFERS]]

    return [Latecomer(entrant, offers(entrant.pk)) for entrant in entrants[:MOST_LATECOMERS]]
