"""Keeping the stored standings up to date."""

from datetime import timedelta

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from support.live import publish
from support.prepared import execute
from support.queue import enqueue
from tournaments import hooks
from tournaments.entrants.services.namesakes import namesakes_label
from tournaments.models import Ranking, Standings, Tournament
from tournaments.standings.selectors.ranking import results_of
from tournaments.topics import standings_topic

RANK_TASK = "tournaments.rank"
# The hands that arrive in this time share one run.
GATHER_SECONDS = 0.12
# The more hands a run has taken in, the longer the next one waits. A rush gets the processor.
REST_SECONDS_A_HAND, LONGEST_REST_SECONDS = 1 / 60, 1
_RAISE_WHILE_A_RUN_IS_QUEUED = (
    "UPDATE tournaments_tournament SET version = version + 1 WHERE id = %s AND ranking_queued"
)


def tournament_changed(*, tournament_id: int) -> None:
    """Call inside the transaction that changes anything the desk shows."""
    results_changed(tournament_id=tournament_id)
    namesakes_label(tournament_id=tournament_id)


def results_changed(*, tournament_id: int) -> None:
    """Enough where no name, entrant or seat has changed."""
    if not execute(_RAISE_WHILE_A_RUN_IS_QUEUED, tournament_id):
        tournament = Tournament.objects.filter(pk=tournament_id)
        tournament.update(version=F("version") + 1, ranking_queued=True)
        enqueue(RANK_TASK, tournament_id, delay=GATHER_SECONDS)


def standings_refresh_in_turn(*, tournament_id: int) -> None:
    """A run queues its successor. One that comes in between, as the sweep's may, is not needed."""
    now = timezone.now()
    resting = now, now + timedelta(seconds=LONGEST_REST_SECONDS)
    if not Standings.objects.filter(pk=tournament_id, rests_until__range=resting).exists():
        standings_refresh(tournament_id=tournament_id)


def standings_refresh(*, tournament_id: int) -> None:
    tournament = Tournament.objects.filter(pk=tournament_id)
    before, version = tournament.values_list("standings__version", "version").first() or (0, 0)
    if before >= version:
        return
    # Before the standings are stored: after a crash in between, the sweep repeats both.
    for tell in hooks.ON_RANKING:
        tell(tournament_id)
    changed, gone = _changed_rankings(tournament_id)
    news = {name: read(tournament_id) for name, read in hooks.RANKING_NEWS.items()}
    with transaction.atomic():
        is_level = tournament.filter(version=version).update(ranking_queued=False)
        # What has changed was found by comparing with the rankings of that version.
        standings = Standings.objects.filter(pk=tournament_id)
        if not standings.filter(version=before).update(version=version):
            return
        _rankings_store(tournament_id, changed, gone)
        publish(standings_topic(tournament_id), version=version, **news)
        if not is_level:
            rest = (version - before) * REST_SECONDS_A_HAND
            rest = min(max(rest, GATHER_SECONDS), LONGEST_REST_SECONDS)
            standings.update(rests_until=timezone.now() + timedelta(seconds=rest))
            enqueue(RANK_TASK, tournament_id, delay=rest)


def _changed_rankings(tournament_id: int) -> tuple[list[Ranking], set[str]]:
    """Those to store, and the scopes that are no more."""
    stamps = dict(Ranking.objects.filter(standings=tournament_id).values_list("scope", "stamp"))
    results = results_of(tournament_id)
    changed = [
        Ranking(standings_id=tournament_id, scope=scope, stamp=stamp, places=places())
        for scope, (stamp, places) in results.items()
        if stamps.get(scope) != stamp
    ]
    return changed, stamps.keys() - results.keys()


def _rankings_store(tournament_id: int, changed: list[Ranking], gone: set[str]) -> None:
    if gone:
        Ranking.objects.filter(standings=tournament_id, scope__in=gone).delete()
    Ranking.objects.bulk_create(
        changed,
        update_conflicts=True,
        unique_fields=["standings", "scope"],
        update_fields=["stamp", "places"],
    )


def standings_sweep() -> None:
    behind = Tournament.objects.filter(standings__version__lt=F("version"))
    for tournament_id in behind.values_list("pk", flat=True):
        enqueue(RANK_TASK, tournament_id)
