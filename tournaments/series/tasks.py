from celery import shared_task

from tournaments.lists.services.ledger import RELEASE_TASK
from tournaments.series.services.duplicate import deals_release


@shared_task(name=RELEASE_TASK)
def release_deals(series_id: int) -> None:
    deals_release(series_id=series_id)
