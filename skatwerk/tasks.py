from typing import Any

from celery import Task, shared_task
from celery.signals import task_prerun
from django.db import close_old_connections

from skatwerk.health import BEAT_TASK, beat
from support.right_of_way import give_way


@shared_task(name=BEAT_TASK)
def worker_beat() -> None:
    beat()


@task_prerun.connect
def _reconnect_if_lost(**_: Any) -> None:
    """A worker keeps its connections, and would fail on them after the database has restarted."""
    close_old_connections()


@task_prerun.connect
def _let_prints_go_first(task: "Task[Any, Any]", **_: Any) -> None:
    if (task.request.delivery_info or {}).get("routing_key") == "slow":
        give_way()
