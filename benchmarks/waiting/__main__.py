"""python -m benchmarks.waiting [PART ...] [--shape laptop|server] [--keep DIR]

It starts its own servers on loopback, ends by itself, and exits with 1 if a target is missed.
"""

import argparse
import asyncio
import signal
import sys
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import Any

from benchmarks.championship.__main__ import installation, missed, report
from benchmarks.championship.hall import Hall
from benchmarks.waiting.desk import open_desk
from benchmarks.waiting.hints import people_asking
from benchmarks.waiting.processor import cpu_seconds, until_idle
from benchmarks.waiting.stored import PLAYERS, scene_of, store
from tests.harness.server import Server

PARTS = ("desk", "workbook", "hints", "snapshot")
RUNS, DESK_SECONDS, PATIENCE_SECONDS = 3, 10, 300


class Organizer:
    def __init__(self, server: Server, tournament: int) -> None:
        self._api, self.tournament = server.api, tournament

    async def call(self, method: str, path: str, body: Any = None) -> Any:
        answer = await asyncio.to_thread(self._api.request, method, path, json=body)
        return answer.json() if answer.raise_for_status().content else None

    async def order(self, kind: str, subject: int) -> str:
        file = await self.call("POST", "files/", {"kind": kind, "subject": subject})
        return f"files/{file['id']}/"

    async def wait_for(self, file: str, state: str, every: float) -> None:
        async with asyncio.timeout(PATIENCE_SECONDS):
            while (now := (await self.call("GET", file))["state"]) != state:
                assert now in ("waiting", "making"), now
                await asyncio.sleep(every)

    async def print_series(self, series: int) -> float:
        """Seconds from asking for its 256 lists until they are ready."""
        start = perf_counter()
        await self.wait_for(await self.order("series-lists", series), "ready", every=0.1)
        return perf_counter() - start


async def desk(server: Server, hall: Hall, tournament: int) -> None:
    async def a_hand(rate: int, idle: float) -> float:
        before, start = cpu_seconds(), perf_counter()
        await hall.enter_at_a_steady_pace(rate * DESK_SECONDS, rate)
        await asyncio.sleep(start + DESK_SECONDS - perf_counter())
        used = cpu_seconds() - before - idle * (perf_counter() - start)
        return 1000 * used / (rate * DESK_SECONDS)

    await hall.open_links()
    await hall.enter_at_a_steady_pace(40)  # the first requests load modules
    for rate in (2, 20):
        idle = await until_idle()
        closed = await a_hand(rate, idle)
        async with open_desk(server, tournament) as sizes:
            opened = await a_hand(rate, idle)
        report(f"CPU of a hand at {rate} a second, desk closed", closed, "ms")
        report(f"  desk open, which fetched {len(sizes)} times", opened, "ms")
        report("  as a multiple", opened / closed, most=1.2)
    report("  the largest fetch", max(sizes) / 1000, "kB")


async def workbook(organizer: Organizer, series: int) -> list[float]:
    """Once by itself, and again for printing meanwhile."""
    idle = await until_idle()
    before, start = cpu_seconds(), perf_counter()
    file = await organizer.order("tournament-workbook", organizer.tournament)
    await organizer.wait_for(file, "ready", every=0.7)
    report("The workbook on an idle server", seconds := perf_counter() - start, "s")
    report("  its CPU", cpu_seconds() - before - idle * seconds, "s", most=12)
    file = await organizer.order("tournament-workbook", organizer.tournament)
    await organizer.wait_for(file, "making", every=0.1)
    times = []
    for _ in range(RUNS):
        await asyncio.sleep(0.7)
        assert (await organizer.call("GET", file))["state"] == "making"
        times.append(await organizer.print_series(series))
    await organizer.call("DELETE", file)
    return times


async def hints(server: Server, organizer: Organizer, series: int) -> list[float]:
    times: list[float] = []
    async with people_asking(server, 30) as asking:
        await asyncio.sleep(0.5)
        while len(times) < RUNS and not all(each.done() for each in asking):
            times.append(await organizer.print_series(series))
    return times


async def snapshot(organizer: Organizer, series: int) -> list[float]:
    earlier = await organizer.call("GET", f"tournaments/{organizer.tournament}/series/")
    times = []
    for each in earlier[-RUNS - 2 : -2]:
        if each["state"] == "finished":
            await organizer.call("POST", f"series/{each['id']}/reopen/")
        await organizer.call("POST", f"series/{each['id']}/finish/")
        times.append(await organizer.print_series(series))
    return times


async def run(web: list[Server], parts: Sequence[str]) -> None:
    scene = scene_of(web[0])
    organizer = Organizer(web[0], scene["tournament"])
    if "desk" in parts:
        await desk(web[0], Hall(web, PLAYERS, played=7, scene=scene), organizer.tournament)
    draw = f"tournaments/{organizer.tournament}/series/"
    series = (await organizer.call("POST", draw, {"seating": "lot", "games": 36}))["id"]
    await organizer.print_series(series)  # loads the fonts
    loads = {
        "workbook": ("during the workbook", 3, lambda: workbook(organizer, series)),
        "hints": ("while 30 ask for hints", 3, lambda: hints(web[0], organizer, series)),
        "snapshot": ("just after finishing one", 2, lambda: snapshot(organizer, series)),
    }
    for label, most, load in (loads[part] for part in loads if part in parts):
        await until_idle()
        idle = median([await organizer.print_series(series) for _ in range(RUNS)])
        longest = max(await load())
        report("Printing a series on an idle server (median)", idle, "s")
        report(f"  {label} (longest)", longest, "s")
        report("  as a multiple", longest / idle, most=most)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", choices=[[], *PARTS], help="default: all")
    parser.add_argument("--shape", choices=["laptop", "server"], default="laptop")
    parser.add_argument("--keep", type=Path, help="the laptop's data, for the next run")
    args = parser.parse_args()
    if args.keep and args.shape == "server":
        parser.error("--keep is for the laptop")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that its servers end with it
    with installation(args.shape, lambda server: store(server, args.keep)) as web:
        asyncio.run(run(web, args.parts or PARTS))
    return int(bool(missed))


if __name__ == "__main__":
    sys.exit(main())
