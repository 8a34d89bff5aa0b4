"""Handing work to Celery."""

import logging

from celery import current_app
from django.db import transaction
from kombu.exceptions import OperationalError

logger = logging.getLogger(__name__)


def enqueue(task: str, *ids: int, delay: float = 0, slow: bool = False, queue: str = "") -> None:
    """Queue the named task after the commit. If the broker is down, the sweep will do it later.

    Work that takes more than a moment is `slow`, and has a queue of its own. `queue` names
    any other.
    """
    queue = queue or ("slow" if slow else "celery")

    def send() -> None:
        try:
            current_app.send_task(task, ids, countdown=delay or None, queue=queue)
        except OperationalError as error:
            logger.warning("%s was not queued: %s", task, error)

    transaction.on_commit(send, robust=True)
