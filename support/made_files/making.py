"""The worker's side: making a file, and making up for a task that was lost."""

import logging
from contextlib import nullcontext
from datetime import timedelta
from time import monotonic

from django.core.exceptions import ObjectDoesNotExist
from django.db.models import QuerySet
from django.utils import timezone, translation

from support.made_files.kinds import Progress, kinds
from support.models import MadeFile
from support.queue import enqueue
from support.right_of_way import give_way, right_of_way

logger = logging.getLogger(__name__)

MAKE_TASK = "support.make_file"
KEPT_FOR = timedelta(hours=1)
WAIT_FOR_A_WORKER, LONGEST_SILENCE = timedelta(seconds=10), timedelta(minutes=1)
# A file that kills its worker must not do so for ever.
MOST_ATTEMPTS = 3
# Each report is a write, and SQLite has one writer at a time.
REPORT_SECONDS = 0.5

State = MadeFile.State


class _UnwantedError(Exception):
    """The file was cancelled, asked for again, or given to another worker."""


def file_queue(*, file_id: int, kind: str) -> None:
    is_urgent = kind in kinds() and kinds()[kind].is_urgent
    enqueue(MAKE_TASK, file_id, queue="prints" if is_urgent else "slow")


def file_make(*, file_id: int) -> None:
    waiting = MadeFile.objects.filter(pk=file_id, state=State.WAITING)
    if not (file := waiting.first()):
        return
    attempt = file.attempt + 1
    claim = {"state": State.MAKING, "attempt": attempt, "due_at": timezone.now() + LONGEST_SILENCE}
    if not waiting.filter(attempt=file.attempt).update(**claim):
        return
    mine = MadeFile.objects.filter(pk=file_id, attempt=attempt)
    try:
        kind = kinds()[file.kind]
        with (
            translation.override(file.language),
            right_of_way() if kind.is_urgent else nullcontext(),
        ):
            made = kind.make(file.subject, _reporter(mine))
    except _UnwantedError:
        return
    except ObjectDoesNotExist:  # the subject was deleted meanwhile
        mine.update(state=State.FAILED, due_at=None)
    except Exception:
        logger.exception("The file %s of %s could not be made", file.kind, file.subject)
        mine.update(state=State.FAILED, due_at=None)
    else:
        expires_at = timezone.now() + KEPT_FOR
        mine.update(
            **made._asdict(), state=State.READY, percent=100, due_at=None, expires_at=expires_at
        )


def _reporter(mine: QuerySet[MadeFile]) -> Progress:
    next_report = 0.0

    def report(done: int, total: int) -> None:
        nonlocal next_report
        give_way()
        if monotonic() >= next_report:
            next_report = monotonic() + REPORT_SECONDS
            percent = 99 * done // max(total, done, 1)
            if not mine.update(percent=percent, due_at=timezone.now() + LONGEST_SILENCE):
                raise _UnwantedError

    return report


def files_sweep() -> None:
    """Only reads while nothing is due."""
    now = timezone.now()
    if (expired := MadeFile.objects.filter(expires_at__lte=now)).exists():
        expired.delete()
    due = MadeFile.objects.filter(due_at__lte=now)
    for file_id, kind, attempt in due.values_list("pk", "kind", "attempt"):
        lost = due.filter(pk=file_id)
        if attempt >= MOST_ATTEMPTS:
            lost.update(state=State.FAILED, due_at=None)
        elif lost.update(state=State.WAITING, percent=0, due_at=now + WAIT_FOR_A_WORKER):
            file_queue(file_id=file_id, kind=kind)
