"""Which columns of a sheet hold results, and of which date and series."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date

from django.utils.translation import gettext_lazy as _

from clubs.importing.fields import NAMES
from skatcore.errors import UnreadableError
from support.reading import Field, Table, read_date
from support.reading.files import Line
from support.report import shown
from support.text import fold
from tournaments.models import Season

# Where a sheet has both, "Punkte" is the plain list and "Gesamt" the result.
_POINTS = (
    "Seeger-Fabian|Endergebnis|Gesamtergebnis|Gesamtpunkte|Gesamt|total|total points|Ergebnis"
    "|result|score|Summe|sum|Punkte|Pkt.|Spielpunkte|points|pts"
)
FIELDS = [
    *NAMES,
    # Not a bare "Nr.", which in a table of results is the rank.
    Field(
        "member_number",
        _("member number"),
        "Mitgliedsnummer|Mitgliedsnr.|Mitgl.-Nr.|Pass-Nr.|member number|member no.",
    ),
    Field(
        "date", _("date"), "Datum|Spieldatum|Termin|date|Spieltag|Spielabend|Abend|Tag|evening|day"
    ),
    Field("series", _("series"), "Serie|Serien-Nr.|Serie-Nr.|series|series no.|Runde|round"),
    Field("points", _("points"), _POINTS),
]

_DATE = re.compile(r"\b(\d{4}[-./]\d\d?[-./]\d\d?|\d\d?[-./]\d\d?([-./](\d{4}|\d\d))?)(?!\d)")
_SERIES_WORD = r"(?:series?|liste?|runde|round|s)"
_SERIES = re.compile(rf"{_SERIES_WORD} ?(\d{{1,3}})|(\d{{1,3}}) ?{_SERIES_WORD}", re.ASCII)
_EVENING = re.compile(r"\d{0,3} ?((spiel|skat)?(abend|tag)|evening|week|woche)? ?\d{0,3}")
_WEEKDAY = re.compile(
    r"\b((mon|diens|donners|frei|sams|sonn)tag|mittwoch|[a-z]+day"
    r"|mo|di|mi|do|fr|sa|so|mon|tue|wed|thu|fri|sat|sun)\b"
)


@dataclass(frozen=True)
class ResultColumn:
    index: int
    date: date | None  # None: the row's, or the one given for the whole sheet
    series_number: int | None  # None: the row's, or else the row's turn on that date


@dataclass(frozen=True)
class _Heading:
    """A cell above the results: its date as typed, and the rest in plain letters."""

    date: str
    words: str

    @property
    def series_number(self) -> int | None:
        found = _SERIES.fullmatch(self.words)
        return int(found[1] or found[2]) if found else None

    @property
    def says_points(self) -> bool:
        return self.words in _POINT_WORDS

    @property
    def fits_results(self) -> bool:
        return bool(self.series_number or self.says_points or _EVENING.fullmatch(self.words))


def _words(text: str) -> str:
    return re.sub(r"[\W_]+", " ", _WEEKDAY.sub("", fold(text))).strip()


_POINT_WORDS = {_words(spelling) for spelling in _POINTS.split("|")}


def season_date(text: str, season: Season) -> date:
    """Without a year, the one that lies in the season."""
    try:
        days = [read_date(text, latest=season.ends_on)]
    except UnreadableError:
        first = season.starts_on.year
        years = range(first, min(season.ends_on.year, first + 2) + 1)
        days = [day for year in years if (day := _in_year(text, year))]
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


def result_columns(
    table: Table, heading_lines: Sequence[Line], season: Season
) -> list[ResultColumn]:
    """Columns under dates; or else those of series; or else the one of points."""
    free = [index for index, key in enumerate(table.keys) if key in ("", "points")]
    if "date" not in table.keys and (dated := list(_dated(free, heading_lines, season))):
        return _numbered(dated)
    numbers = {index: _heading(table.headings[index]).series_number for index in free}
    if of_series := [ResultColumn(index, None, n) for index, n in numbers.items() if n]:
        return of_series
    return [ResultColumn(index, None, None) for index in free if table.keys[index]]


def _dated(
    columns: Sequence[int], lines: Sequence[Line], season: Season
) -> Iterator[tuple[ResultColumn, bool]]:
    """Each with whether it is the evening's total. A merged date runs on over empty cells."""
    typed, date_line, has_column = "", 0, False
    for index in columns:
        cells = [_heading(line.cell(index)) for line in lines]
        dated = [at for at, cell in enumerate(cells) if cell.date and cell.fits_results]
        if dated:
            date_line, has_column = dated[0], False
            typed = cells[date_line].date
        elif not typed or lines[date_line].cell(index):
            typed = ""
            continue
        labels = [cell for cell in cells[date_line:] if cell.words]
        is_total = any(label.says_points for label in labels)
        is_its_own = dated or (labels and not (is_total and has_column))
        if is_its_own and all(label.fits_results for label in labels):
            has_column = True
            number = next(filter(None, (label.series_number for label in labels)), None)
            yield ResultColumn(index, season_date(typed, season), number), is_total


def _numbered(dated: list[tuple[ResultColumn, bool]]) -> list[ResultColumn]:
    """A total beside its series would count them twice."""
    with_series = {column.date for column, is_total in dated if not is_total}
    turns: Counter[date | None] = Counter()
    columns = []
    for column, is_total in dated:
        if not (is_total and column.date in with_series):
            turns[column.date] += 1
            number = column.series_number or turns[column.date]
            columns.append(ResultColumn(column.index, column.date, number))
    return columns


def _heading(text: str) -> _Heading:
    text = text[:80]
    if found := _DATE.search(text):
        return _Heading(found[0], _words(text.replace(found[0], " ", 1)))
    with suppress(UnreadableError):
        if _in_year(text, 2000) or read_date(text, latest=date.max):
            return _Heading(text, "")
    return _Heading("", _words(text))


def _in_year(text: str, year: int) -> date | None:
    with suppress(UnreadableError):
        if re.fullmatch(r"\d\d?[-./ ]+\w+\.?", text):
            return read_date(f"{text} {year}", latest=date.max)
    return None
