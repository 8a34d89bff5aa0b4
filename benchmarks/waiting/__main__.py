"""python -m benchmarks.waiting [PART ...] [--shape laptop|server] [--keep DIR]

It starts its own servers on loopback, ends by itself, and exits with 1 if a target is missed.
"""

import argparse
import asyncio
import signal
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from statistics import mean, median
from time import perf_counter
from typing import Any

from benchmarks.championship.__main__ import installation, missed, report
from benchmarks.championship.hall import Hall
from benchmarks.waiting.desk import open_desk
from benchmarks.waiting.hints import ask, people_asking, questions_of
from benchmarks.waiting.processor import Meter
from benchmarks.waiting.stored import PLAYERS, scene_of, store
from tests.harness.server import Server

PARTS = ("desk", "workbook", "snapshot", "hints")
RUNS, DESK_SECONDS, PATIENCE_SECONDS = 3, 10, 300
DESK_TURNS = {2: 2, 20: 1}  # by hands a second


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


async def desk(server: Server, meter: Meter, hall: Hall, tournament: int) -> None:
    """A turn lasts as long as the desk rests, so that it holds exactly one fetch."""

    async def a_hand(rate: int) -> float:
        before = meter.seconds()
        await hall.enter_at_a_steady_pace(count := rate * DESK_SECONDS - 1, rate)
        return 1000 * (meter.seconds() - before) / count

    await hall.open_links()
    await hall.enter_at_a_steady_pace(40)  # the first requests load modules
    for rate, turns in DESK_TURNS.items():
        closed, opened, sizes = [], [], []
        for _ in range(turns):
            await meter.until_idle()
            closed.append(await a_hand(rate))
            async with open_desk(server, tournament) as fetched:
                await meter.until_idle()
                opened.append(await a_hand(rate))
            sizes += fetched
        report(f"CPU of a hand at {rate} a second, desk closed", mean(closed), "ms")
        report(f"  desk open, with {len(sizes)} fetches in {turns} turns", mean(opened), "ms")
        report("  as a multiple", mean(opened) / mean(closed), most=1.2)
    report("  the largest fetch", max(sizes) / 1000, "kB")


async def workbook(organizer: Organizer, meter: Meter, series: int) -> list[float]:
    """Once by itself, and again for printing meanwhile."""
    before, start = meter.seconds(), perf_counter()
    file = await organizer.order("tournament-workbook", organizer.tournament)
    await organizer.wait_for(file, "ready", every=0.7)
    report("The workbook on an idle server", perf_counter() - start, "s")
    report("  its CPU", meter.seconds() - before, "s", most=12)
    file = await organizer.order("tournament-workbook", organizer.tournament)
    await organizer.wait_for(file, "making", every=0.1)
    times = []
    for _ in range(RUNS):
        await asyncio.sleep(0.7)
        if times and (await organizer.call("GET", file))["state"] != "making":
            break
        times.append(await organizer.print_series(series))
    await organizer.call("DELETE", file)
    return times


async def solver(server: Server, organizer: Organizer, series: int) -> list[float]:
    """The first hint makes the server load its solver, or even compile it."""
    await ask(server, *await questions_of(server, 1))
    return [await organizer.print_series(series)]


async def hints(server: Server, organizer: Organizer, series: int) -> list[float]:
    times: list[float] = []
    async with people_asking(server, await questions_of(server, 30)) as asking:
        await asyncio.sleep(0.5)
        while len(times) < RUNS and not all(each.done() for each in asking):
            times.append(await organizer.print_series(series))
    return times


async def snapshot(organizer: Organizer, series: int) -> list[float]:
    earlier = await organizer.call("GET", f"tournaments/{organizer.tournament}/series/")
    times = []
    for each in earlier["results"][-RUNS - 2 : -2]:
        if each["state"] == "finished":
            await organizer.call("POST", f"series/{each['id']}/reopen/")
        await organizer.call("POST", f"series/{each['id']}/finish/")
        times.append(await organizer.print_series(series))
    return times


async def run(web: list[Server], parts: Sequence[str]) -> None:
    scene = scene_of(web[0])
    organizer = Organizer(web[0], scene["tournament"])
    await (meter := Meter()).calibrate()
    if "desk" in parts:
        hall = Hall(web, PLAYERS, played=7, scene=scene)
        await desk(web[0], meter, hall, organizer.tournament)
    loads = [
        ("workbook", "during the workbook", 3, partial(workbook, organizer, meter)),
        ("snapshot", "just after finishing one", 2, partial(snapshot, organizer)),
        ("hints", "while the solver loads", 3, partial(solver, web[0], organizer)),
        ("hints", "while 30 ask for hints", 3, partial(hints, web[0], organizer)),
    ]
    if not (loads := [load for load in loads if load[0] in parts]):
        return
    draw = f"tournaments/{organizer.tournament}/series/"
    series = (await organizer.call("POST", draw, {"seating": "lot", "games": 36}))["id"]
    await organizer.print_series(series)  # loads the fonts
    await meter.until_idle()
    idle = median([await organizer.print_series(series) for _ in range(RUNS)])
    report("Printing a series on an idle server (median)", idle, "s")
    for _part, label, most, load in loads:
        await meter.until_idle()
        longest = max(await load(series))
        report(f"Printing {label} (longest)", longest, "s")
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
    print("Storing the championship and starting the servers", flush=True)
    with installation(args.shape, lambda server: store(server, args.keep)) as web:
        asyncio.run(run(web, args.parts or PARTS))
    return int(bool(missed))


if __name__ == "__main__":
    sys.exit(main())
