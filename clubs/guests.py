"""Guests who are stored more than once, as each visit was up to version 1.0.0."""

from collections import defaultdict
from collections.abc import Collection, Mapping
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


def records_by_person(club: Club, people: Mapping[int, Identity]) -> list[list[int]]:
    """Groups the records that are the same to the matcher and never met at an event.

    Each group keeps the order of `people`.
    """
    by_name = defaultdict(list)
    for pk, identity in people.items():
        by_name[name_key(identity.name)].append(pk)
    visits = visits_by_person(club, [pk for pks in by_name.values() if pks[1:] for pk in pks])

    def are_one(one: int, other: int) -> bool:
        return (
            visits[one].isdisjoint(visits[other])
            and compare(people[one], people[other]).verdict is Verdict.SAME
        )

    found: list[list[int]] = []
    for namesakes in by_name.values():
        groups: list[list[int]] = []
        for pk in namesakes:
            for group in groups[:MOST_COMPARED]:
                if all(are_one(pk, other) for other in group[:MOST_COMPARED]):
                    group.append(pk)
                    break
            else:
                groups.append([pk])
        found += groups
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
