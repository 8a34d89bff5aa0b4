"""Telling a tournament's namesakes apart. Stored, so that showing a name takes no query."""

from collections import Counter
from collections.abc import Callable
from typing import TypeVar

from django.db.models import Q, QuerySet

from clubs.labels import stored_label
from skatcore.matching import Identity, namesake_labels
from tournaments.models import Entrant, Occupant

Labelled = TypeVar("Labelled", Entrant, Occupant)


def namesakes_label(*, tournament_id: int) -> None:
    """By club, or else by start number. Without namesakes, this is one query."""
    entrants = Entrant.objects.filter(tournament=tournament_id)
    rows = list(entrants.values_list("label", "person__sort_name", "partner__sort_name"))
    times = Counter(name for _label, *names in rows for name in names if name)
    shared = [name for name, count in times.items() if count > 1]
    if not shared and not any(label for label, *_names in rows):
        return
    concerned = Q(person__sort_name__in=shared) | Q(partner__sort_name__in=shared)
    people = {
        person.pk: Identity(person.sort_name, club=each.club_name, number=str(each.start_number))
        for each in entrants.filter(concerned).select_related("person", "partner")
        for person in filter(None, [each.person, each.partner])
    }
    labels = {pk: stored_label(label) for pk, label in namesake_labels(people).items()}
    _store(
        entrants.filter(concerned | ~Q(label="")),
        lambda each: labels.get(each.person_id) or labels.get(each.partner_id or 0, ""),
    )
    seated = Occupant.objects.filter(series__tournament=tournament_id)
    _store(
        seated.filter(Q(person__in=labels) | ~Q(label="")),
        lambda each: labels.get(each.person_id, ""),
    )


def _store(rows: QuerySet[Labelled], label_of: Callable[[Labelled], str]) -> None:
    changed = [row for row in rows if row.label != label_of(row)]
    for row in changed:
        row.label = label_of(row)
    rows.model.objects.bulk_update(changed, ["label"], batch_size=500)
