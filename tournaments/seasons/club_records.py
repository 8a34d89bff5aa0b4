"""The seasons' part of merging, anonymising and downloading a person's data."""

from collections.abc import Sequence

from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from clubs import registry
from clubs.models import Person
from clubs.registry import Appearance, Holding, Writing
from tournaments.entrants.club_records import two_people
from tournaments.models import ImportedEvening, ImportedResult, Season, SeasonPlace
from tournaments.seasons.services.merging import places_merge
from tournaments.seasons.services.season_tables import seasons_outdate


def _never_in_one_imported_series(stays: Person, goes: Person) -> None:
    played = set(stays.imported_results.values_list("evening", "series_number"))
    for result in goes.imported_results.all():
        if (result.evening_id, result.series_number) in played:
            raise two_people(result.evening)


def _rank_anew(person_ids: Sequence[int]) -> None:
    placed = SeasonPlace.objects.filter(person__in=person_ids).values("season")
    imported = ImportedResult.objects.filter(person__in=person_ids).values("evening__season")
    seasons_outdate(seasons=Season.objects.filter(Q(pk__in=placed) | Q(pk__in=imported)))


registry.HOLDINGS += [
    Holding(
        "seasons",
        SeasonPlace,
        ["season__name", "part", "rank", "score", "club_name", "division"],
        before_merge=places_merge,
    ),
    Holding(
        "imported_results",
        ImportedResult,
        ["evening__name", "evening__date", "series_number", "points", "club_name", "division"],
        before_merge=_never_in_one_imported_series,
    ),
]
registry.WRITINGS += [
    Writing(_("Season"), Season, "name", "club"),
    Writing(_("Heading in a season's table"), Season, "held", "club"),
    Writing(_("Name of an evening or tournament"), ImportedEvening, "name", "club"),
]
registry.WRITINGS += [
    Writing(_("Ranking list"), model, column, club)
    for model, club in [(ImportedResult, "evening__club"), (SeasonPlace, "season__club")]
    for column in ("club_name", "division")
]
registry.APPEARANCES.insert(0, Appearance(ImportedResult, "evening"))
registry.NAME_WATCHERS.append(_rank_anew)
