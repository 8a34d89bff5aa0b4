from celery import shared_task

from tournaments.series.services.duplicate import deals_release
from tournaments.services.ledger import RELEASE_TASK


@shared_task(name=RELEASE_TASK)
def release_deals(series_id: int) -> None:
    deals_release(series_id=series_id)
