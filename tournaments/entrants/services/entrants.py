from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from typing import Any

from django.db import transaction
from django.db.models import Max, Q

from clubs.guests import new_guests
from clubs.inquiry import Inquiry
from clubs.models import NAME_LENGTH, WHOLE_NAME, Club, Member, Person, split_name
from clubs.services.members import member_create
from clubs.services.people import guest_join
from skatcore.errors import IllegalError
from support.bounds import Bounds, require_bounds, require_within
from support.text import tidy
from tournaments import hooks
from tournaments.divisions.selectors import require_has_their_series
from tournaments.divisions.services import division_named, divisions_named
from tournaments.entrants.selectors.entrants import entrants_of
from tournaments.entrants.services.naming import entrants_identified
from tournaments.entrants.services.pairs import as_pair, require_singles, two_names
from tournaments.entrants.services.passes import pass_number_set, pass_numbers_fill
from tournaments.entrants.services.payments import payments_note
from tournaments.entrants.services.renaming import entrant_rename
from tournaments.entrants.services.waiting_list import waiting_list_advance
from tournaments.events.services.locking import lock_tournament
from tournaments.games import game_of
from tournaments.models import Division, Entrant, Tournament
from tournaments.models.tournament import MOST_ENTRANTS
from tournaments.series.services.seating import drafts_refit
from tournaments.standings.services.standings import tournament_changed

NAME_OR_PAIR = Bounds(max_length=2 * NAME_LENGTH)
_WHO = ("name", "member", "guest", "pass_number")


@transaction.atomic
def entrants_add(*, tournament: Tournament, people: Sequence[Mapping[str, Any]]) -> list[Entrant]:
    """Each of `people` has a new guest's `name`, a `member` id or an earlier `guest` (a Person),
    and any other fields of an entrant, the `division` by name.
    `entrants_identified` finds out which it is.

    Whoever has already entered is checked in, not entered twice.
    """
    lock_tournament(tournament.pk)
    if tournament.entrants.count() + len(people) > MOST_ENTRANTS:
        raise IllegalError("A tournament takes %(most)s entrants at most.", most=MOST_ENTRANTS)
    people = _with_divisions(tournament, people)
    has_pairs = game_of(tournament).has_pairs(tournament)
    people = [as_pair(given) for given in people] if has_pairs else people
    if game_of(tournament).has_partners and not has_pairs:
        require_singles(people)
    persons = _persons(tournament, people)
    partners = _partners(tournament, people, persons) if has_pairs else {}
    persons = _first_of_their_pairs(tournament, persons) if has_pairs else persons
    again = entrants_of(tournament).filter(person__in=persons)
    come = [
        person
        for person, given in zip(persons, people, strict=True)
        if given.get("status", Entrant.Status.PRESENT) == Entrant.Status.PRESENT
    ]
    again.filter(person__in=come).update(status=Entrant.Status.PRESENT)
    known = {entrant.person_id: entrant for entrant in again}
    last_number = tournament.entrants.aggregate(last=Max("start_number"))["last"] or 0
    new: list[Entrant] = []
    for person, given in zip(persons, people, strict=True):
        if person.pk not in known:
            details = {key: value for key, value in given.items() if key not in _WHO}
            details["partner"] = partners.get(person)
            home = tournament.club.name if given.get("member") else ""
            details["club_name"] = tidy(details.get("club_name") or home)
            require_bounds(Entrant, **details)
            number = last_number + len(new) + 1
            new.append(
                Entrant(tournament=tournament, person=person, start_number=number, **details)
            )
            known[person.pk] = new[-1]
        elif known[person.pk].pk:
            _fill_gaps(known[person.pk], given)
    Entrant.objects.bulk_create(new)
    pass_numbers_fill(zip(persons, (given.get("pass_number") for given in people), strict=True))
    if any(given.get("has_paid") for given in people):
        payments_note(entrants=tournament.entrants.all())
    drafts_refit(tournament=tournament)
    tournament_changed(tournament_id=tournament.pk)
    return [known[person.pk] for person in persons]


@transaction.atomic
def entrant_update(
    *, entrant: Entrant, name: str | None = None, inquiry: Inquiry | None = None, **details: Any
) -> None:
    pass_number = details.pop("pass_number", None)
    require_bounds(Entrant, **details)
    lock_tournament(entrant.tournament_id)
    if pass_number is not None:
        pass_number_set(entrant=entrant, number=pass_number)
    if name is not None and tidy(name) != entrant.name:
        names = two_names(name) if entrant.partner else [name]
        for person, new in zip(filter(None, [entrant.person, entrant.partner]), names, strict=True):
            entrant_rename(entrant, person, new, inquiry or Inquiry())
    if "division" in details:
        details["division"] = _new_division(entrant, details["division"] or "")
    others = entrant.tournament.entrants.exclude(pk=entrant.pk)
    if holder := others.filter(start_number=details.get("start_number", -1)).first():
        raise IllegalError(
            "%(name)s already has this start number.", field="start_number", name=holder.name
        )
    for field, value in details.items():
        setattr(entrant, field, value)
    entrant.save(update_fields=details)
    if "has_paid" in details:
        payments_note(entrants=Entrant.objects.filter(pk=entrant.pk))
    if entrant.status == Entrant.Status.LEFT:
        waiting_list_advance(tournament=entrant.tournament)
    drafts_refit(tournament=entrant.tournament)
    tournament_changed(tournament_id=entrant.tournament_id)


@transaction.atomic
def entrant_remove(*, entrant: Entrant) -> None:
    lock_tournament(entrant.tournament_id)
    started = entrant.tournament.series.started()
    if started.filter(Q(occupants__entrant=entrant) | Q(byes__entrant=entrant)).exists():
        raise IllegalError("%(name)s has played, so can only be marked as left.", name=entrant.name)
    entrant_update(entrant=entrant, status=Entrant.Status.LEFT)
    for tell in hooks.ON_ENTRANT_REMOVED:
        tell(entrant.pk)
    entrant.delete()
    tournament_changed(tournament_id=entrant.tournament_id)


def entrants_named(
    *,
    tournament: Tournament,
    names: Sequence[str],
    members: Iterable[Member] = (),
    as_members: bool = False,
    inquiry: Inquiry | None = None,
    **details: Any,
) -> list[dict[str, Any]]:
    """Ticked members and typed names, for `entrants_add`. Where pairs enter, each name is two."""
    given: list[dict[str, Any]] = [{"member": member.pk, **details} for member in members]
    given += [{"name": name, **details} for name in names]
    people = entrants_identified(tournament=tournament, people=given, inquiry=inquiry or Inquiry())
    for pair in people if as_members else ():
        for each in filter(None, (pair, pair.get("partner"))):
            _make_a_member(tournament.club, each)
    return people


def _with_divisions(
    tournament: Tournament, people: Sequence[Mapping[str, Any]]
) -> list[dict[str, Any]]:
    names = [given.get("division") or "" for given in people]
    named = divisions_named(tournament=tournament, names=names)
    return [{**given, "division": named.get(n)} for given, n in zip(people, names, strict=True)]


def _new_division(entrant: Entrant, name: str) -> Division | None:
    division = division_named(tournament=entrant.tournament, name=name)
    if division and division != entrant.division:
        require_has_their_series(division, Entrant.objects.filter(pk=entrant.pk))
    return division


def _make_a_member(club: Club, given: dict[str, Any]) -> None:
    """A former member stays one: coming back is for an admin to say on their page."""
    if "name" in given:
        first_name, last_name = split_name(tidy(given.pop("name")))
        given["member"] = member_create(club=club, first_name=first_name, last_name=last_name).pk
    elif "guest" in given and not given["guest"].memberships.exists():
        given["member"] = guest_join(club=club, guest=given.pop("guest")).pk


def _fill_gaps(entrant: Entrant, given: Mapping[str, Any]) -> None:
    gaps = {
        field: given[field]
        for field in ("club_name", "has_paid", "division")
        if given.get(field) and not getattr(entrant, field)
    }
    require_bounds(Entrant, **gaps)
    for field, value in gaps.items():
        setattr(entrant, field, value)
    entrant.save(update_fields=gaps)


def _partners(
    tournament: Tournament, pairs: Sequence[Mapping[str, Any]], persons: Sequence[Person]
) -> dict[Person, Person]:
    partners = _persons(tournament, [given["partner"] for given in pairs])
    entered = set(tournament.entrants.values_list("person", "partner"))
    entered |= {(second, first) for first, second in entered}
    taken = set(chain(*entered))
    for pair in zip(persons, partners, strict=True):
        for person in () if (pair[0].pk, pair[1].pk) in entered else pair:
            if person.pk in taken:
                raise IllegalError("%(name)s is in a pair already.", field="name", name=person.name)
            taken.add(person.pk)
    return dict(zip(persons, partners, strict=True))


def _first_of_their_pairs(tournament: Tournament, persons: Sequence[Person]) -> list[Person]:
    """A pair that has entered may be named in either order."""
    firsts = {entrant.partner_id: entrant.person for entrant in entrants_of(tournament)}
    return [firsts.get(person.pk, person) for person in persons]


def _persons(tournament: Tournament, people: Sequence[Mapping[str, Any]]) -> list[Person]:
    wanted = [given["member"] for given in people if given.get("member")]
    members = tournament.club.members.select_related("person").in_bulk(wanted)
    persons, names = {}, {}
    for at, given in enumerate(people):
        if given.get("member") in members:
            persons[at] = members[given["member"]].person
        elif given.get("member"):
            raise IllegalError("The club has no member %(id)s.", field="member", id=given["member"])
        elif given.get("guest"):
            persons[at] = given["guest"]
        elif name := tidy(given.get("name", "")):
            require_within(WHOLE_NAME, name, field="name")
            names[at] = name
        else:
            raise IllegalError("An entrant needs a name.", field="name")
    guests = Person.objects.bulk_create(new_guests(tournament.club, names.values()))
    persons |= dict(zip(names, guests, strict=True))
    return [persons[at] for at in range(len(people))]
