"""The life of a season: created, given its evenings, closed."""

from collections.abc import Mapping
from typing import Any

from django.db import transaction
from django.utils import timezone

from clubs.models import Club
from skatcore.competition.seasons import PRESETS, SeasonRules
from skatcore.errors import IllegalError
from support.bounds import Bounds, bounds_of, require_bounds, require_within
from support.live import publish
from support.report import shown
from tournaments.models import Season, Series, Tournament
from tournaments.seasons.selectors.season_events import Numbers, events_of, numbers_by_default
from tournaments.seasons.services.season_tables import season_refresh_now
from tournaments.topics import season_topic

# The largest count that a rule may name, and the most steps of dropped results.
LARGEST_COUNT, MOST_DROPS = 9999, 50
RESULT_COUNT = Bounds(min_value=0, max_value=LARGEST_COUNT)
DROPS = Bounds(max_length=MOST_DROPS)
STILL_CHANGEABLE = {"name", "is_public"}


@transaction.atomic
def season_create(*, club: Club, rules: SeasonRules = PRESETS["sum"], **settings: Any) -> Season:
    require_bounds(Season, **settings)
    _check_counts(rules)
    season = Season(club=club, rules=rules.to_data(), **settings)
    _check_dates(season)
    season.save()
    season_refresh_now(season=season)
    return season


@transaction.atomic
def season_update(*, season: Season, **settings: Any) -> None:
    _lock(season)
    require_bounds(Season, **settings)
    if "rules" in settings:
        _check_counts(settings["rules"])
        settings["rules"] = settings["rules"].to_data()
    changes = {name: value for name, value in settings.items() if getattr(season, name) != value}
    if changes.keys() - STILL_CHANGEABLE:
        _require_open(season)
    if (
        fixed := changes.keys() & {"game", "is_ranking_list"}
    ) and season.imported_evenings.exists():
        raise IllegalError(
            "This season has imported evenings. Remove them first.", field=min(fixed)
        )
    for name, value in changes.items():
        setattr(season, name, value)
    _check_dates(season)
    season.save(update_fields=changes)
    season_refresh_now(season=season)
    publish(season_topic(season.pk), "access")


@transaction.atomic
def season_choose(*, season: Season, tournament: Tournament, numbers: Numbers) -> None:
    """Which of the tournament's series count, whatever the season counts by itself."""
    lock_open_season(season)
    if (tournament.club_id, tournament.game) != (season.club_id, season.game):
        raise IllegalError("A season counts only its own club’s tournaments of its own game.")
    require_within(bounds_of(Series, "number"), *numbers or (), field="series")
    season.choices.filter(tournament=tournament).delete()
    if numbers != numbers_by_default(season, tournament):
        chosen = numbers and sorted(set(numbers))
        season.choices.create(tournament=tournament, series_numbers=chosen)
    season_refresh_now(season=season)


@transaction.atomic
def seasons_choose(*, tournament: Tournament, numbers: Mapping[Season, Numbers]) -> None:
    """For all of these seasons, or none."""
    for season, chosen in numbers.items():
        season_choose(season=season, tournament=tournament, numbers=chosen)


@transaction.atomic
def season_close(*, season: Season) -> None:
    _lock(season)
    if season.closed_at:
        return
    for event in events_of(season):
        if event.waiting:
            raise IllegalError(
                "“%(name)s” of %(date)s is not finished. Finish it, or take it out of the season.",
                name=event.tournament.name,
                date=shown(event.tournament.date),
            )
    season_refresh_now(season=season)
    season.closed_at = timezone.now()
    season.save(update_fields=["closed_at"])


@transaction.atomic
def season_reopen(*, season: Season) -> None:
    season.closed_at = None
    season.save(update_fields=["closed_at"])
    season_refresh_now(season=season)


@transaction.atomic
def season_delete(*, season: Season) -> None:
    """Its evenings and tournaments stay."""
    lock_open_season(season)
    if season.imported_evenings.exists():
        raise IllegalError("This season has imported evenings. Remove them first.")
    publish(season_topic(season.pk), "access")
    season.delete()


def lock_open_season(season: Season) -> None:
    _lock(season)
    _require_open(season)


def _lock(season: Season) -> None:
    season.refresh_from_db(from_queryset=Season.objects.select_for_update(no_key=True))


def _require_open(season: Season) -> None:
    if season.closed_at:
        raise IllegalError("This season is closed. Reopen it to change it.")


def _check_counts(rules: SeasonRules) -> None:
    for field in ("best", "minimum", "absences_allowed", "missed_at_average"):
        require_within(RESULT_COUNT, getattr(rules, field), field=field)
    require_within(DROPS, rules.drops_at, field="drops_at")
    require_within(RESULT_COUNT, *rules.drops_at, field="drops_at")


def _check_dates(season: Season) -> None:
    if season.ends_on < season.starts_on:
        raise IllegalError("The last day cannot come before the first.", field="ends_on")
