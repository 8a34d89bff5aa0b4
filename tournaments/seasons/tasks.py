from celery import shared_task

from tournaments.seasons.services.season_tables import SEASON_TASK, season_refresh


@shared_task(name=SEASON_TASK)
def rank_season(season_id: int) -> None:
    season_refresh(season_id=season_id)
