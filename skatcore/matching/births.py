"""Birth dates, of which a list may give only the year."""

from datetime import date

from skatcore.matching.verdicts import Fit

Born = date | int | None


def year_of(born: date | int) -> int:
    return born if isinstance(born, int) else born.year


def birth_fit(one: Born, other: Born) -> Fit:
    """Near is one of day, month and year corrected, or day and month swapped."""
    if one is None or other is None:
        return Fit.UNKNOWN
    if isinstance(one, int) or isinstance(other, int):
        apart = abs(year_of(one) - year_of(other))
        return Fit.ROUGHLY if apart == 0 else Fit.NEAR if apart == 1 else Fit.OTHER
    if one == other:
        return Fit.SAME
    if one.year != other.year:
        return Fit.NEAR if one.day == other.day and one.month == other.month else Fit.OTHER
    is_swapped = one.day == other.month and one.month == other.day
    return Fit.NEAR if one.day == other.day or one.month == other.month or is_swapped else Fit.OTHER
