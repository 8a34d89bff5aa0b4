"""A stored deal, brought back to life."""

import json
from collections.abc import Callable, Iterable
from functools import lru_cache

from play.games import GAMES
from play.models import Deal, Move, Room
from skatcore import protocol
from tournaments.lists.selectors.totals import occupant_at
from tournaments.models import Occupant


def state_of(game: str, deal: Deal, moves: Iterable[Move]) -> protocol.Deal:
    dealt = json.dumps([deal.cards, deal.options, deal.scores, deal.computers])
    return _replayed(game, dealt, tuple((move.position, move.action) for move in moves))


# Keyed by all that a state depends on, so it is never out of date, and a new move costs one step.
@lru_cache(maxsize=2048)
def _replayed(game: str, dealt: str, moves: tuple[tuple[int, str], ...]) -> protocol.Deal:
    if moves:
        return _replayed(game, dealt, moves[:-1]).apply(*moves[-1])
    fresh: protocol.Deal = GAMES[game].rules.deal(*json.loads(dealt))
    return fresh


def names_in(deal: Deal, occupants: list[Occupant]) -> list[str]:
    """By position."""
    return [str(occupant_at(occupants, seat, deal.number) or "") for seat in deal.seats]


def records_of(room: Room, may_see: Callable[[Deal], bool]) -> list[str]:
    """The finished deals in order, each as a line of text."""
    game = room.score_list.game
    occupants = list(room.score_list.occupants.select_related("person"))
    return [
        GAMES[game].rules.record(
            state_of(game, deal, deal.moves.all()),
            str(deal.pk),
            names_in(deal, occupants),
        )
        for deal in room.deals.exclude(finished_at=None).prefetch_related("moves")
        if may_see(deal)
    ]
