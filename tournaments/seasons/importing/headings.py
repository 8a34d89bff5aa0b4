"""What a cell above the results says: a date, a series, or a word for points."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date

from django.utils.translation import gettext_lazy as _

from clubs.importing.fields import CLUB, NAMES, PASS_NUMBER
from skatcore.errors import UnreadableError
from support.reading import Field, read_date
from support.reading.lines import Line
from support.text import fold
from tournaments.models import Season
from tournaments.seasons.importing.cells import ROMAN, in_year

# Where a sheet has both, "Punkte" is the plain list and "Gesamt" the result.
_POINTS = (
    "Seeger-Fabian|Endergebnis|Gesamtergebnis|Gesamtpunkte|Gesamt|total|total points|Ergebnis"
    "|result|score|Summe|sum|Punkte|Pkt.|Spielpunkte|points|pts"
)
FIELDS = [
    *NAMES,
    CLUB,
    # Not a bare "Nr.", which in a table of results is the rank.
    Field(
        "member_number",
        _("member number"),
        "Mitgliedsnummer|Mitgliedsnr.|Mitgl.-Nr.|Pass-Nr.|member number|member no.",
    ),
    Field(
        "date", _("date"), "Datum|Spieldatum|Termin|date|Spieltag|Spielabend|Abend|Tag|evening|day"
    ),
    Field(
        "series",
        _("series"),
        "Serie|Serien-Nr.|Serie-Nr.|series|series no.|Passe|Durchgang|Runde|round",
    ),
    Field("points", _("points"), _POINTS),
]
# A host's own member numbers mean nothing to a ranking list.
OF_A_HOST = [
    *(each for each in FIELDS if each.key != "member_number"),
    PASS_NUMBER,
    Field("division", _("division"), "Konkurrenz|Konk.|Klasse|Altersklasse|Kategorie|division"),
]

_DATE = re.compile(r"\b(\d{4}[-./]\d\d?[-./]\d\d?|\d\d?[-./]\d\d?([-./](\d{4}|\d\d))?)(?!\d)")
_SERIES_WORD = r"(?:series?|liste?|passe|durchgang|runde|round)"
_NUMERAL = "|".join(ROMAN)
_SERIES = re.compile(
    rf"(?:{_SERIES_WORD}|s) ?(\d{{1,3}})|(\d{{1,3}}) ?(?:{_SERIES_WORD}|s)"
    # A "V" on its own counts the games that were lost.
    rf"|{_SERIES_WORD} ({_NUMERAL})|({_NUMERAL}) {_SERIES_WORD}|(i{{1,3}}|iv)",
    re.ASCII,
)
_EVENING = re.compile(
    r"\d{0,3} ?((spiel|skat)?(abend|tag)|evening|week|woche)? ?\d{0,3}( am| vom)?"
)
_TOTAL = re.compile(r"gesamt\w*|endergebnis|summe|sum|total( points)?")
_WEEKDAY = re.compile(
    r"\b((mon|diens|donners|frei|sams|sonn)tag|mittwoch|[a-z]+day"
    r"|mo|di|mi|do|fr|sa|so|mon|tue|wed|thu|fri|sat|sun)\b"
)
_TIME = re.compile(r"[ T]\d\d?:\d\d(:\d\d)?\S*( Uhr| [AP]M)?")


@dataclass(frozen=True)
class Heading:
    date: str  # as typed
    words: str  # the rest, in plain letters

    @property
    def series_number(self) -> int | None:
        if not (found := _SERIES.fullmatch(self.words)):
            return None
        numeral = next(filter(None, found.groups()))
        return ROMAN.get(numeral) or int(numeral)

    @property
    def says_points(self) -> bool:
        return self.words in POINT_WORDS

    @property
    def says_total(self) -> bool:
        return bool(_TOTAL.fullmatch(self.words))

    @property
    def fits_results(self) -> bool:
        return bool(self.series_number or self.says_points or _EVENING.fullmatch(self.words))

    @property
    def is_date(self) -> bool:
        """Of an evening, which "Stand 31.01." is not."""
        return bool(self.date) and self.fits_results


def fields_of(season: Season) -> list[Field]:
    return OF_A_HOST if season.is_ranking_list else FIELDS


def heading(text: str) -> Heading:
    text = _TIME.sub("", text[:80])
    if found := _DATE.search(text):
        return Heading(found[0], _words(text.replace(found[0], " ", 1)))
    with suppress(UnreadableError):
        if in_year(text, 2000) or read_date(text, latest=date.max):
            return Heading(text, "")
    return Heading("", _words(text))


def lone_date(line: Line) -> str:
    """The date of a line that holds nothing else, and so heads the rows of an evening."""
    if len(line.cells) - line.cells.count("") != 1:
        return ""
    found = heading(max(line.cells))
    return found.date if found.is_date else ""


def _words(text: str) -> str:
    return re.sub(r"[\W_]+", " ", _WEEKDAY.sub("", fold(text))).strip()


POINT_WORDS = [_words(spelling) for spelling in _POINTS.split("|")]  # the surest first
