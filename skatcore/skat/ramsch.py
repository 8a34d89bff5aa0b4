"""What a Ramsch costs. A house rule, so the ISkO is silent. Knows no cards."""

from collections.abc import Collection, Mapping

from skatcore.errors import IllegalError
from skatcore.skat.cards import ALL_POINTS

MOST_PUSHES = 3
FEWEST_OF_A_LOSER = ALL_POINTS // 3 + 1


def push_factor(pushes: int) -> int:
    """In a Schieberamsch, each player who pushes the skat on unseen doubles the result."""
    return 1 << pushes


def capped(entry: int, cap: int | None) -> int:
    return entry if cap is None else max(-cap, min(entry, cap))


def check_written(entries: Mapping[int, int], cap: int | None = None) -> None:
    """A paper list keeps the entries of the seats that played, but not their card points."""
    charged = [entry for entry in entries.values() if entry]
    third, half = ALL_POINTS // 3, ALL_POINTS // 2
    possible = {
        1: {ALL_POINTS, *range(-ALL_POINTS, -third), *range(-2 * ALL_POINTS, -ALL_POINTS, 2)},
        2: {-ALL_POINTS, *range(-half, -third)},
        3: {-third},
    }
    if cap and (set(charged) == {-cap} or charged == [cap]):
        return
    if len(set(charged)) != 1 or charged[0] not in possible[len(charged)]:
        raise no_such_ramsch("entries")


def no_such_ramsch(field: str) -> IllegalError:
    return IllegalError(
        "No Ramsch ends like this. Its loser has a minus and more than 40 card points.", field=field
    )


def ramsch_entries(points: Mapping[int, int], no_trick: Collection[int]) -> dict[int, int]:
    """List entries by seat, from the card points of the three seats that played.

    Whoever has the most is charged them, doubled by a Jungfrau. A Durchmarsch scores +120.
    The loser's points are enough: the others may be given as 0.
    """
    if min(points.values()) < 0 or max(points.values()) > ALL_POINTS:
        raise IllegalError("A player has 0 to 120 card points.", field="points")
    if sum(points.values()) != ALL_POINTS:
        _check_losers_alone([taken for taken in points.values() if taken], len(no_trick))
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


def _fewest_to_lose_alone(without_trick: int) -> int:
    """With fewer card points, another player who took a trick has as many."""
    return min(ALL_POINTS // max(3 - without_trick, 1) + 1, ALL_POINTS)


def _check_losers_alone(given: list[int], without_trick: int) -> None:
    if len(given) <= 1:
        if sum(given) < (fewest := _fewest_to_lose_alone(without_trick)):
            raise IllegalError(
                "Whoever loses this Ramsch alone has at least %(fewest)s card points.",
                field="points",
                fewest=fewest,
            )
        return
    is_tie = given == [given[0]] * 2 and FEWEST_OF_A_LOSER <= given[0] < ALL_POINTS // 2
    if without_trick or not is_tie:
        raise IllegalError(
            "These card points add up to %(sum)s, not 120. The loser’s alone are enough.",
            field="points",
            sum=sum(given),
        )
