"""Recomputing the stored season tables, and naming each difference."""

from collections.abc import Iterator, Sequence
from typing import Any

from django.db.models import F
from django.forms.models import model_to_dict

from support.differences import compare
from tournaments.models import Season, SeasonPlace, Tournament
from tournaments.seasons.selectors.season_ranking import season_ranking


def season_differences() -> Iterator[str]:
    """A closed season keeps its table whatever is corrected later, so it is left out."""
    for season in Season.objects.filter(closed_at=None).exclude(pk__in=pending_seasons()):
        where = f"Season {season.pk}"
        held, places = season_ranking(season)
        yield from compare(where, {"held": season.held}, {"held": held})
        stored, fresh = _by_person(list(season.places.all())), _by_person(places)
        for pk in sorted(stored.keys() | fresh.keys()):
            yield from compare(f"{where}, person {pk}", stored.get(pk, {}), fresh.get(pk, {}))


def pending_seasons() -> list[int]:
    """It is a tournament's task that tells the club's seasons of a change."""
    behind = Tournament.objects.filter(standings__version__lt=F("version"))
    seasons = Season.objects.filter(closed_at=None).order_by("pk")
    waiting = seasons.filter(ranked_version__lt=F("version"))
    waiting |= seasons.filter(club__in=behind.values("club"))
    return list(waiting.values_list("pk", flat=True))


def _by_person(places: Sequence[SeasonPlace]) -> dict[int, dict[str, Any]]:
    return {
        place.person_id: model_to_dict(place, exclude=["id", "season", "person"])
        | {"score": f"{place.score:.2f}"}
        for place in places
    }
