"""Dates, series and points as they stand in a sheet of results."""

import re
from contextlib import suppress
from datetime import date

from skatcore.errors import UnreadableError
from support.reading import read_date, read_integer
from support.reading.values import require_no_error
from support.report import shown
from tournaments.models import Season

MOST_POINTS, MOST_SERIES_A_DAY = 99_999, 999
ROMAN = {
    numeral: number
    for number, numeral in enumerate(
        ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x"], start=1
    )
}
_FRACTION = re.compile(r"([-−]?[\d.,]*\d)[.,](\d\d?|\d{4,})")


def season_date(text: str, season: Season) -> date:
    """Without a year, the one that lies in the season."""
    try:
        days = [read_date(text, latest=season.ends_on)]
    except UnreadableError:
        first = season.starts_on.year
        years = range(first, min(season.ends_on.year, first + 2) + 1)
        days = [day for year in years if (day := in_year(text, year))]
        if not days:
            raise
    within = [day for day in days if day and season.starts_on <= day <= season.ends_on]
    if len(within) > 1:
        raise UnreadableError("Add the year to the date “%(text)s”.", text=text[:40])
    if not within:
        raise UnreadableError(
            "The date “%(text)s” is not in the season, which runs from %(first)s to %(last)s.",
            text=text[:40],
            first=shown(season.starts_on),
            last=shown(season.ends_on),
        )
    return within[0]


def in_year(text: str, year: int) -> date | None:
    with suppress(UnreadableError):
        if re.fullmatch(r"\d\d?[-./ ]+\w+\.?", text):
            return read_date(f"{text} {year}", latest=date.max)
    return None


def read_series(text: str) -> int | None:
    """2 for "2", "Serie 2", "2. Passe" and "II"."""
    if numerals := [word for word in re.findall(r"\w+", text.lower()) if word in ROMAN]:
        return ROMAN[numerals[0]]
    number = read_integer(re.sub(r"(?i)^\D+|\.? ?[a-z]*$", "", text) or text)
    if number is not None and not 1 <= number <= MOST_SERIES_A_DAY:
        raise UnreadableError("“%(text)s” is not the number of a series.", text=text[:40])
    return number


def is_excuse(text: str) -> bool:
    """As "krank" or "x". A cell with a digit may be a mistyped result, and is never passed over."""
    return text not in ("", "-", "–", "—") and not any(map(str.isdigit, require_no_error(text)))


def read_points(text: str) -> int | None:
    # In brackets, as the workbook of a season shows a dropped result.
    points = read_integer(text.strip("[]"))
    if points and abs(points) > MOST_POINTS:
        raise UnreadableError("%(points)s points cannot be right.", points=points)
    return points


def figure(text: str) -> float | None:
    """Any number, an average too. It serves to compare cells, and so refuses nothing."""
    if not text:
        return None
    with suppress(UnreadableError):
        return read_integer(text.strip("[]"))
    if parts := _FRACTION.fullmatch(text[:40]):
        return float(re.sub(r"[.,]", "", parts[1]).replace("−", "-") + "." + parts[2])
    return None
