"""Earlier evenings, of which only the totals are known."""

from collections.abc import Sequence
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from clubs.models import Person
from tournaments.models import ImportedEvening, ImportedResult, Season
from tournaments.seasons.importing.plan import ImportPlan, import_plan
from tournaments.seasons.importing.totals import Total
from tournaments.seasons.services.season_tables import season_refresh_now
from tournaments.seasons.services.seasons import lock_open_season


@transaction.atomic
def season_import(*, season: Season, totals: Sequence[Total], **decisions: Any) -> ImportPlan:
    """All or nothing. A date that was imported before is replaced."""
    lock_open_season(season)
    plan = import_plan(season, totals, **decisions)
    plan.require_decisions()
    if not (written := [evening for evening in plan.evenings if evening.is_written]):
        return plan
    before = _delete(season.imported_evenings.filter(date__in=[each.date for each in written]))
    people = (plan.matches[total.player].person for each in written for total in each.totals)
    Person.objects.bulk_create({id(p): p for p in people if p.pk is None}.values())
    evenings = ImportedEvening.objects.bulk_create(
        ImportedEvening(club=season.club, season=season, name=_("Club evening"), date=each.date)
        for each in written
    )
    ImportedResult.objects.bulk_create(
        ImportedResult(
            evening=evening,
            series_number=total.series_number,
            person=plan.matches[total.player].person,
            points=total.points,
        )
        for evening, each in zip(evenings, written, strict=True)
        for total in each.totals
    )
    season_refresh_now(season=season)
    _forget_unless_needed(before)
    return plan


@transaction.atomic
def imported_evenings_remove(*, season: Season, evenings: QuerySet[ImportedEvening]) -> None:
    lock_open_season(season)
    before = _delete(evenings.filter(season=season))
    season_refresh_now(season=season)
    _forget_unless_needed(before)


def _delete(evenings: QuerySet[ImportedEvening]) -> set[int]:
    """Returns who had played."""
    results = ImportedResult.objects.filter(evening__in=evenings)
    person_ids = set(results.values_list("person", flat=True))
    results.delete()
    evenings.delete()
    return person_ids


def _forget_unless_needed(person_ids: set[int]) -> None:
    """No page would list a guest without results, so nobody could anonymise them."""
    pointers = Person._meta.related_objects
    unused = {f"{each.field.related_query_name()}__isnull": True for each in pointers}
    Person.objects.filter(pk__in=person_ids, **unused).delete()
