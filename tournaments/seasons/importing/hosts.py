"""What a host's results file says around its table: the tournament, its date, the divisions."""

import re
from contextlib import suppress
from datetime import date

from clubs.models import NAME_LENGTH
from skatcore.errors import UnreadableError
from support.reading import Table
from support.reading.lines import Line
from support.text import fold
from tournaments.models import Season
from tournaments.seasons.importing.cells import season_date

# One host writes "Damen" and the next "D".
_DIVISIONS = {
    spelling: name
    for name, spellings in {
        "Herren": "h he herren",
        "Damen": "d da damen",
        "Senioren": "s se sen senioren",
        "Junioren": "jun junioren",
    }.items()
    for spelling in spellings.split()
}
_WHOLE_DATE = re.compile(
    r"\d{4}-\d\d-\d\d|\d\d?[./]\d\d?[./]\d{2,4}|\d\d?\.? [^\W\d]{3,}\.? \d{4}"
    r"|[^\W\d]{3,}\.? \d\d?, \d{4}"
)
_DAY_OF_PRINTING = re.compile(r"\b(stand|gedruckt|erstellt|as of|printed)\b.*", re.IGNORECASE)


def division_spelled_out(text: str) -> str:
    return _DIVISIONS.get(fold(text).strip(" .:"), text.strip("-–— ")[:NAME_LENGTH])


def division_headed(text: str) -> str:
    """The division of the rows below such a line, or of a sheet of this name. Empty if none."""
    name = division_spelled_out(text)
    return name if name in _DIVISIONS.values() and len(text) > 2 else ""


def title_of(table: Table) -> str:
    lone = (line.text for line in table.lines_above if _is_title(line))
    return next((text for text in lone if not division_headed(text)), "")[:NAME_LENGTH]


def date_in_title(table: Table, season: Season) -> date | None:
    """Only if the lines above the table name just one day of the season."""
    days = set()
    for line in table.lines_above:
        for text in _WHOLE_DATE.findall(_DAY_OF_PRINTING.sub("", line.text[:300])):
            with suppress(UnreadableError):
                days.add(season_date(text, season))
    return days.pop() if len(days) == 1 else None


def _is_title(line: Line) -> bool:
    return len(line.cells) - line.cells.count("") == 1 and any(map(str.isalpha, line.text))
