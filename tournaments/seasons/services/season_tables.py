"""Keeping the stored season tables up to date."""

from django.db import transaction
from django.db.models import F, QuerySet

from support.live import publish
from support.queue import enqueue
from tournaments.models import Season, SeasonPlace
from tournaments.seasons.selectors.season_ranking import season_ranking
from tournaments.topics import season_topic

SEASON_TASK = "tournaments.rank_season"
# The changes that arrive in this time share one run.
GATHER_SECONDS = 1


def seasons_outdate(*, seasons: QuerySet[Season]) -> None:
    for season_id in seasons.filter(closed_at=None).order_by("pk").values_list("pk", flat=True):
        season = Season.objects.filter(pk=season_id)
        season.update(version=F("version") + 1)
        if season.filter(ranking_queued=False).update(ranking_queued=True):
            enqueue(SEASON_TASK, season_id, delay=GATHER_SECONDS, slow=True)


def season_refresh(*, season_id: int) -> None:
    stored = Season.objects.filter(pk=season_id)
    # First, so that a change which this run might miss queues the next one.
    stored.update(ranking_queued=False)
    season = stored.filter(closed_at=None, ranked_version__lt=F("version")).first()
    if season is None:
        return
    held, places = season_ranking(season)
    with transaction.atomic():
        older = stored.filter(closed_at=None, ranked_version__lt=season.version)
        if older.update(ranked_version=season.version, held=held):
            season.places.all().delete()
            SeasonPlace.objects.bulk_create(places)
            publish(season_topic(season_id))


def season_refresh_now(*, season: Season) -> None:
    """After a change to the season itself, whose author is about to look at the table."""
    Season.objects.filter(pk=season.pk).update(version=F("version") + 1)
    season_refresh(season_id=season.pk)
    season.refresh_from_db()


def seasons_sweep() -> None:
    behind = Season.objects.filter(closed_at=None, ranked_version__lt=F("version"))
    for season_id in behind.values_list("pk", flat=True):
        enqueue(SEASON_TASK, season_id, slow=True)
