"""Lines drawn through a ranking: the cut after a series, and qualification. Knows only ranks."""

from collections import Counter
from collections.abc import Mapping, Sequence
from enum import IntEnum
from typing import NamedTuple


class Parted(NamedTuple):
    """Entrants' ids, each part in the order of the ranking."""

    above: list[int]
    tied: list[int]  # they share a rank, and there is room for only some of them
    below: list[int]


class Prospect(IntEnum):
    """Stored with the standings, by its number."""

    NONE = 0
    QUALIFIED = 1
    TIED_TO_QUALIFY = 2
    STANDS_BY = 3
    TIED_TO_STAND_BY = 4


def survival(cut_after: int | None) -> tuple[int, int]:
    """Leads a ranking's key: who was cut stays below all who played on, whatever the points."""
    return int(not cut_after), cut_after or 0


def part(ranks: Mapping[int, int], places: int) -> Parted:
    """Draws a line under so many places. `ranks` may have gaps, where others do not compete."""
    sharing, ahead, count = Counter(ranks.values()), {}, 0
    for rank in sorted(sharing):
        ahead[rank] = count
        count += sharing[rank]
    parted = Parted([], [], [])
    for entrant, rank in sorted(ranks.items(), key=lambda each: each[1]):
        if ahead[rank] + sharing[rank] <= places:
            parted.above.append(entrant)
        elif ahead[rank] < places:
            parted.tied.append(entrant)
        else:
            parted.below.append(entrant)
    return parted


def prospects(ranks: Mapping[int, int], qualifying: int, standing_by: int) -> dict[int, Prospect]:
    """In the order of the ranking. A tie across a line is never broken here."""
    first, second = part(ranks, qualifying), part(ranks, qualifying + standing_by)
    found = dict.fromkeys(first.above, Prospect.QUALIFIED)
    for entrants, prospect in (
        (first.tied, Prospect.TIED_TO_QUALIFY),
        (second.above, Prospect.STANDS_BY),
        (second.tied, Prospect.TIED_TO_STAND_BY),
        (second.below, Prospect.NONE),
    ):
        for entrant in entrants:
            found.setdefault(entrant, prospect)
    return found


def wrongly_cut(ranks: Mapping[int, int], keep: int, cut: Sequence[int]) -> list[int]:
    """Those of `cut` who would stay, or tie for a place, by the results as they are now."""
    parted, missed = part(ranks, keep), set(cut)
    return [entrant for entrant in (*parted.above, *parted.tied) if entrant in missed]
