"""The spare copy, a snapshot and Ctrl+C with ten years stored, each beside its baseline.

Run `python -m benchmarks.safekeeping` on Linux. It starts a server of its own on loopback, and
exits with 1 if a target is missed. `--stick DIR` puts the spare copy on a real stick.
"""

import os
import shutil
import signal
import sqlite3
import sys
from argparse import ArgumentParser
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from itertools import islice, product
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic, sleep
from typing import Any

import psutil

from benchmarks.championship.hands import GAMES, hand_of
from benchmarks.hard_beside_entry import report
from benchmarks.ten_years import fill_ten_years
from tests.harness.machine import wait_for
from tests.harness.server import Server

HANDS_A_SECOND, SECONDS = 20, 20
MOST_LAG, MOST_SNAPSHOT, MOST_STOP = 10, 5, 3
SPARE = "skatwerk-spare.sqlite3"


class Laptop:
    def __init__(self, server: Server) -> None:
        self.server, self.database = server, server.data / "skatwerk.sqlite3"
        self.club = self.call("POST", "clubs/", {"name": "Benchmark"})["id"]

    def call(self, method: str, path: str, body: Any = None) -> Any:
        answer = self.server.api.request(method, path, json=body).raise_for_status()
        return answer.json() if answer.content else None

    def start_series(self, tables: int, games: int) -> Any:
        day = self.call("POST", "tournaments/", {"club": self.club, "name": "Benchmark"})["id"]
        names = [{"name": f"Player {day} {number}"} for number in range(4 * tables)]
        self.call("POST", f"tournaments/{day}/entrants/", names)
        plan = {"games": games, "count": "per_table"}
        series = self.call("POST", f"tournaments/{day}/series/", plan)
        self.call("POST", f"series/{series['id']}/start/")
        return series

    def enter(self, table: int, number: int) -> None:
        hand = hand_of(table, number) | {"entry_id": os.urandom(16).hex()}
        self.call("PUT", f"tables/{table}/hands/{number}/", hand)

    def play_series(self, games: int) -> int:
        series = self.start_series(1, games)
        for number in range(1, games + 1):
            self.enter(series["tables"][0]["id"], number)
        return int(series["id"])

    def rush(self) -> tuple[list[float], list[float], float]:
        """Each hand's milliseconds and when it was acknowledged, and the bytes written a second."""
        tables = [table["id"] for table in self.start_series(10, GAMES)["tables"]]
        lines = islice(product(range(1, GAMES + 1), tables), HANDS_A_SECOND * SECONDS)
        process = psutil.Process(self.server.process.pid)
        times, acknowledged = [], []
        used = sum(process.cpu_times()[:2])
        written, began = process.io_counters().write_chars, monotonic()
        for index, (number, table) in enumerate(lines):
            sleep(max(0, began + index / HANDS_A_SECOND - monotonic()))
            sent = monotonic()
            self.enter(table, number)
            acknowledged.append(monotonic())
            times.append(1000 * (acknowledged[-1] - sent))
        rate, used = len(times) / (monotonic() - began), sum(process.cpu_times()[:2]) - used
        print(f"{rate:.1f} hands a second, {1000 * used / len(times):.1f} ms of CPU each")
        return times, acknowledged, (process.io_counters().write_chars - written) / SECONDS


def last_hand(file: Path) -> int:
    with closing(sqlite3.connect(file, timeout=30)) as database:
        return int(database.execute("SELECT max(id) FROM tournaments_entry").fetchone()[0])


def arrivals(spare: Path, before: int) -> list[float]:
    """When each hand of a rush was first seen in the spare copy."""
    seen: list[float] = []
    deadline = monotonic() + 10 * SECONDS
    while len(seen) < HANDS_A_SECOND * SECONDS and monotonic() < deadline:
        arrived = last_hand(spare) - before
        seen += [monotonic()] * (arrived - len(seen))
        sleep(0.2)
    return seen


def timed(what: str, work: Callable[[], object]) -> float:
    began = monotonic()
    work()
    seconds = monotonic() - began
    print(f"{what:<48}{seconds:6.2f} s", flush=True)
    return seconds


def spare_copy(laptop: Laptop, stick: Path) -> bool:
    times, _, plain_bytes = laptop.rush()
    report("baseline: no copy", times)
    timed("baseline: Ctrl+C on an idle server", lambda: laptop.server.stop(signal.SIGINT))
    laptop.server.start("--copy-to", stick)
    timed("The first, whole copy", lambda: wait_for((stick / SPARE).exists, seconds=600))
    with ThreadPoolExecutor(1) as watcher:
        watching = watcher.submit(arrivals, stick / SPARE, last_hand(laptop.database))
        times, acknowledged, copying_bytes = laptop.rush()
    report("with the copy", times)
    lag = max(there - here for here, there in zip(acknowledged, watching.result(), strict=True))
    print(f"Longest lag {lag:.1f} s; target {MOST_LAG}")
    print(f"Written a second: {copying_bytes / 1e6:.2f} MB; baseline {plain_bytes / 1e6:.2f} MB")
    return lag <= MOST_LAG


def snapshot(laptop: Laptop, folder: Path) -> bool:
    def copy_the_file() -> None:
        with shutil.copy(laptop.database, folder / "plain").open("rb") as file:
            os.fsync(file.fileno())

    def finish(series: int, until: str) -> Path:
        laptop.call("POST", f"series/{series}/finish/")
        found: Path = wait_for(lambda: next(snapshots.glob(until), None), seconds=300)
        return found

    snapshots = laptop.server.data / "snapshots"
    first, second = laptop.play_series(GAMES), laptop.play_series(GAMES)
    timed("baseline: copying the database's file", copy_the_file)
    process = psutil.Process(laptop.server.process.pid)
    used = sum(process.cpu_times()[:2])
    taken = timed("A snapshot", lambda: finish(first, "*.skatwerk"))
    used = sum(process.cpu_times()[:2]) - used
    (file,) = snapshots.glob("*.skatwerk")
    print(f"It took {used:.1f} s of CPU, and has {file.stat().st_size / 1e6:.0f} MB")
    finish(second, ".unfinished-*")
    stopped = timed("Ctrl+C during a snapshot", lambda: laptop.server.stop(signal.SIGINT))
    return taken <= MOST_SNAPSHOT and stopped <= MOST_STOP


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--stick", type=Path)
    parser.add_argument("--restore", action="store_true", help="also time both restores")
    options = parser.parse_args()
    with (
        TemporaryDirectory() as folder,
        TemporaryDirectory(dir=options.stick) as stick,
        closing(Server(Path(folder))) as server,
    ):
        laptop = Laptop(server.install().start())
        laptop.play_series(GAMES)
        server.stop()
        fill_ten_years(laptop.database)
        print(f"{last_hand(laptop.database)} hands, {laptop.database.stat().st_size / 1e6:.0f} MB")
        server.start()
        met = [spare_copy(laptop, Path(stick)), snapshot(laptop, Path(folder))]
        (backup,) = server.data.glob("snapshots/*.skatwerk")
        sources = [("the spare copy", stick), ("the snapshot", backup)]
        for what, source in sources if options.restore else []:
            with TemporaryDirectory() as other, closing(Server(Path(other))) as second:
                timed(f"Restoring {what}", partial(second.manage, "restore", source))
        server.check_log()
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
