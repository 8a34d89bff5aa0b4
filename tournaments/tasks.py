from celery import shared_task

from tournaments.services.duplicate import deals_release
from tournaments.services.ledger import RELEASE_TASK
from tournaments.services.season_tables import SEASON_TASK, season_refresh
from tournaments.services.standings import RANK_TASK, standings_refresh_in_turn


@shared_task(name=RANK_TASK)
def rank_tournament(tournament_id: int) -> None:
    standings_refresh_in_turn(tournament_id=tournament_id)


@shared_task(name=RELEASE_TASK)
def release_deals(series_id: int) -> None:
    deals_release(series_id=series_id)


@shared_task(name=SEASON_TASK)
def rank_season(season_id: int) -> None:
    season_refresh(season_id=season_id)
