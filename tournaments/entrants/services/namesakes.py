"""Telling a tournament's namesakes apart. Stored, so that showing a name takes no query."""

from collections import Counter
from collections.abc import Callable
from typing import TypeVar

from django.db.models import Q, QuerySet

from clubs.labels import stored_labels
from skatcore.matching import Identity
from tournaments.models import Entrant, Occupant

Labelled = TypeVar("Labelled", Entrant, Occupant)


def namesakes_label(*, tournament_id: int) -> None:
    """By club, or else by start number, or else a counter. Without namesakes, this is one query."""
    entrants = Entrant.objects.filter(tournament=tournament_id).order_by()
    seated = Occupant.objects.filter(series__tournament=tournament_id).order_by()
    rows = entrants.values_list("person", "person__sort_name", "label").union(
        entrants.exclude(partner=None).values_list("partner", "partner__sort_name", "label"),
        seated.filter(entrant=None).values_list("person", "person__sort_name", "label"),
    )
    names = {pk: name for pk, name, _label in rows}
    times = Counter(names.values())
    people = {pk: Identity(names[pk]) for pk in sorted(names) if times[names[pk]] > 1}
    if not people and not any(label for _pk, _name, label in rows):
        return
    concerned = Q(person__in=people) | Q(partner__in=people)
    for each in entrants.filter(concerned):
        for pk in filter(None, [each.person_id, each.partner_id]):
            people[pk] = Identity(names[pk], club=each.club_name, number=str(each.start_number))
    labels = stored_labels(people)
    _store(
        entrants.filter(concerned | ~Q(label="")),
        lambda each: labels.get(each.person_id) or labels.get(each.partner_id or 0, ""),
    )
    _store(
        seated.filter(Q(person__in=labels) | ~Q(label="")),
        lambda each: labels.get(each.person_id, ""),
    )


def _store(rows: QuerySet[Labelled], label_of: Callable[[Labelled], str]) -> None:
    changed = [row for row in rows if row.label != label_of(row)]
    for row in changed:
        row.label = label_of(row)
    rows.model.objects.bulk_update(changed, ["label"], batch_size=500)
