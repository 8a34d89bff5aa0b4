"""What the benchmarks of computer players have in common."""

from collections.abc import Sequence
from functools import partial
from math import sqrt
from statistics import fmean, quantiles, stdev

from skatcore.protocol import Player
from skatcore.skat.bots import hard
from skatcore.skat.game import SKAT
from skatcore.skat.solver import warm_up


def skat_player(level: str, effort: float) -> Player:
    """`effort` scales Hard's budget."""
    if level != "hard":
        return SKAT.player(level)
    warm_up()  # until then it would play as Normal
    return partial(hard.choose, effort=effort)


def interval_95(leads: Sequence[float]) -> tuple[float, float]:
    margin = 1.96 * stdev(leads) / sqrt(len(leads))
    return fmean(leads) - margin, fmean(leads) + margin


def milliseconds(seconds: Sequence[float]) -> dict[str, float]:
    times = [1000 * each for each in seconds]
    p99 = quantiles(times, n=100, method="inclusive")[-1]
    return {"mean": round(fmean(times), 2), "p99": round(p99, 2), "max": round(max(times), 2)}
