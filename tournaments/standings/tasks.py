from celery import shared_task

from tournaments.standings.services.standings import RANK_TASK, standings_refresh_in_turn


@shared_task(name=RANK_TASK)
def rank_tournament(tournament_id: int) -> None:
    standings_refresh_in_turn(tournament_id=tournament_id)
