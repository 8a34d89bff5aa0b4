"""Bierlachs: a list of minus points only, which ends at a limit. Knows no hands."""

from collections.abc import Collection, Mapping
from typing import TypeVar

from skatcore.competition.tally import Tally

BIERLACHS = "bierlachs"
USUAL_LIMIT = 501
Who = TypeVar("Who")


def as_minus_points(effects: Mapping[int, Tally], playing: Collection[int]) -> dict[int, Tally]:
    """What a seat gains is charged to each of its two opponents instead.

    Only the points change: a tally's total stays that of Seeger-Fabian, so that statistics compare.
    """
    gained = sum(max(tally.points, 0) for tally in effects.values())
    charged = dict(effects)
    for seat in playing if gained else ():
        tally = effects.get(seat, Tally())
        charged[seat] = tally._replace(points=0 if tally.points > 0 else -gained)
    return charged


def payers(points: Mapping[Who, int], limit: int | None) -> list[Who]:
    """Nobody until the limit is reached. Of several who pass it, whoever has the most pays."""
    lowest = min(points.values(), default=0)
    if limit is None or lowest > -limit:
        return []
    return [who for who, own in points.items() if own == lowest]
