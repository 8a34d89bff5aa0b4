from celery import shared_task

from support.backup.snapshots import SNAPSHOT_TASK, snapshot_deliver, takes_snapshots
from support.made_files.making import MAKE_TASK, file_make


@shared_task(name=SNAPSHOT_TASK)
def snapshot_after_series() -> None:
    if takes_snapshots():
        snapshot_deliver()


@shared_task(name=MAKE_TASK)
def make_file(file_id: int) -> None:
    file_make(file_id=file_id)
