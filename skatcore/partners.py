"""Four players in two teams, partners opposite. Knows no particular game.

In a deal, positions 0 and 2 are team 0. On a list, seats 1 and 3 are team 1.
"""

import json
from collections.abc import Sequence
from dataclasses import asdict
from functools import lru_cache
from typing import Any, TypeVar

from skatcore.competition.lineup import Turn

SEATS = (0, 1, 2, 3)
TEAMS = (0, 1)

T = TypeVar("T")


def team_of(position: int) -> int:
    return position % 2


def partner_of(position: int) -> int:
    return (position + 2) % 4


def list_team(seat: int) -> int:
    return 2 - seat % 2


def in_list_order(by_team: Sequence[T], seats: Sequence[int]) -> tuple[T, T]:
    """Two values, forehand's team first, as the list has them. `seats` are by position."""
    first, second = by_team
    return (first, second) if list_team(seats[0]) == 1 else (second, first)


def by_seat(first: T, second: T) -> dict[int, T]:
    """Both partners receive their team's result."""
    return {1: first, 2: second, 3: first, 4: second}


@lru_cache(maxsize=64)
def schedule(deals: int, first_dealer: int = 1) -> tuple[Turn, ...]:
    """All four play every deal, and the next seat deals the next."""
    present, turns = (1, 2, 3, 4), []
    for index in range(deals):
        dealer = (first_dealer - 1 + index) % 4 + 1
        playing = present[dealer:] + present[:dealer]
        turns.append(Turn(index + 1, index // 4 + 1, dealer, present, playing))
    return tuple(turns)


def write_record(game: str, record_id: str, names: Sequence[str], deal: Any, *fields: str) -> str:
    """One line of JSON with all that rebuilds a deal, and any further `fields` of it."""
    state = asdict(deal)
    kept = {name: state[name] for name in ("cards", "options", "scores", *fields, "actions")}
    return json.dumps({"id": record_id, "game": game, "players": list(names), **kept})
