"""Who is who in a table that spans several evenings."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace

from clubs.guests import records_by_person
from clubs.labels import stored_labels
from clubs.matching import person_identity
from clubs.models import Club, Member, Person
from clubs.selectors import guests_of
from skatcore.matching import Identity
from tournaments.models import Entrant


def guest_records(club_id: int) -> dict[int, int]:
    """A guest may have a record for each visit. For every later one, the id of the first."""
    club = Club(pk=club_id)
    guests = guests_of(club).filter(is_unmatched=True).order_by("pk")
    clubs = guests_clubs(club_id) if guests else {}
    people = {guest: person_identity(guest, club=clubs.get(guest.pk, "")) for guest in guests}
    return {pk: first for first, *later in records_by_person(club, people) for pk in later}


def guests_clubs(club_id: int) -> dict[int, str]:
    """By the id of the person, the club for which each guest entered last."""
    visits = Entrant.objects.filter(tournament__club=club_id, person__memberships=None)
    named = visits.exclude(club_name="").order_by("tournament__date", "pk")
    return dict(named.values_list("person", "club_name"))


def one_record_each(first: Mapping[int, int], people: Collection[Person]) -> dict[int, int]:
    """For each id, the one among `people` that stands for it. A wish for initials is kept.

    `first` is from `guest_records`.
    """
    chosen: dict[int, int] = {}
    for person in sorted(people, key=lambda person: (not person.by_initials, person.pk)):
        chosen.setdefault(first.get(person.pk, person.pk), person.pk)
    return {person.pk: chosen[first.get(person.pk, person.pk)] for person in people}


def label_namesakes(club_id: int, people: Iterable[Person]) -> None:
    """Sets `label` and `public_label`. Without namesakes, this takes no query."""
    by_name: dict[str, dict[int, Person]] = defaultdict(dict)
    for person in people:
        by_name[person.sort_name][person.pk] = person
    namesakes = {pk: p for same in by_name.values() if len(same) > 1 for pk, p in same.items()}
    if not namesakes:
        return
    clubs = {pk: person.club_name for pk, person in namesakes.items()} | guests_clubs(club_id)
    numbers = {}
    members = Member.objects.filter(club=club_id, person__in=namesakes)
    for pk, number, club_name in members.values_list("person", "member_number", "club__name"):
        numbers[pk], clubs[pk] = number, club_name
    public = {pk: Identity(namesakes[pk].sort_name, club=clubs[pk]) for pk in sorted(namesakes)}
    private = {pk: replace(who, number=numbers.get(pk, "")) for pk, who in public.items()}
    for pk, label in stored_labels(private).items():
        namesakes[pk].label = label
    for pk, label in stored_labels(public).items():
        namesakes[pk].public_label = label


def roster_of(members: Collection[Member]) -> list[tuple[int, str]]:
    """Id and name of a club's members, with namesakes told apart as in its season's table."""
    for club_id in {member.club_id for member in members}:
        label_namesakes(club_id, [member.person for member in members])
    return [(member.pk, str(member.person)) for member in members]
