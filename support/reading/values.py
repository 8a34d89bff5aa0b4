"""Dates, numbers and ticks as people type them into a cell."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta

from skatcore.errors import UnreadableError
from support.text import fold

_NOTHING = {"", "-", "--", "–", "—", "?", "n/a", "na", "k.a.", "k. a.", "unbekannt", "unknown"}
_YES = {"x", "1", "j", "ja", "y", "yes", "true", "wahr"}
_NO = {"0", "n", "nein", "no", "false", "falsch"}
_MONTH_NAMES = "jan feb mar|mrz|mae apr mai|may jun jul aug sep okt|oct nov dez|dec"
_MONTHS = {
    name: str(number)
    for number, names in enumerate(_MONTH_NAMES.split(), start=1)
    for name in names.split("|")
}
_TIME = re.compile(r"[ t]\d\d?:\d\d.*")
_DATES = [
    re.compile(pattern, re.ASCII)
    for pattern in (
        r"(?P<year>\d{4})[-./](?P<month>\d\d?)[-./](?P<day>\d\d?)",
        r"(?P<day>\d\d?)[-./ ]+(?P<month>\d\d?|[a-z]{3,9})[-./, ]+(?P<year>\d{4}|\d\d)",
        r"(?P<month>[a-z]{3,9})[. ]+(?P<day>\d\d?)[, ]+(?P<year>\d{4})",
        r"(?P<year>(19|20)\d\d)(?P<month>[01]\d)(?P<day>\d\d)",
    )
]
_WITH_SLASHES = re.compile(r"^(\d\d?)/(\d\d?)/(?=\d\d)", re.ASCII)
_CELL_ERROR = re.compile(r"#(N/A|NV|[A-Z/0]+[!?]|#+)|(Err|Fehler):\d{3}")
_EXCELS_DAY_ZERO = date(1899, 12, 30)
# One mark parts all thousands, and zeros as decimals need another.
_INTEGER = re.compile(
    r"(?P<sign>[-+]?) ?"
    r"(?P<digits>[1-9]\d{0,2}(?P<mark>[., '])\d{3}(?:(?P=mark)\d{3})?|\d{1,9})"
    r"(?:(?!(?P=mark))[.,]00?)?"
)


def require_no_error(text: str) -> str:
    if _CELL_ERROR.fullmatch(text):
        raise UnreadableError("A cell shows the error %(text)s.", text=text[:40])
    return text


def read_date(text: str, *, latest: date) -> date | None:
    """Day first. A two-digit year is the last one that does not put the date after `latest`."""
    typed = _TIME.sub("", fold(text[:40]))
    if typed in _NOTHING:
        return None
    if re.fullmatch(r"[1-7][0-9]{4}", typed):  # a date cell that has lost its format
        return _EXCELS_DAY_ZERO + timedelta(days=int(typed))
    for pattern in _DATES:
        if parts := pattern.fullmatch(typed):
            with suppress(ValueError):
                month = int(_MONTHS.get(parts["month"][:3], parts["month"]))
                day, year = int(parts["day"]), int(parts["year"])
                if len(parts["year"]) == 2:
                    year += latest.year // 100 * 100
                    year -= 100 * ((year, month, day) > (latest.year, latest.month, latest.day))
                return date(year, month, day)
    raise UnreadableError(
        "“%(text)s” is not a date. Write day, month and year, as in 31.01.1970.", text=text[:40]
    )


def has_month_first(column: Iterable[str]) -> bool:
    """Beside 4/23/1951, and no 23/4/1951, the date 4/3/1951 is in April."""
    pairs = [(int(found[1]), int(found[2])) for found in map(_WITH_SLASHES.match, column) if found]
    return any(second > 12 for _, second in pairs) and all(first <= 12 for first, _ in pairs)


def day_first(month_first: str) -> str:
    return _WITH_SLASHES.sub(r"\2/\1/", month_first)


def read_integer(text: str) -> int | None:
    """A whole number is expected, so 1.234 and 1,234 both mean 1234."""
    if fold(text) in _NOTHING:
        return None
    if parts := _INTEGER.fullmatch(text.replace("−", "-").replace("–", "-")):
        return int(parts["sign"] + re.sub(r"\D", "", parts["digits"]))
    raise UnreadableError("“%(text)s” is not a whole number.", text=text[:40])


def read_yes(text: str) -> bool | None:
    if (typed := fold(text)) in _NOTHING:
        return None
    if typed not in _YES | _NO:
        raise UnreadableError("“%(text)s” is neither yes nor no.", text=text[:40])
    return typed in _YES
