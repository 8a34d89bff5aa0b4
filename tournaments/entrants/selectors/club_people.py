"""Who is who in a table that spans several evenings."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from datetime import date
from functools import cache

from clubs.labels import stored_label
from clubs.models import Member, Person
from skatcore.matching import Identity, Matcher, namesake_labels
from skatcore.matching.names import read_name
from tournaments.models import Entrant, ImportedResult

# Those who came, by date, whether it is imported, and id.
_Visits = dict[tuple[date, bool, int], dict[int, Identity]]


def guest_records(club_id: int) -> dict[int, int]:
    """A guest may have a record for each visit. For every later one, the id of the first.

    Records are one guest if the matcher calls them the same and they never met.
    """
    first: dict[int, int] = {}
    for visits in _visits_by_name(club_id):
        known: dict[int, Identity] = {}
        for _event, came in sorted(visits.items()):
            new = {pk: who for pk, who in came.items() if pk not in known and pk not in first}
            here = {first.get(pk, pk) for pk in came}
            absent = {pk: who for pk, who in known.items() if pk not in here} if new else {}
            if not absent:
                known |= new
                continue
            matches = Matcher(absent).match_all(list(new.values()))
            for (pk, who), match in zip(new.items(), matches, strict=True):
                if match.person is None:
                    known[pk] = who
                else:
                    first[pk], was = match.person, known[match.person]
                    known[match.person] = replace(
                        was, club=was.club or who.club, born=was.born or who.born
                    )
    return first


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
    entered = Entrant.objects.filter(person__in=namesakes, tournament__club=club_id)
    named = entered.exclude(club_name="").order_by("tournament__date", "pk")
    clubs = dict(named.values_list("person", "club_name"))
    members = Member.objects.filter(club=club_id, person__in=namesakes)
    numbers = dict(members.values_list("person", "member_number"))
    clubs |= dict(members.values_list("person", "club__name"))
    public = {
        pk: Identity(namesakes[pk].sort_name, club=clubs.get(pk, "")) for pk in sorted(namesakes)
    }
    private = {pk: replace(who, number=numbers.get(pk, "")) for pk, who in public.items()}
    for pk, label in namesake_labels(private).items():
        namesakes[pk].label = stored_label(label)
    for pk, label in namesake_labels(public).items():
        namesakes[pk].public_label = stored_label(label)


def _visits_by_name(club_id: int) -> list[_Visits]:
    """Only of names that came more than once."""
    by_name: dict[str, _Visits] = defaultdict(lambda: defaultdict(dict))
    name_of = cache(read_name)

    def note(event: tuple[date, bool, int], club: str, pk: int, *details: str | date) -> None:
        first_name, last_name, born = details
        name = f"{first_name} {last_name}".strip()
        who = Identity(name, club=club, born=born if isinstance(born, date) else None)
        by_name[name_of(name).key][event][pk] = who

    def of(who: str) -> list[str]:
        return [who, f"{who}__first_name", f"{who}__last_name", f"{who}__birth_date"]

    entrants = Entrant.objects.filter(tournament__club=club_id).order_by("pk")
    for who in ("person", "partner"):
        guests = entrants.filter(**{f"{who}__is_anonymised": False, f"{who}__memberships": None})
        for day, pk, *row in guests.values_list(
            "tournament__date", "tournament", "club_name", *of(who)
        ):
            note((day, False, pk), *row)
    imported = ImportedResult.objects.filter(
        evening__club=club_id, person__is_anonymised=False, person__memberships=None
    )
    for day, pk, *row in imported.values_list("evening__date", "evening", *of("person")).distinct():
        note((day, True, pk), "", *row)
    return [visits for visits in by_name.values() if len(visits) > 1]
