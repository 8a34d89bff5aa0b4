"""Whether this process can store results, and whether all that works behind it is there."""

import logging
import threading
from collections.abc import Collection

from django.contrib.auth.decorators import login_not_required
from django.core.cache import caches
from django.db import Error
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from redis import RedisError

from support.backup.damage import condition
from support.models import Installation
from support.outages import needs_no_database
from support.queue import enqueue

logger = logging.getLogger(__name__)

BEAT_TASK = "skatwerk.beat"
BEAT_SECONDS, LONGEST_SILENCE_SECONDS = 3, 15
WORKER, SLOW_WORKER = "worker", "slow_worker"


@needs_no_database
@login_not_required
@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    """Ready means that results can be stored. They are without Redis, so only `?full` asks it."""
    if "full" in request.GET:
        is_sound = _database_answers() and not condition.flaw
        parts = {"database": is_sound, **_broker_and_workers()}
        report = {part: "ok" if is_up else "down" for part, is_up in parts.items()}
        return JsonResponse(report, status=200 if all(parts.values()) else 503)
    if not _database_answers():
        return HttpResponse("The database does not answer.\n", "text/plain", status=503)
    return HttpResponse("ok\n", "text/plain")


def beat_until(ending: threading.Event, queues: Collection[str]) -> None:
    """Runs beside the workers of these queues."""
    while queues and not ending.is_set():
        if "celery" in queues:
            enqueue(BEAT_TASK)
        if "slow" in queues:
            _mark_alive(SLOW_WORKER)  # a task could wait for minutes behind honest work
        ending.wait(BEAT_SECONDS)


def beat() -> None:
    """As a task, it shows that the way from the broker to the database is open."""
    if _database_answers():
        _mark_alive(WORKER)


def _mark_alive(worker: str) -> None:
    try:
        caches["health"].set(worker, True, LONGEST_SILENCE_SECONDS)
    except RedisError as error:
        logger.warning("The health check cannot reach Redis: %s", error)


def _database_answers() -> bool:
    if condition.is_unusable:
        return False
    try:
        Installation.objects.exists()
    except Error:
        return False
    return True


def _broker_and_workers() -> dict[str, bool]:
    workers = (WORKER, SLOW_WORKER)
    try:
        alive = caches["health"].get_many(workers)
    except RedisError:
        return dict.fromkeys(("broker", *workers), False)
    return {"broker": True} | {worker: worker in alive for worker in workers}
