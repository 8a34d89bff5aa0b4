"""The tables of a series, and the settings that the next one starts from."""

from collections.abc import Collection
from typing import Any

from django.db.models import F, Prefetch, QuerySet

from clubs.models import Feature
from tournaments import hooks
from tournaments.events.kinds import customs_of
from tournaments.games import game_of
from tournaments.models import Occupant, ScoreList, Series, Table, Tournament
from tournaments.series.selectors.seating import has_several_clubs

SERIES_SETTINGS = (
    "games",
    "count",
    "scoring",
    "house_rules",
    "options",
    "keep_apart",
    "prefer_three",
    "minutes",
    "duplicate",
)


def tables_of(series: Series) -> QuerySet[Table]:
    occupants = Occupant.objects.select_related("person", "entrant")
    return series.tables.select_related("score_list").prefetch_related(
        Prefetch("score_list__occupants", occupants)
    )


def incomplete_tables() -> QuerySet[Table]:
    return Table.objects.exclude(score_list__played=F("score_list__games"))


def last_list_held(tournament: Tournament, tokens: Collection[str]) -> ScoreList | None:
    held = ScoreList.objects.filter(table__series__tournament=tournament, token__in=tokens)
    return held.order_by("table__series__number", "table__number").last()


def prescribed_settings(tournament_id: int) -> dict[str, Any]:
    """Those that the organizer cannot choose, as in a league match."""
    prescribed = (source(tournament_id) for source in hooks.PRESCRIBED_SETTINGS)
    return {name: value for settings in prescribed for name, value in settings.items()}


def settings_of(series: Series) -> dict[str, Any]:
    """What another series can take over. A seating by hand is for one series only."""
    seating = Series.Seating.LOT if series.seating == Series.Seating.HAND else series.seating
    if series.tournament_id:
        seating = prescribed_settings(series.tournament_id).get("seating", seating)
    return {name: getattr(series, name) for name in SERIES_SETTINGS} | {"seating": seating}


def next_series_settings(tournament: Tournament) -> dict[str, Any]:
    """Played like the series before, and seated like this series last week."""
    before = tournament.series.last() if tournament.pk else None
    number = before.number + 1 if before else 1
    last_week = Series.objects.filter(tournament=tournament.based_on_id, number=number).first()
    games = game_of(tournament).usual_length
    keep_apart = list(customs_of(tournament).keep_apart)
    first = Series(tournament_id=tournament.pk, games=games, keep_apart=keep_apart)
    settings = settings_of(before or last_week or first)
    if last_week:
        settings["seating"] = settings_of(last_week)["seating"]
    settings["duplicate"] = settings["duplicate"] and tournament.club.has(Feature.DUPLICATE)
    return settings


def offered_settings(tournament: Tournament) -> dict[str, Any]:
    """What the pages propose. After the first series, the organizer's choice there stands."""
    settings = next_series_settings(tournament)
    if not tournament.series.exists() and has_several_clubs(tournament):
        settings["keep_apart"] = list(dict.fromkeys([*settings["keep_apart"], "club"]))
    return settings
