"""What other apps keep about a club and its people. Each says so in its `club_records` module."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

from django.db.models import Model, Q, QuerySet
from django_stubs_ext import StrOrPromise

from clubs.models import Club, Person


@dataclass(frozen=True)
class Holding:
    """The rows of a model that point at a person. A merge points them at the person who stays."""

    name: str  # of its section in the download
    model: type[Model]
    # What the download shows: names for `values()`. Never a token.
    shown: Sequence[str]
    field: str = "person"  # the foreign key, to a Person or a Member
    # Refuses, or settles rows that would collide. Gets who stays and who goes.
    before_merge: Callable[[Person, Person], None] | None = None
    # Removes whatever still tells who it was. Runs while the person has their name.
    forget: Callable[[Person], None] | None = None

    @property
    def leads_to_member(self) -> bool:
        return self.model._meta.get_field(self.field).related_model is not Person

    def rows_of(self, person: Person) -> QuerySet[Any]:
        path = f"{self.field}__person" if self.leads_to_member else self.field
        return self.model._default_manager.filter(**{path: person}).order_by("pk")


@dataclass(frozen=True)
class Appearance:
    """How a guest is known to a club: a model with a `person`, and the path from it to an event.

    The event has a `club`, a `name` and a `date`.
    """

    model: type[Model]
    event: str

    def at(self, club: Club) -> QuerySet[Any]:
        return self.model._default_manager.filter(**{f"{self.event}__club": club}).order_by()


@dataclass(frozen=True)
class Writing:
    """A text or JSON column into which people type, and so may have typed a name."""

    label: StrOrPromise
    model: type[Model]
    field: str
    club: str  # the path to the club
    event: str = ""  # the path to something with a `name` and a `date`, which says where it is
    # Of a JSON object: the only key to search. It holds a text, or an object with typed keys.
    part: str = ""
    longest: int | None = None  # of such a text
    # The same words must stay alike in all such writings, so they are decided on once.
    is_shared: bool = False


@dataclass(frozen=True)
class CashLine:
    day: date | None
    text: str
    cents: int  # negative: paid out
    year_pot: int = 0  # the part of `cents` that is the year pot's
    provisional: bool = False


HOLDINGS: list[Holding] = []
APPEARANCES: list[Appearance] = []
WRITINGS: list[Writing] = []
# Each drops a club's stored copies that cannot be rewritten, such as a PDF, after anonymising.
COPY_DROPPERS: list[Callable[[Club], None]] = []
# Each deletes what may show a person without pointing at them, such as a photo, on anonymising.
FORGETTERS: list[Callable[[Club, Person], None]] = []
# People who appear and yet are no guests, such as computer players.
NOT_GUESTS: list[Q] = []
# Each gives its lines of a club's cash report for a year.
CASH_SOURCES: list[Callable[[Club, int], Iterable[CashLine]]] = []
# Each is told, inside the transaction, the ids of people whose name or standing has changed.
NAME_WATCHERS: list[Callable[[Sequence[int]], None]] = []
# Each gives further sections of a person's download, which no single model's rows make up.
DOWNLOAD_SOURCES: list[Callable[[Person], Mapping[str, Any]]] = []


def names_changed(person_ids: Sequence[int]) -> None:
    for start in range(0, len(person_ids), 1000):
        for watcher in NAME_WATCHERS:
            watcher(person_ids[start : start + 1000])
