"""Repeats every fault in the midst of hand entry and online play, in both shapes.

Run `python -m benchmarks.faults`. It starts processes of its own on loopback, needs Linux,
PostgreSQL and Redis, and ends with an error at the first hand or card that is lost or doubled.
"""

import os
from argparse import ArgumentParser
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import monotonic
from typing import Any

import django

from tests.faults import faults
from tests.faults.installations import server_shape
from tests.faults.traffic import Traffic
from tests.harness.server import Server

TABLES = 40


def repeat(name: str, fault: Callable[[Any], None], servers: list[Any], times: int) -> None:
    seconds = []
    with Traffic(*servers, tables=TABLES) as traffic:
        for _ in range(times):
            began = monotonic()
            fault(traffic)
            seconds.append(monotonic() - began)
        traffic.assert_stored_exactly_once()
    print(
        f"{name:<40} {times:>3} times, {median(seconds):4.1f} s a round (median); "
        f"{len(traffic.hands)} hands and {len(traffic.moves)} moves, each stored once",
        flush=True,
    )


def laptop(folder: Path, kills: int, times: int) -> None:
    with closing(Server(folder)) as server:
        server.install().start()
        repeat("Laptop: SIGKILL", faults.server_killed, [server], kills)
        repeat("Laptop: the disk refuses writes", faults.disk_refuses, [server], times)
        stick = folder / "stick"
        server.restart("--copy-to", stick)
        for name, fault in [
            ("the stick is pulled", faults.stick_pulled),
            ("the disk dies", faults.disk_dies),
        ]:
            repeat(f"Laptop: {name}", partial(fault, stick=stick), [server], times)


def server(folder: Path, kills: int, times: int) -> None:
    with server_shape(folder) as shape:
        shape.start_worker()
        repeat("Server: SIGKILL of a web process", faults.server_killed, shape.servers, kills)
        for name, fault in [
            ("a worker killed while it ranks", faults.worker_killed),
            ("Redis stopped and started", faults.redis_stopped),
            ("PostgreSQL restarted", faults.postgres_restarted),
        ]:
            repeat(f"Server: {name}", partial(fault, shape=shape), shape.servers, times)


def main() -> None:
    shapes = {"laptop": laptop, "server": server}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=20)
    parser.add_argument("--times", type=int, default=3, help="for each of the other faults")
    parser.add_argument("--shape", choices=list(shapes), help="default: both")
    options = parser.parse_args()
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()  # the harness looks up the address of the sign-in page
    for name in [options.shape] if options.shape else shapes:
        with TemporaryDirectory(prefix="skatwerk-faults-") as folder:
            shapes[name](Path(folder), options.kills, options.times)


if __name__ == "__main__":
    main()
