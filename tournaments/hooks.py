"""Where the core lets features take part without importing them.

A feature adds itself to these in its own `hooks` module, which `apps.py` loads.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from django.forms import Form

from tournaments.models import Series, Tournament

if TYPE_CHECKING:
    from tournaments.lists.selectors.sheets import Sheet


class MoneyLine(NamedTuple):
    label: str
    cents: Sequence[int | None]  # in the order of the sheet's occupants. None: unknown


class NewEventForm(Form):
    """A feature's questions on the page for a new tournament."""

    def save(self, tournament: Tournament) -> None:
        raise NotImplementedError


# By kind of seating: a sort key for each entrant's id. The first sit at table 1.
SEATING_ORDERS: dict[str, Callable[[Series], Mapping[int, tuple[int, ...]]]] = {}
# By kind of seating: entrant ids by table and seat, where nothing is drawn.
SEATING_PLANS: dict[str, Callable[[Series], Sequence[Sequence[int]]]] = {}
# Each gives, for a tournament's id, the settings that all its series must have.
PRESCRIBED_SETTINGS: list[Callable[[int], Mapping[str, Any]]] = []
# Each gives, for a tournament's id, the only entrants who may be seated, or None for no limit.
ELIGIBLE_ENTRANTS: list[Callable[[int], Collection[int] | None]] = []
# Each gives, for a tournament's id, the team of each entrant. A draw keeps team-mates apart.
TEAM_MATES: list[Callable[[int], Mapping[int, int]]] = []
# Each is told the id of an entrant who is about to be removed.
ON_ENTRANT_REMOVED: list[Callable[[int], None]] = []
# Each is told who comes to a table in play and whose seat they take, if any. It may refuse.
ON_SEAT_TAKEN: list[Callable[[int, int | None], None]] = []
# Each is told, inside the transaction, the id of a list that is played online and has changed.
ON_ONLINE_LIST_CHANGED: list[Callable[[int], None]] = []
# Each is told the id of a tournament whose changes are about to be ranked.
ON_RANKING: list[Callable[[int], None]] = []
# By name, for a tournament's id: what open pages are told along with each new ranking.
RANKING_NEWS: dict[str, Callable[[int], str]] = {}
# Each is given a new evening, to take over its part of the one before.
ON_NEW_EVENING: list[Callable[[Tournament], None]] = []
# Each gives, for what was posted and a tournament that is not yet stored, a form to go with it.
NEW_EVENT_FORMS: list[Callable[[Any, Tournament], NewEventForm]] = []
# Each gives the prizes in words, by ranking and entrant's id. A ranking goes by its scope in the
# standings, or by its kind if it is a side ranking.
PRIZES_WON: list[Callable[[Tournament], Mapping[str, Mapping[int, str]]]] = []
# Each gives a line of money for the foot of a list, or None.
LIST_FOOTERS: list[Callable[["Sheet"], MoneyLine | None]] = []
