"""Guests who are stored more than once, as each visit was up to version 1.0.0."""

from collections import defaultdict
from collections.abc import Collection, Container, Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from django.db.models import QuerySet

from clubs.matching import person_identity
from clubs.models import Club, Person
from clubs.registry import APPEARANCES
from clubs.selectors import guests_of
from skatcore.matching import Identity, Verdict, compare
from skatcore.matching.names import read_name

# Among more namesakes than this, the further ones count as different people.
MOST_COMPARED = 20


class Visit(NamedTuple):
    day: date
    name: str
    event: tuple[str, int]


def name_key(name: str) -> str:
    """Equal for names that the matcher takes as equal."""
    return read_name(name).key


def visits_by_person(club: Club, people: Collection[int]) -> dict[int, set[Visit]]:
    visits = defaultdict(set)
    for each in APPEARANCES:
        kind = each.event.rpartition("__")[2]
        columns = ("person", each.event, f"{each.event}__date", f"{each.event}__name")
        for person, pk, day, name in (
            each.at(club).filter(person__in=people).values_list(*columns).distinct()
        ):
            visits[person].add(Visit(day, name, (kind, pk)))
    return visits


@dataclass
class _Records:
    """Of one person."""

    ids: list[int] = field(default_factory=list)
    identities: set[Identity] = field(default_factory=set)
    visits: set[Visit] = field(default_factory=set)

    def fits(self, identity: Identity, visits: set[Visit]) -> bool:
        return self.visits.isdisjoint(visits) and all(
            compare(identity, other).verdict is Verdict.SAME for other in self.identities
        )

    def add(self, pk: int, identity: Identity, visits: set[Visit]) -> None:
        self.ids.append(pk)
        self.identities.add(identity)
        self.visits |= visits


def records_by_person(
    club: Club, people: Mapping[Person, Identity], members: Container[int] = ()
) -> list[list[int]]:
    """Groups the ids of records that are the same to the matcher and never met at an event.

    Of guests, only unmatched records are joined, and one that could be either's stands alone.
    Each of `members` joins the first guest who fits. Each group keeps the order of `people`.
    """
    by_name = defaultdict(list)
    for person, identity in people.items():
        by_name[name_key(identity.name)].append(person)
    visits = visits_by_person(club, [p.pk for same in by_name.values() if same[1:] for p in same])
    place = {person.pk: at for at, person in enumerate(people)}

    def fitting(person: Person, groups: list[_Records]) -> list[_Records]:
        return [g for g in groups[:MOST_COMPARED] if g.fits(people[person], visits[person.pk])]

    def join(person: Person, groups: list[_Records], chosen: list[_Records]) -> None:
        if len(chosen) != 1:
            groups += (chosen := [_Records()])
        chosen[0].add(person.pk, people[person], visits[person.pk])

    found: list[list[int]] = []
    for namesakes in by_name.values():
        groups: list[_Records] = []
        guests = [person for person in namesakes if person.pk not in members]
        for guest in sorted(guests, key=lambda guest: (not guest.is_unmatched, guest.pk)):
            join(guest, groups, fitting(guest, groups) if guest.is_unmatched else [])
        groups.sort(key=lambda group: min(place[pk] for pk in group.ids))
        for member in (person for person in namesakes if person.pk in members):
            join(member, groups, fitting(member, groups)[:1])
        found += (sorted(group.ids, key=place.__getitem__) for group in groups)
    return found


def guests_like(club: Club, guest: Person) -> QuerySet[Person]:
    """The other records that are, or may be, this guest."""
    identity, others = person_identity(guest), guests_of(club).exclude(pk=guest.pk)
    alike = [
        other.pk
        for other in others
        if compare(identity, person_identity(other)).verdict is not Verdict.NEW
    ]
    return others.filter(pk__in=alike)


def new_guests(club: Club, names: Collection[str]) -> list[Person]:
    """Not saved yet. A wish for initials holds for whoever may be the same person again."""
    shy = []
    if names:
        shy = [*guests_of(club).filter(by_initials=True)]
        shy += Person.objects.filter(memberships__club=club, by_initials=True)
    hidden = {name_key(person.whole_name) for person in shy}
    guests = [Person.named(name) for name in names]
    for guest in guests if hidden else ():
        guest.by_initials = name_key(guest.whole_name) in hidden
    return guests
