"""The ways of seating a series. A game names its own in `Game.seating`."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from tournaments.games import game_of
from tournaments.models import Series, Tournament
from tournaments.series.selectors import drawing, pairing
from tournaments.series.selectors.seating import Tables, Unmet, unmet_wishes


class SeatingMethod(NamedTuple):
    draw: Callable[[Series], Tables]
    refit: Callable[[Series], Tables]  # for those present now, moving as few as possible
    check: Callable[[Series, Tables, Collection[int]], None]  # against those present
    unmet: Callable[[Series], list[Unmet]]
    fewest: Callable[[Tournament], int]  # entrants who fill a table
    has_byes: bool


SEATING_METHODS = {
    "skat": SeatingMethod(
        draw=drawing.drawn_tables,
        refit=drawing.refitted_tables,
        check=drawing.check_tables,
        unmet=unmet_wishes,
        fewest=lambda tournament: 3,
        has_byes=False,
    ),
    "partners": SeatingMethod(
        draw=pairing.drawn_tables,
        refit=pairing.refitted_tables,
        check=pairing.check_tables,
        unmet=pairing.unmet,
        fewest=pairing.table_size,
        has_byes=True,
    ),
}


def seating_method(tournament: Tournament) -> SeatingMethod:
    return SEATING_METHODS[game_of(tournament).seating]
