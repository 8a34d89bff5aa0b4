"""What a Ramsch costs. A house rule, so the ISkO is silent. Knows no cards."""

from collections.abc import Collection, Mapping

from skatcore.errors import IllegalError
from skatcore.skat.cards import ALL_POINTS


def check_written(entries: Mapping[int, int]) -> None:
    """A paper list keeps the entries of the seats that played, but not their card points."""
    charged = [entry for entry in entries.values() if entry]
    third, half = ALL_POINTS // 3, ALL_POINTS // 2
    possible = {
        1: {ALL_POINTS, *range(-ALL_POINTS, -third), *range(-2 * ALL_POINTS, -ALL_POINTS, 2)},
        2: {-ALL_POINTS, *range(-half, -third)},
        3: {-third},
    }
    if len(set(charged)) != 1 or charged[0] not in possible[len(charged)]:
        raise IllegalError(
            "No Ramsch ends like this. Its loser has a minus and more than 40 card points.",
            field="entries",
        )


def ramsch_entries(points: Mapping[int, int], no_trick: Collection[int]) -> dict[int, int]:
    """List entries by seat, from the card points of the three seats that played.

    Whoever has the most is charged them, doubled by a Jungfrau. A Durchmarsch scores +120.
    """
    if min(points.values()) < 0 or sum(points.values()) != ALL_POINTS:
        raise IllegalError(
            "The card points of a Ramsch add up to 120, not %(sum)s, and none is negative.",
            field="points",
            sum=sum(points.values()),
        )
    for seat in no_trick:
        if points.get(seat) != 0:
            raise IllegalError(
                "Seat %(seat)s can be without a trick only if it played and has no card points.",
                field="no_trick",
                seat=seat,
            )
    if len(no_trick) == 2:
        return {seat: 0 if seat in no_trick else ALL_POINTS for seat in points}
    most = max(points.values())
    charge = most * (2 if no_trick else 1)
    return {seat: -charge if taken == most else 0 for seat, taken in points.items()}
