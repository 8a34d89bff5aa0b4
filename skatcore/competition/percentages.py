"""Percentages with up to two decimals. They are worked with as whole hundredths of a percent."""

from collections.abc import Sequence
from decimal import Decimal

from skatcore.errors import IllegalError


def hundredths(percentages: Sequence[float]) -> list[int]:
    return [round(100 * percent) for percent in percentages]


def from_hundredths(count: int) -> float:
    """A whole percentage stays an `int`, also in JSON."""
    return count / 100 if count % 100 else count // 100


def require_two_decimals(percentages: Sequence[float], *, field: str) -> None:
    if any(percent != round(percent, 2) for percent in percentages):
        raise IllegalError("A percentage has two decimals at most.", field=field)


def require_whole(percentages: Sequence[float], *, field: str) -> None:
    """They must make up exactly 100."""
    require_two_decimals(percentages, field=field)
    total = sum(Decimal(str(percent)) for percent in percentages)
    if total != 100:
        raise IllegalError(
            "The percentages add up to %(sum)s, not to 100.",
            field=field,
            sum=f"{Decimal(total).normalize():f}",
        )
