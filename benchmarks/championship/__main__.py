"""python -m benchmarks.championship [PART ...] [--shape laptop|server]

It starts its own servers on loopback, ends by itself, and exits with 1 if a target is missed.
"""

import argparse
import asyncio
import re
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from benchmarks.championship.hall import Hall
from benchmarks.championship.online import move_delays
from tests.harness.postgres import throwaway_postgres
from tests.harness.redis import Redis
from tests.harness.server import Server

PLAYERS, VIEWERS, ONLINE_TABLES = 1024, 1000, 100
PARTS = ("entry", "viewers", "ranking", "online", "files")
missed: list[str] = []


def report(what: str, figure: float, unit: str = "", *, most: float = 0, least: float = 0) -> None:
    target = f"at most {most:g}" if most else f"at least {least:.2g}" if least else ""
    if (most and figure > most) or figure < least:
        missed.append(what)
        target += ": MISSED"
    print(f"{what:<58}{figure:9.{2 if figure < 20 else 0}f} {unit:<4} {target}", flush=True)


def p95_ms(delays: Sequence[float]) -> float:
    return 1000 * quantiles(delays, n=20)[-1]


@contextmanager
def installation(
    shape: str, install: Callable[[Server], object] = Server.install
) -> Iterator[list[Server]]:
    """Its web processes. On a server there are two, and a worker."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        environment = {"DJANGO_SETTINGS_MODULE": "benchmarks.championship.settings"}
        if shape == "server":
            database = stack.enter_context(throwaway_postgres(fsync="on"))
            stack.callback((redis := Redis().start()).kill)
            environment |= {"DATABASE_URL": database, "REDIS_URL": redis.url}
        web = [Server(folder, **environment) for _ in range(2 if shape == "server" else 1)]
        for server in web:
            stack.callback(server.close)
        install(web[0])
        for server in web:
            server.start()
        if shape == "server":
            web[0].start_worker()
        yield web
        web[0].check_log()


async def entry(hall: Hall) -> None:
    """Baseline and hands take turns, so that both meet the same moods of the machine."""
    await hall.rate(200, baseline=True)
    bare, hands, lags = [], [], []
    for _ in range(3):
        bare.append(await hall.rate(1500, baseline=True))
        hands.append(await hall.rate(640, baseline=False))
        lags.append(await hall.seconds_until_current())
    report("Baseline: one row, 20 writers", median(bare), "/s")
    report("Hands, 20 writers", median(hands), "/s")
    report("  as a share of the baseline", median(hands) / median(bare), least=1 / 4)
    report("  standings current after the last hand", 1000 * max(lags), "ms")


async def viewers(web: list[Server], eighth: Hall, seconds: int) -> None:
    first = Hall(web, PLAYERS, played=0)
    await first.open_links()
    early, _size = await first.delays(VIEWERS, seconds)
    late, size = await eighth.delays(VIEWERS, seconds)
    report("A hand shows on 1,000 pages, first series (p95)", p95_ms(early), "ms", most=500)
    report("A hand shows on 1,000 pages, eighth series (p95)", p95_ms(late), "ms", most=500)
    report("  eighth against first", p95_ms(late) / p95_ms(early), most=1.2)
    report("  a viewer's message", size / 1000, "kB")


async def files(web: list[Server], hall: Hall) -> None:
    """Entry goes on while each is made."""
    for kind in ("tournament-workbook", "tournament-lists"):
        seconds, rate = await hall.rate_while_making(kind)
        report(f"Making {kind}", seconds, "s")
        report("  hands meanwhile, one phone trying ten a second", rate, "/s", least=2)


def ranking(server: Server) -> None:
    code = "from benchmarks.championship.scene import *; print_ranking_seconds({}, {})"
    small, large = map(float, server.python(code.format(PLAYERS, 10 * PLAYERS)).split())
    report("Ranking 1,024 players over eight series", 1000 * small, "ms", most=50)
    report("  10,240 players, as a multiple", large / small, most=12)


async def run(web: list[Server], parts: Sequence[str], seconds: int) -> None:
    if {"entry", "viewers", "files"} & set(parts):
        hall = Hall(web, PLAYERS, played=7)
        await hall.open_links()
    if "entry" in parts:
        await entry(hall)
    if "viewers" in parts:
        await viewers(web, hall, seconds)
    if "online" in parts:
        delays = await move_delays(web, ONLINE_TABLES, 2 * seconds)
        report("A move reaches the other seats, 100 tables (p95)", p95_ms(delays), "ms", most=100)
    if "files" in parts:
        await files(web, hall)
    if len(web) == 1:
        status = Path(f"/proc/{web[0].process.pid}/status").read_text()
        peak = int(re.findall(r"VmHWM:\s+(\d+)", status)[0]) / 1024
        report("The process at its largest", peak, "MB", most=400)
    if "ranking" in parts:
        ranking(web[0])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", choices=[[], *PARTS], help="default: all")
    parser.add_argument("--shape", choices=["laptop", "server"], default="laptop")
    parser.add_argument("--seconds", type=int, default=15, help="of each run at a steady pace")
    args = parser.parse_args()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that its servers end with it
    with installation(args.shape) as web:
        asyncio.run(run(web, args.parts or PARTS, args.seconds))
    return int(bool(missed))


if __name__ == "__main__":
    sys.exit(main())
