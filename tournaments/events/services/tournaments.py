from collections.abc import Mapping
from typing import Any

from django.db import transaction
from django.utils import timezone

from clubs.models import Club
from skatcore.errors import IllegalError
from support.bounds import require_bounds
from support.live import publish
from tournaments.entrants.services.waiting_list import waiting_list_advance
from tournaments.events.kinds import usual_series
from tournaments.events.services.locking import lock_tournament
from tournaments.games import game_of
from tournaments.models import Entry, ScoreList, Series, Standings, Tournament
from tournaments.series.selectors.series import prescribed_settings
from tournaments.series.services.series import series_discard, series_finish
from tournaments.standings.services.standings import tournament_changed
from tournaments.topics import standings_topic


@transaction.atomic
def tournament_create(*, club: Club, **settings: Any) -> Tournament:
    require_bounds(Tournament, **settings)
    tournament = Tournament(club=club, **_with_is_evening(settings))
    game = game_of(tournament)
    tournament.options = game.tournament_options(tournament.options)
    tournament.planned_series = settings.get("planned_series", usual_series(tournament))
    tournament.save()
    Standings.objects.create(tournament=tournament)
    return tournament


@transaction.atomic
def tournament_update(*, tournament: Tournament, **settings: Any) -> None:
    require_bounds(Tournament, **settings)
    settings = _with_is_evening(settings)
    if settings.get("is_evening") and prescribed_settings(tournament.pk):
        raise IllegalError("A league match cannot be a club evening.", field="kind")
    if "options" in settings:
        _change_options(tournament, settings.pop("options"))
    for name, value in settings.items():
        setattr(tournament, name, value)
    tournament.save(update_fields=settings)
    if "places" in settings:
        waiting_list_advance(tournament=tournament)
    tournament_changed(tournament_id=tournament.pk)
    publish(standings_topic(tournament.pk), "access")


def _with_is_evening(settings: dict[str, Any]) -> dict[str, Any]:
    kind = settings.get("kind")
    return {**settings, "is_evening": kind == Tournament.Kind.EVENING} if kind else settings


def _change_options(tournament: Tournament, changes: Mapping[str, Any]) -> None:
    """What ranks can change at any time. What is booked cannot, once something is."""
    game, before = game_of(tournament), lock_tournament(tournament.pk)
    tournament.options = game.tournament_options({**before.options, **changes})
    if game.has_pairs(tournament) != game.has_pairs(before) and tournament.entrants.exists():
        raise IllegalError("Choose fixed or drawn partners before anyone enters.")
    in_knockout = tournament.series.exclude(seeds=[]).exists()
    if in_knockout and game.knockout_size(tournament) != game.knockout_size(before):
        raise IllegalError("The knock-out has been drawn.", field="knockout")
    if (options := game.list_options(tournament)) != game.list_options(before):
        lists = ScoreList.objects.filter(table__series__tournament=tournament)
        list(lists.select_for_update(of=["self"]).order_by("pk"))  # no first hand may slip in
        if Entry.objects.filter(score_list__in=lists).exists():
            raise IllegalError("Results have been entered, so their scoring can no longer change.")
        lists.update(options=options)
    tournament.save(update_fields=["options"])


@transaction.atomic
def tournament_finish(*, tournament: Tournament) -> None:
    lock_tournament(tournament.pk)
    for series in tournament.series.order_by("-number"):
        if series.state == Series.State.DRAFT:
            series_discard(series=series)
        elif series.state == Series.State.RUNNING:
            series_finish(series=series)
    tournament_update(tournament=tournament, finished_at=timezone.now())


def tournament_reopen(*, tournament: Tournament) -> None:
    tournament_update(tournament=tournament, finished_at=None)


@transaction.atomic
def tournament_delete(*, tournament: Tournament) -> None:
    """Only one that was made by mistake: results are never deleted."""
    lock_tournament(tournament.pk)
    if Entry.objects.filter(score_list__table__series__tournament=tournament).exists():
        raise IllegalError("This tournament has results and cannot be deleted.")
    tournament.series.update(state=Series.State.DRAFT)
    for series in tournament.series.order_by("-number"):
        series_discard(series=series)
    tournament.entrants.all().delete()
    tournament.delete()
