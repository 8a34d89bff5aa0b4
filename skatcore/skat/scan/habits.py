"""How this writer keeps a list, and how writers slip."""

from collections import Counter
from collections.abc import Sequence
from math import log
from typing import NamedTuple

from skatcore.skat.scan import evidence as cells
from skatcore.skat.scan.evidence import EMPTY, MARK, Cell, Evidence, likeliest
from skatcore.skat.value import NULL_VALUES

PLAIN_NULL = NULL_VALUES[False, False]

# A reading is put to a person if another costs less than this much more: odds of 55 to 1,
# and of 665 to 1 where the other would change a result.
DOUBT, GRAVE_DOUBT = 4.0, 6.5
# Less, 245 to 1, for a wrong value: any game whose matadors are a little unclear might be one.
DOUBT_OF_A_VALUE = 5.5
_NEAR_SLIP, _USUAL_SLIP, _ODD_SLIP = 8.0, 9.5, 11.0
# What a miscount or a lost carry does to a sum.
NEAR = frozenset(sign * step for step in (1, 2, 10, 20, 100) for sign in (1, -1))
IN_THE_FOOTER = -1.0  # on top: its sums are longer, and nothing below would show a slip
WRONG_SIGN = 8.0  # a loss was added, or a win taken off
_MISCOUNTED_GAME = 6.5
NOT_CARRIED_ON = 5.0  # on top: the wrong figure was written, but the right one used
FORGOTTEN = 9.0  # a value or a balance
DEALER_DECLARES = 12.0


def cost_of_slip(written: int, right: int) -> float:
    """A wrong sum is usually off in one place, or has its digits swapped."""
    if written - right in NEAR:
        return _NEAR_SLIP
    one_place = len(str(abs(written - right)).rstrip("0")) == 1
    swapped = sorted(str(abs(written))) == sorted(str(abs(right)))
    return _USUAL_SLIP if one_place or swapped else _ODD_SLIP


def cost_of_wrong_value(written: int, right: int, base: int | None) -> float:
    """Most often it is a level too many or too few, or the doubling went wrong."""
    is_a_level_off = base is not None and abs(written - right) == base * (1 if right > 0 else 2)
    is_usual = is_a_level_off or right == 2 * written or written == 2 * right
    return _MISCOUNTED_GAME if is_usual else cost_of_slip(written, right)


class Habits(NamedTuple):
    """The cost of each way to fill in a game, from how often this list shows it."""

    all_details: float
    base_only: float
    no_details: float
    counts: float  # won and lost, as running figures
    marks: float
    no_counts: float


def habits_of(evidence: Evidence) -> Habits:
    details: Counter[str] = Counter()
    counts: Counter[str] = Counter()
    for line in evidence.lines:
        if not (likeliest(line[cells.PLUS]) or likeliest(line[cells.MINUS])):
            continue
        base, *matadors = (likeliest(cell) for cell in line[: cells.FIRST_LEVEL])
        if base != str(PLAIN_NULL):  # a Null never has matadors
            details["all" if any(matadors) else "base" if base else EMPTY] += 1
        counts[_count_of(line, evidence.columns)] += 1
    return Habits(*_costs(details, "all", "base", EMPTY), *_costs(counts, "figure", MARK, EMPTY))


def _count_of(line: Sequence[Cell], columns: int) -> str:
    starts = map(cells.balance_cell, range(columns))
    text = max(likeliest(line[start + offset]) for start in starts for offset in (1, 2))
    return text if text in (EMPTY, MARK) else "figure"


def _costs(seen: Counter[str], *ways: str) -> list[float]:
    # Squared, since a habit that shows only once or twice is more likely a misreading.
    weights = [(seen[way] + 0.3) ** 2 for way in ways]
    return [log(sum(weights) / weight) for weight in weights]
