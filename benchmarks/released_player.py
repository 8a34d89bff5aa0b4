"""A released computer player, taken from its commit and run in a process of its own.

That process runs this file, with the release's `skatcore` on its path.
"""

import json
import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter, thread_time
from zipfile import ZipFile

from skatcore.skat import solver
from skatcore.skat.deal import Deal, new_deal
from skatcore.skat.game import SKAT

# Given a deal and a seed: the action of the seat to act, and its seconds of CPU and by the clock.
Timed = Callable[[Deal, str], tuple[str, float, float]]


def timed_player(level: str) -> Timed:
    """That of the `skatcore` in this process."""
    if level == "hard":
        solver.warm_up()

    def act(deal: Deal, seed: str) -> tuple[str, float, float]:
        view, cpu, clock = deal.view(deal.to_act), thread_time(), perf_counter()
        action = SKAT.player(level)(view, Random(seed))
        return action, thread_time() - cpu, perf_counter() - clock

    return act


@contextmanager
def released_player(commit: str, level: str) -> Iterator[Timed]:
    archive = ["git", "archive", "--format=zip", commit, "skatcore"]
    packed = subprocess.check_output(archive, cwd=Path(__file__).parent.parent)
    with TemporaryDirectory() as folder:
        ZipFile(BytesIO(packed)).extractall(folder)
        with subprocess.Popen(
            [sys.executable, "-P", __file__, level, folder],
            env=os.environ | {"PYTHONPATH": folder, "NUMBA_CACHE_DIR": folder},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        ) as process:

            def act(deal: Deal, seed: str) -> tuple[str, float, float]:
                print(json.dumps([deal.cards, deal.actions, seed]), file=process.stdin, flush=True)
                return tuple(json.loads(process.stdout.readline()))

            yield act


def _serve(level: str, folder: str) -> None:
    if not Path(solver.__file__).is_relative_to(folder):
        sys.exit(f"{solver.__file__} is not the release's")
    act = timed_player(level)
    for line in sys.stdin:
        cards, actions, seed = json.loads(line)
        deal = new_deal(cards)
        for seat, action in actions:
            deal = deal.apply(seat, action)
        print(json.dumps(act(deal, seed)), flush=True)


if __name__ == "__main__":
    _serve(*sys.argv[1:])
