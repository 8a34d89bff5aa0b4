"""Telling a tournament's namesakes apart. Stored, so that showing a name takes no query."""

from collections.abc import Callable
from typing import TypeVar

from django.db.models import IntegerField, Q, QuerySet, Value
from django.db.models.functions import Cast

from clubs.labels import shown_together, stored_labels
from skatcore.matching import Identity
from tournaments.models import Entrant, Occupant

Labelled = TypeVar("Labelled", Entrant, Occupant)


def namesakes_label(*, tournament_id: int) -> None:
    """By club, or else by start number, or else a counter. Without namesakes, this is one query."""
    entrants = Entrant.objects.filter(tournament=tournament_id).order_by()
    seated = Occupant.objects.filter(series__tournament=tournament_id).order_by()
    no_list = Cast(Value(None), IntegerField())  # PostgreSQL takes a bare NULL for text
    rows = entrants.values_list("person", "person__sort_name", "label", no_list).union(
        entrants.exclude(partner=None).values_list(
            "partner", "partner__sort_name", "label", no_list
        ),
        seated.filter(entrant=None).values_list(
            "person", "person__sort_name", "label", "score_list"
        ),
    )
    names = {pk: name for pk, name, _label, _list in rows}
    namesakes = shown_together((pk, name, score_list) for pk, name, _label, score_list in rows)
    people = {pk: Identity(names[pk]) for pk in sorted(namesakes)}
    if not people and not any(label for _pk, _name, label, _list in rows):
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
