from celery import shared_task

from tournaments.paper.photos.intake import READ_TASK, photo_read


@shared_task(name=READ_TASK)
def read_photo(photo_id: int) -> None:
    photo_read(photo_id=photo_id)
