"""Players and reserves of a team, in a tournament's team ranking and in a league match alike."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Protocol

from skatcore.competition.league import fielded
from skatcore.errors import IllegalError
from tournaments.models import Entrant


class Names(NamedTuple):
    players: Sequence[str]  # none: the team is absent
    reserves: Sequence[str] = ()


class Named(Protocol):
    """Someone in a line-up. A reserve has no place."""

    @property
    def entrant(self) -> Entrant: ...

    @property
    def place(self) -> int | None: ...


def players_and_reserves(line_up: Iterable[Named]) -> tuple[list[Entrant], list[Entrant]]:
    """Who plays the next series, and who stands by. A reserve who is present fills a gap."""
    named = {each.entrant: each.place for each in line_up}
    present = {who: place for who, place in named.items() if who.status == Entrant.Status.PRESENT}
    players = fielded(present)
    reserves = [who for who in named if who not in players and who.status != Entrant.Status.LEFT]
    return players, reserves


def joins_as_reserve(own: object | None, of_the_seat: object | None, entrant: Entrant) -> bool:
    """Whoever takes over a seat plays for that seat's team, so nobody of another team may."""
    if own and of_the_seat and own != of_the_seat:
        raise plays_for(entrant, own, field="entrant")
    return bool(of_the_seat and not own)


def plays_for(entrant: Entrant, team: object, *, field: str) -> IllegalError:
    return IllegalError(
        "%(name)s plays for %(team)s.", field=field, name=entrant.name, team=str(team)
    )
