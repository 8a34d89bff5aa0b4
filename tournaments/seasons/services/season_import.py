"""Earlier evenings, of which only the totals are known."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from clubs.importing.models import Import, ImportChange
from clubs.importing.questions import Answers
from clubs.models import Person
from clubs.services.import_undo import Target, guests_forget_unless_needed, import_record
from skatcore.errors import IllegalError
from tournaments.models import ImportedEvening, ImportedResult, Season
from tournaments.seasons.importing.plan import ImportPlan, import_plan
from tournaments.seasons.importing.totals import Total
from tournaments.seasons.services.season_tables import season_refresh_now
from tournaments.seasons.services.seasons import lock_open_season


def season_target(season: Season) -> Target:
    return Target(season.club, f"season {season.pk}", partial(_revert, season))


@transaction.atomic
def season_import(
    *, season: Season, totals: Sequence[Total], answers: Answers | None = None, **decisions: Any
) -> ImportPlan:
    """All or nothing. A date that was imported before is replaced."""
    lock_open_season(season)
    plan = import_plan(season, totals, answers=answers, **decisions)
    plan.require_decisions()
    plan.require_fingerprint(answers.fingerprint if answers else "")
    if not (written := [evening for evening in plan.evenings if evening.is_written]):
        return plan
    before = _people_imported(season)
    replaced = season.imported_evenings.filter(date__in=[each.date for each in written])
    changes = _results_to_restore(replaced)
    _delete(replaced)
    people = (plan.matches[total.player].person for each in written for total in each.totals)
    new = Person.objects.bulk_create({id(p): p for p in people if p.pk is None}.values())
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
    done = import_record(
        target=season_target(season),
        changes=[*changes, *(ImportChange(person=person, is_new=True) for person in new)],
        data={"dates": [each.date.isoformat() for each in written]},
    )
    _forget_unless_needed(before)
    return replace(plan, import_id=done.pk)


@transaction.atomic
def imported_evenings_remove(*, season: Season, evenings: QuerySet[ImportedEvening]) -> None:
    lock_open_season(season)
    before = _people_imported(season)
    _delete(evenings.filter(season=season))
    if not season.imported_evenings.exists():
        season_target(season).imports.delete()
    season_refresh_now(season=season)
    _forget_unless_needed(before)


def _results_to_restore(evenings: QuerySet[ImportedEvening]) -> list[ImportChange]:
    results = ImportedResult.objects.filter(evening__in=evenings).order_by("pk")
    by_person = defaultdict(list)
    for person, day, *result in results.values_list(
        "person", "evening__date", "series_number", "points"
    ):
        by_person[person].append([day.isoformat(), *result])
    return [ImportChange(person_id=pk, data={"results": own}) for pk, own in by_person.items()]


def _revert(season: Season, done: Import) -> None:
    """An evening that was removed by hand since then stays removed."""
    lock_open_season(season)
    written = season.imported_evenings.filter(date__in=done.data["dates"])
    evenings = {evening.date.isoformat(): evening for evening in written}
    restored: dict[tuple[str, int, int], ImportedResult] = {}
    for change in done.changes.order_by("pk"):
        for day, number, points in change.data.get("results", ()):
            if (day, number, change.person_id) in restored:
                raise IllegalError(
                    "The import cannot be undone: since a merge, %(name)s would have two results"
                    " in one series.",
                    name=change.person,
                )
            if day in evenings:
                restored[day, number, change.person_id] = ImportedResult(
                    evening=evenings[day],
                    series_number=number,
                    person_id=change.person_id,
                    points=points,
                )
    ImportedResult.objects.filter(evening__in=written).delete()
    ImportedResult.objects.bulk_create(restored.values())
    written.filter(results=None).delete()
    season_refresh_now(season=season)


def _delete(evenings: QuerySet[ImportedEvening]) -> None:
    ImportedResult.objects.filter(evening__in=evenings).delete()
    evenings.delete()


def _people_imported(season: Season) -> set[int]:
    """Also those whose results were replaced."""
    results = ImportedResult.objects.filter(evening__season=season)
    changes = ImportChange.objects.filter(made_by__in=season_target(season).imports)
    return {*results.values_list("person", flat=True), *changes.values_list("person", flat=True)}


def _forget_unless_needed(person_ids: set[int]) -> None:
    """A guest whose results were replaced stays for as long as that can be undone."""
    restorable = ImportChange.objects.filter(data__has_key="results").values("person")
    guests_forget_unless_needed(Person.objects.filter(pk__in=person_ids).exclude(pk__in=restorable))
