from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from typing import Any

from django.db import transaction
from django.db.models import Max, Q

from clubs.models import NAME_LENGTH, WHOLE_NAME, Club, Member, Person
from clubs.selectors import members_of
from clubs.services.members import member_create
from skatcore.errors import IllegalError
from support.bounds import Bounds, require_bounds, require_within
from support.text import fold, tidy
from tournaments.entrants.selectors.entrants import entrants_of
from tournaments.entrants.services.pairs import two_names
from tournaments.entrants.services.waiting_list import waiting_list_advance
from tournaments.events.services.locking import lock_tournament
from tournaments.games import game_of
from tournaments.models import Entrant, Series, Tournament
from tournaments.models.tournament import MOST_ENTRANTS
from tournaments.series.services.seating import drafts_refit
from tournaments.standings.services.standings import tournament_changed

NAME_OR_PAIR = Bounds(max_length=2 * NAME_LENGTH)


@transaction.atomic
def entrants_add(*, tournament: Tournament, people: Sequence[Mapping[str, Any]]) -> list[Entrant]:
    """Each of `people` has a guest's `name` or a `member` id, and any other fields of an entrant.

    A member who has already entered is checked in, not entered twice.
    """
    lock_tournament(tournament.pk)
    if tournament.entrants.count() + len(people) > MOST_ENTRANTS:
        raise IllegalError("A tournament takes %(most)s entrants at most.", most=MOST_ENTRANTS)
    has_pairs = game_of(tournament).has_pairs(tournament)
    people = [_as_pair(given) for given in people] if has_pairs else people
    persons = _persons(tournament, people)
    partners = _partners(tournament, people, persons) if has_pairs else {}
    again = entrants_of(tournament).filter(person__in=persons)
    again.update(status=Entrant.Status.PRESENT)
    known = {entrant.person_id: entrant for entrant in again}
    last_number = tournament.entrants.aggregate(last=Max("start_number"))["last"] or 0
    new: list[Entrant] = []
    for person, given in zip(persons, people, strict=True):
        if person.pk not in known:
            details = {key: value for key, value in given.items() if key not in ("name", "member")}
            details["partner"] = partners.get(person)
            home = tournament.club.name if given.get("member") else ""
            details["club_name"] = tidy(details.get("club_name") or home)
            require_bounds(Entrant, **details)
            number = last_number + len(new) + 1
            new.append(
                Entrant(tournament=tournament, person=person, start_number=number, **details)
            )
            known[person.pk] = new[-1]
    Entrant.objects.bulk_create(new)
    drafts_refit(tournament=tournament)
    tournament_changed(tournament_id=tournament.pk)
    return [known[person.pk] for person in persons]


@transaction.atomic
def entrant_update(*, entrant: Entrant, name: str | None = None, **details: Any) -> None:
    require_bounds(Entrant, **details)
    lock_tournament(entrant.tournament_id)
    if name is not None and tidy(name) != entrant.name:
        names = two_names(name) if entrant.partner else [name]
        for person, new in zip(filter(None, [entrant.person, entrant.partner]), names, strict=True):
            _rename(person, new)
    others = entrant.tournament.entrants.exclude(pk=entrant.pk)
    if holder := others.filter(start_number=details.get("start_number", -1)).first():
        raise IllegalError(
            "%(name)s already has this start number.", field="start_number", name=holder.name
        )
    for field, value in details.items():
        setattr(entrant, field, value)
    entrant.save(update_fields=details)
    if entrant.status == Entrant.Status.LEFT:
        waiting_list_advance(tournament=entrant.tournament)
    drafts_refit(tournament=entrant.tournament)
    tournament_changed(tournament_id=entrant.tournament_id)


@transaction.atomic
def entrant_remove(*, entrant: Entrant) -> None:
    lock_tournament(entrant.tournament_id)
    started = entrant.tournament.series.exclude(state=Series.State.DRAFT)
    if started.filter(Q(occupants__entrant=entrant) | Q(byes__entrant=entrant)).exists():
        raise IllegalError("%(name)s has played, so can only be marked as left.", name=entrant.name)
    entrant_update(entrant=entrant, status=Entrant.Status.LEFT)
    entrant.delete()
    tournament_changed(tournament_id=entrant.tournament_id)


def people_named(
    *,
    club: Club,
    names: Sequence[str],
    members: Iterable[Member] = (),
    as_members: bool = False,
) -> list[dict[str, Any]]:
    """Ticked members and typed names, for `entrants_add`. A member's name means that member."""
    people: list[dict[str, Any]] = [{"member": member.pk} for member in members]
    typed = [Person.named(name) for name in names]
    namesakes = defaultdict(list)
    for member in members_of(club, active=True) if typed else ():
        namesakes[fold(member.person.name)].append(member)
    for person in typed:
        found = namesakes[fold(person.name)]
        if len(found) > 1:
            raise IllegalError(
                "Several members are called %(name)s. Tick the right one.", name=person.name
            )
        if not found and as_members:
            parts = {"first_name": person.first_name, "last_name": person.last_name}
            found.append(member_create(club=club, **parts))
        people.append({"member": found[0].pk} if found else {"name": person.name})
    return people


def entrants_named(
    *, tournament: Tournament, names: Sequence[str], **options: Any
) -> list[dict[str, Any]]:
    """As `people_named`. Where pairs enter, each of the `names` is two."""
    club = tournament.club
    if not game_of(tournament).has_pairs(tournament):
        return people_named(club=club, names=names, **options)
    if options.pop("members", ()):
        raise IllegalError("This tournament is played in pairs. Name the partner.")
    people = people_named(club=club, names=[*chain(*map(two_names, names))], **options)
    return [{**one, "partner": other} for one, other in zip(people[::2], people[1::2], strict=True)]


def _rename(person: Person, name: str) -> None:
    if tidy(name) != person.name:
        if person.memberships.exists():
            raise IllegalError("Change a member's name under Members.", field="name")
        require_within(WHOLE_NAME, tidy(name), field="name")
        person.set_whole_name(name)
        person.save()


def _as_pair(given: Mapping[str, Any]) -> Mapping[str, Any]:
    if given.get("partner"):
        return given
    if given.get("member"):
        raise IllegalError("This tournament is played in pairs. Name the partner.", field="partner")
    name, partner = two_names(given.get("name", ""))
    return {**given, "name": name, "partner": {"name": partner}}


def _partners(
    tournament: Tournament, pairs: Sequence[Mapping[str, Any]], persons: Sequence[Person]
) -> dict[Person, Person]:
    partners = _persons(tournament, [given["partner"] for given in pairs])
    entered = set(tournament.entrants.values_list("person", "partner"))
    taken = set(chain(*entered))
    for pair in zip(persons, partners, strict=True):
        for person in () if (pair[0].pk, pair[1].pk) in entered else pair:
            if person.pk in taken:
                raise IllegalError("%(name)s is in a pair already.", field="name", name=person.name)
            taken.add(person.pk)
    return dict(zip(persons, partners, strict=True))


def _persons(tournament: Tournament, people: Sequence[Mapping[str, Any]]) -> list[Person]:
    wanted = [given["member"] for given in people if given.get("member")]
    members = tournament.club.members.select_related("person").in_bulk(wanted)
    persons = []
    for given in people:
        if given.get("member") in members:
            persons.append(members[given["member"]].person)
        elif given.get("member"):
            raise IllegalError("The club has no member %(id)s.", field="member", id=given["member"])
        elif name := tidy(given.get("name", "")):
            require_within(WHOLE_NAME, name, field="name")
            persons.append(Person.named(name))
        else:
            raise IllegalError("An entrant needs a name.", field="name")
    Person.objects.bulk_create(person for person in persons if person.pk is None)
    return persons
