"""What runs beside the requests: Celery workers in threads, and the sweep."""

import gc
import logging
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from celery.worker import WorkController
from django.db import DatabaseError, OperationalError, close_old_connections

from clubs.services.members import leavers_sweep
from play.chat.services import chat_sweep
from play.services.autoplay import rooms_sweep
from play.services.clearing import guest_rooms_sweep
from play.services.outcomes import outcomes_sweep
from play.services.presence import presence_sweep
from play.services.reviews import reviews_sweep
from skatwerk.awake import awake_sweep
from skatwerk.celery import make_app
from skatwerk.health import beat_until
from skatwerk.timers import timers_sweep
from support.backup.damage import damage_note, watch_until
from support.backup.snapshots import process_ends
from support.backup.spare import spare_keep_until
from support.backup.sqlite_files import is_damage
from support.made_files.making import files_sweep
from support.sessions import sessions_sweep
from tournaments.paper.photos.intake import reading_advance
from tournaments.paper.photos.keeping import photos_expire
from tournaments.seasons.services.season_tables import seasons_sweep
from tournaments.series.services.duplicate import duplicates_sweep
from tournaments.standings.services.standings import standings_sweep

logger = logging.getLogger(__name__)

# Threads per queue. Long work has its own queue, so that it never holds up the standings.
QUEUES = {"celery": 2, "slow": 1, "prints": 1}
SWEEP_SECONDS = 3
LAST_COPY_SECONDS = 1.5
# A queue can lose tasks. Each of these finds what is due in the database and queues it again.
SWEEPS: list[Callable[[], None]] = [
    timers_sweep,
    sessions_sweep,
    files_sweep,
    standings_sweep,
    presence_sweep,
    rooms_sweep,
    chat_sweep,
    duplicates_sweep,
    seasons_sweep,
    leavers_sweep,
    reviews_sweep,
    outcomes_sweep,
    guest_rooms_sweep,
    awake_sweep,
    reading_advance,
    photos_expire,
]


@contextmanager
def until_stopped() -> Iterator[None]:
    """Ctrl+C and SIGTERM both end the block, without a traceback."""
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        yield


@contextmanager
def background_work(queues: Iterable[str]) -> Iterator[list[threading.Thread]]:
    """Sweep, and work on the queues. At the end, running tasks finish and no other begins."""
    if "slow" in (served := set(queues)):
        served.add("prints")  # so that workers for "celery" and "slow" leave nothing undone
    workers = {queue: _worker(queue) for queue in served}
    tune_interpreter()
    ending = threading.Event()
    jobs = {f"worker-{queue}": worker.start for queue, worker in workers.items()}
    jobs["sweep"] = lambda: _sweep_until(ending)
    jobs["beat"] = lambda: beat_until(ending, workers)
    threads = [threading.Thread(target=job, name=name, daemon=True) for name, job in jobs.items()]
    for thread in threads:
        thread.start()
    try:
        yield threads
    finally:
        ending.set()
        process_ends.set()  # a snapshot gives up, and is made up for at the next start
        # Celery's own shutdown would wait seconds for its poll to end. What still arrives is
        # dropped without its complaints: the next sweep finds it.
        logging.getLogger("celery").setLevel(logging.CRITICAL + 1)
        for worker in workers.values():
            worker.pool.executor.shutdown(cancel_futures=True)


@contextmanager
def safekeeping() -> Iterator[None]:
    """The laptop's spare copy and its checks. A stick that hangs does not hold up the end."""
    ending = threading.Event()
    copier = threading.Thread(target=spare_keep_until, args=[ending], name="spare", daemon=True)
    copier.start()
    threading.Thread(target=watch_until, args=[ending], name="watch", daemon=True).start()
    try:
        yield
    finally:
        ending.set()
        copier.join(LAST_COPY_SECONDS)


def tune_interpreter() -> None:
    # What is loaded by now stays for good. Looking through it again would pause every ranking.
    gc.freeze()
    # A ranking or a request makes thousands of objects, nearly all gone before this many are new.
    gc.set_threshold(20_000)
    # A thread that is back from the database, perhaps with the write lock, need not wait 5 ms.
    sys.setswitchinterval(0.001)


def _worker(queue: str) -> Any:
    # The choice of queues belongs to an app, and the event loop to the process: share neither.
    return WorkController(
        app=make_app(),
        use_eventloop=False,
        prefetch_multiplier=0,
        hostname=f"{queue}@skatwerk",
        queues=[queue],
        pool="threads",
        concurrency=QUEUES[queue],
        # The timer sleeps this long at a stretch, and overlooks a more urgent task meanwhile.
        timer_precision=0.02,
        without_heartbeat=True,
        without_mingle=True,
        without_gossip=True,
    )


def _sweep_until(ending: threading.Event) -> None:
    while not ending.is_set():
        for sweep in SWEEPS:
            try:
                close_old_connections()
                sweep()
            except OperationalError as error:
                logger.warning("The sweep cannot reach the database: %s", error)
            except Exception as error:
                if isinstance(error, DatabaseError) and is_damage(error):
                    damage_note(str(error))
                else:
                    logger.exception("The sweep failed; it will run again")
        ending.wait(SWEEP_SECONDS)
