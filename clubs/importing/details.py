"""What a row says beside the name. A cell that cannot be read costs only that detail."""

import re
from collections.abc import Callable
from datetime import date, timedelta
from typing import Any
from unicodedata import normalize

from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.utils import timezone
from django.utils.translation import gettext as _

from clubs.models import NAME_LENGTH, Salutation
from skatcore.errors import UnreadableError
from support.reading import Note, Row, Table, read_date, read_yes
from support.reading.values import day_first, has_month_first, require_no_error
from support.refusals import message_of
from support.text import fold

EARLIEST = date(1900, 1, 1)
# How far ahead someone may join or leave.
NOTICE = timedelta(days=5 * 365)
_SALUTATIONS = {
    **dict.fromkeys(["herr", "herrn", "hr", "mr", "m", "mannlich", "male"], Salutation.MR),
    **dict.fromkeys(["frau", "fr", "ms", "mrs", "miss", "w", "f"], Salutation.MS),
    **dict.fromkeys(["weiblich", "female"], Salutation.MS),
}
_DATES = {"birth_date", "joined_on", "left_on"}
_NEITHER = {"d", "divers", "diverse", "o", "x", "unbekannt", "unknown"}
_BETWEEN_ADDRESSES = re.compile(r"[\s,;/<>]+")
Reader = Callable[[str], Any]


class DetailsReader:
    def __init__(self, table: Table) -> None:
        readers = _readers(timezone.localdate())
        self._table = table
        self._columns = [
            (column, key, readers[key]) for column, key in enumerate(table.keys) if key in readers
        ]
        self._month_first = {
            column
            for column, key in enumerate(table.keys)
            if key in _DATES and has_month_first(line.cell(column) for line in table.lines)
        }

    def read(self, row: Row) -> tuple[dict[str, Any], list[Note]]:
        """Of several values for one detail, the first counts."""
        details: dict[str, Any] = {}
        notes = []
        for column, key, read in self._columns:
            cell = row.line.cell(column)
            if column in self._month_first:
                cell = day_first(cell)
            for text in _addresses(cell) if key == "email" else [cell]:
                if reason := text and _take(details, key, read, text):
                    notes.append(self._table.note(row, column, reason))
        if details.get("joined_on", date.min) > details.get("left_on", date.max):
            del details["joined_on"]  # the other one decides who is a member
            reason = _("It lies after the leaving date, and is left out.")
            notes.append(self._table.note(row, self._table.keys.index("joined_on"), reason))
        return details, notes


def _take(details: dict[str, Any], key: str, read: Reader, text: str) -> str:
    """Adds the value to `details`, or says why not."""
    try:
        value = read(require_no_error(text))
    except UnreadableError as error:
        return _("%(cause)s It is left out.") % {"cause": message_of(error)}
    if value in ("", None) or details.setdefault(key, value) == value:
        return ""
    return _("Only one is kept, so “%(text)s” is left out.") % {"text": text[:60]}


def _addresses(text: str) -> list[str]:
    found = [part for part in _BETWEEN_ADDRESSES.split(text) if "@" in part]
    return found if len(found) > 1 or "<" in text else [text]


def _readers(today: date) -> dict[str, Reader]:
    return {
        "salutation": _salutation,
        "birth_date": _day_until(today),
        "member_number": read_number,
        "pass_number": read_number,
        "email": _email,
        "phone": lambda text: "" if _says_none(text) else at_most(40)(text),
        "joined_on": _day_until(today + NOTICE),
        "left_on": _day_until(today + NOTICE),
        "former": read_yes,
        "by_initials": read_yes,
        "team_name": lambda text: "" if _says_none(text) else at_most(NAME_LENGTH)(text),
        "club_name": at_most(NAME_LENGTH),
        "division": lambda text: "" if _says_none(text) else at_most(NAME_LENGTH)(text),
    }


def _salutation(text: str) -> Salutation | None:
    word = fold(text).split(" ")[0].strip(".")  # a title may follow
    if word in _SALUTATIONS or word in _NEITHER or _says_none(text):
        return _SALUTATIONS.get(word)
    raise UnreadableError("“%(text)s” is neither Mr nor Ms.", text=text[:40])


def at_most(length: int) -> Callable[[str], str]:
    def read(text: str) -> str:
        if len(text) > length:
            raise UnreadableError(
                "“%(text)s…” is longer than %(most)s characters.", text=text[:20], most=length
            )
        return text

    return read


def _day_until(latest: date) -> Reader:
    def read(text: str) -> date | None:
        day = read_date(text, latest=latest)
        if day and not EARLIEST <= day <= latest:
            raise UnreadableError("The year in “%(text)s” cannot be right.", text=text[:40])
        return day

    return read


def read_number(text: str) -> str:
    if re.fullmatch(r"\d[.,]\d+E\+\d+", text):
        raise UnreadableError(
            "Excel has shortened the number to %(text)s. Format the column as text.", text=text[:40]
        )
    return "" if _says_none(text) else at_most(30)(normalize("NFKC", text))


def _says_none(text: str) -> bool:
    return re.sub(r"[\W_]", "", fold(text)) in ("", "keine", "ohne", "ka", "none", "na", "nan")


def _email(text: str) -> str:
    if _says_none(text):
        return ""
    try:
        validate_email(at_most(254)(text))
    except ValidationError:
        raise UnreadableError("“%(text)s” is not an e-mail address.", text=text[:60]) from None
    return text
