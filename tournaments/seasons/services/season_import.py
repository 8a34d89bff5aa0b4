"""Earlier evenings, of which only the totals are known."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from django.db import transaction
from django.db.models import Max, QuerySet
from django.utils.translation import gettext as _

from clubs.importing.models import Import, ImportChange
from clubs.importing.questions import Answers
from clubs.models import Person
from clubs.services.bulk_people import BATCH
from clubs.services.import_undo import Target, guests_forget_unless_needed, import_record
from skatcore.errors import IllegalError
from tournaments.models import ImportedEvening, ImportedResult, Season
from tournaments.seasons.importing.earlier import Stored
from tournaments.seasons.importing.people import Match
from tournaments.seasons.importing.plan import ImportPlan, PlannedEvening, as_stored, import_plan
from tournaments.seasons.importing.totals import Total
from tournaments.seasons.services.season_tables import season_refresh_now
from tournaments.seasons.services.seasons import lock_open_season


def season_target(season: Season) -> Target:
    return Target(season.club, f"season {season.pk}", partial(_revert, season))


@transaction.atomic
def season_import(
    *,
    season: Season,
    totals: Sequence[Total],
    answers: Answers | None = None,
    name: str = "",
    **decisions: Any,
) -> ImportPlan:
    """All or nothing. An evening that was imported before is replaced. `name` is a host's title."""
    lock_open_season(season)
    plan = import_plan(season, totals, answers=answers, **decisions)
    plan.require_decisions()
    plan.require_fingerprint(answers.fingerprint if answers else "")
    if not (written := [evening for evening in plan.evenings if evening.is_written]):
        return plan
    before = _people_imported(season)
    replaced = season.imported_evenings.filter(
        pk__in=[e.pk for each in written for e in each.earlier]
    )
    changes = _results_to_restore(replaced)
    evenings = [_evening_for(season, each, name) for each in written]
    ImportedResult.objects.filter(evening__in=replaced).delete()
    replaced.exclude(pk__in=[evening.pk for evening in evenings]).delete()
    matches = {
        total.player: plan.matches[total.player] for each in written for total in each.totals
    }
    changes += _people_store(matches.values())
    ImportedResult.objects.bulk_create(
        _result(evening, as_stored(season, total, plan.matches))
        for evening, each in zip(evenings, written, strict=True)
        for total in each.totals
    )
    season_refresh_now(season=season)
    merged = [each.key for planned in written for each in planned.earlier[1:]]
    done = import_record(
        target=season_target(season),
        changes=changes,
        data={"dates": [evening.key for evening in evenings], "merged": merged},
    )
    _forget_unless_needed(before)
    return replace(plan, import_id=done.pk)


def _evening_for(season: Season, planned: PlannedEvening, name: str) -> ImportedEvening:
    if planned.earlier:
        return planned.earlier[0]
    that_day = season.imported_evenings.filter(date=planned.date)
    return season.imported_evenings.create(
        club=season.club,
        name=(name or _("Tournament")) if season.is_ranking_list else _("Club evening"),
        date=planned.date,
        number=that_day.aggregate(last=Max("number", default=0))["last"] + 1,
    )


def _people_store(matches: Collection[Match]) -> list[ImportChange]:
    """Those who are new, and the pass numbers that were missing."""
    gains = [match for match in matches if match.new_pass_number]
    for match in gains:
        match.person.pass_number = match.new_pass_number
    known = [match.person for match in gains if match.person.pk]
    Person.objects.bulk_update(known, ["pass_number"], batch_size=BATCH)
    new = Person.objects.bulk_create(
        {id(m.person): m.person for m in matches if not m.person.pk}.values()
    )
    return [
        *(
            ImportChange(person=each, fields={"pass_number": ["", each.pass_number]})
            for each in known
        ),
        *(ImportChange(person=each, is_new=True) for each in new),
    ]


def _result(evening: ImportedEvening, stored: Stored) -> ImportedResult:
    fields = stored._asdict()
    return ImportedResult(evening=evening, person_id=fields.pop("person"), **fields)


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
    keys = {evening.pk: evening.key for evening in evenings}
    by_person = defaultdict(list)
    for person, evening, *result in results.values_list(
        "person", "evening", "series_number", "points", "club_name", "division"
    ):
        by_person[person].append([keys[evening], *result])
    return [ImportChange(person_id=pk, data={"results": own}) for pk, own in by_person.items()]


def _revert(season: Season, done: Import) -> None:
    """An evening that was removed by hand since then stays removed."""
    lock_open_season(season)
    evenings = {e.key: e for e in season.imported_evenings.all() if e.key in done.data["dates"]}
    written = season.imported_evenings.filter(pk__in=[each.pk for each in evenings.values()])
    for key in done.data.get("merged", ()):  # one file had replaced several of its day
        day, _slash, own_number = key.partition("/")
        if beside := written.filter(date=day).first():
            evenings[key] = season.imported_evenings.create(
                club=season.club, name=beside.name, date=beside.date, number=int(own_number)
            )
    restored: dict[tuple[str, int, int], ImportedResult] = {}
    for change in done.changes.order_by("pk"):
        for day, number, points, *origin in change.data.get("results", ()):
            if (day, number, change.person_id) in restored:
                raise IllegalError(
                    "The import cannot be undone: since a merge, %(name)s would have two results"
                    " in one series.",
                    name=change.person,
                )
            if day in evenings:
                stored = Stored(number, change.person_id, points, *(origin or ("", "")))
                restored[day, number, change.person_id] = _result(evenings[day], stored)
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
