"""The names and results in a sheet. It does not know who the club's members are."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from django.utils.translation import gettext as _

from clubs.importing.plan import Plan, Step
from clubs.importing.rows import steps_of
from clubs.importing.upload import with_surnames
from skatcore.errors import UnreadableError
from support.reading import Row, Table, read_integer, read_table
from support.reading.files import MOST_COLUMNS, Line
from support.text import fold
from tournaments.models import Season
from tournaments.seasons.importing.columns import FIELDS, ResultColumn, result_columns, season_date

MOST_RESULTS, MOST_PLAYERS, MOST_POINTS, MOST_SERIES_A_DAY = 50_000, 1000, 99_999, 999
SHEETS_TRIED = 12
# Neither the number of a series nor a date.
_RESULT = re.compile(r"[-−+]?(\d{2,4}|\d[., ]\d{3})")
_STATISTIC = re.compile(r"((durch)?schnitt|mittelwert|average|mean|teilnehmer|players|anwesend)\b")


class Player(NamedTuple):
    first_name: str
    last_name: str
    member_number: str

    @property
    def name(self) -> str:
        return f"{self.first_name} {self.last_name}".strip()

    @property
    def label(self) -> str:
        return f"{self.name} ({self.member_number})" if self.member_number else self.name


class Total(NamedTuple):
    row: int
    player: Player
    date: date
    series_number: int
    points: int


@dataclass
class TotalsSheet:
    table: Table
    columns: list[ResultColumn]
    # Why it has no columns. Raised on reading, so that another sheet can be chosen first.
    fault: UnreadableError | None = None
    # By their number, as text.
    skipped_rows: dict[int, str] = field(default_factory=dict)

    @property
    def has_dates(self) -> bool:
        return bool(self.columns) and bool(self.columns[0].date or "date" in self.table.keys)

    @property
    def unread_columns(self) -> list[str]:
        table, read = self.table, {column.index for column in self.columns}
        return [
            heading or _("Column %(number)s") % {"number": index + 1}
            for index, heading in enumerate(table.headings)
            if index not in read and table.keys[index] in ("", "points") and table.example(index)
        ]


def name_key(name: str) -> tuple[str, ...]:
    """The same for "Müller, Anna" and "anna müller"."""
    return tuple(sorted(re.findall(r"\w+", fold(name))))


def find_totals(data: bytes, season: Season, *, sheet: str = "") -> TotalsSheet:
    """The sheet and its columns of results."""
    first = _with_columns(read_table(data, FIELDS, sheet=sheet), season)
    if sheet or first.has_dates:
        return first
    # The sheet with the most headings is often another year's, or the table without its results.
    others = [name for name in first.table.sheets if name != first.table.sheet][:SHEETS_TRIED]
    tried = (_with_columns(read_table(data, FIELDS, sheet=name), season) for name in others)
    return next((each for each in tried if each.has_dates), first)


def read_totals(sheet: TotalsSheet, season: Season, *, day: date | None = None) -> list[Total]:
    """`day` is for a sheet that names no date. Notes on `sheet` which rows were skipped."""
    if sheet.fault:
        raise sheet.fault
    if len(sheet.table.headings) == MOST_COLUMNS and sheet.table.example(MOST_COLUMNS - 1):
        # The reader stops there, so later evenings would be lost without a word.
        raise UnreadableError(
            "The sheet must have fewer than %(most)s columns. Split it into several.",
            most=MOST_COLUMNS,
        )
    steps = steps_of(sheet.table)
    Plan(steps).require_no_faults()
    if not sheet.columns:
        raise UnreadableError(
            "No column with results was found. It needs a date as its heading, or “Points”."
        )
    if not sheet.has_dates:
        if day is None:
            raise UnreadableError(
                "The sheet names no dates. Give the evening’s date.", field="date"
            )
        season_date(day.isoformat(), season)
    last_name_row = max((step.row for step in steps if step.details), default=0)
    players: dict[tuple[tuple[str, ...], str], Player] = {}
    totals: list[Total] = []
    turns: Counter[tuple[Player, date]] = Counter()
    for row, step in zip(sheet.table.rows, steps, strict=True):
        with row.named_in_refusals():
            if (player := _player(row, step, sheet, row.number < last_name_row)) is None:
                sheet.skipped_rows[row.number] = row.text
                continue
            player = players.setdefault((name_key(player.name), player.member_number), player)
            for column, points in _points(row, sheet.columns):
                played_on = column.date or _date_of(row, season, day)
                turns[player, played_on] += 1
                number = column.series_number or _series_of(row)
                # Without dates in its rows, a name that comes again is a namesake or a slip.
                number = number or (turns[player, played_on] if "date" in row.columns else 1)
                totals.append(Total(row.number, player, played_on, number, points))
        if len(totals) > MOST_RESULTS or len(players) > MOST_PLAYERS:
            raise UnreadableError("One import takes 1,000 players and 50,000 results at most.")
    if not totals:
        raise UnreadableError("The sheet holds no results.")
    return totals


def _with_columns(table: Table, season: Season) -> TotalsSheet:
    table = with_surnames(table)
    try:
        return TotalsSheet(table, result_columns(table, _heading_lines(table), season))
    except UnreadableError as fault:
        return TotalsSheet(table, [], fault)


def _heading_lines(table: Table) -> list[Line]:
    """Dates and series often take a line each, above or below the one that says "Name"."""
    keyed = [index for index, key in enumerate(table.keys) if key not in ("", "points")]
    below = [line for line in table.lines[:1] if not any(map(line.cell, keyed))]
    has_results = any(_RESULT.fullmatch(cell) for line in below for cell in line.cells)
    return [*table.lines_above[-2:], *([] if has_results else below)]


def _player(row: Row, step: Step, sheet: TotalsSheet, before_a_name: bool) -> Player | None:
    if step.details and not _STATISTIC.match(fold(step.name)):
        return Player(*(step.details.get(key, "") for key in Player._fields))
    has_results = any(_RESULT.fullmatch(row.line.cell(column.index)) for column in sheet.columns)
    if has_results and before_a_name and not (step.details or row.is_footer):
        raise UnreadableError("The name is missing.")
    return None


def _points(row: Row, columns: list[ResultColumn]) -> Iterator[tuple[ResultColumn, int]]:
    for column in columns:
        # In brackets, as the workbook of a season shows a dropped result.
        points = read_integer(row.line.cell(column.index).strip("[]"))
        if points is not None:
            if abs(points) > MOST_POINTS:
                raise UnreadableError("%(points)s points cannot be right.", points=points)
            yield column, points


def _date_of(row: Row, season: Season, day: date | None) -> date:
    if "date" not in row.columns and day:
        return day
    if not row["date"]:
        raise UnreadableError("The date is missing.")
    return season_date(row["date"], season)


def _series_of(row: Row) -> int | None:
    number = read_integer(re.sub(r"(?i)^\D+|\.? ?[a-z]*$", "", row["series"]) or row["series"])
    if number is not None and not 1 <= number <= MOST_SERIES_A_DAY:
        raise UnreadableError("“%(text)s” is not the number of a series.", text=row["series"][:40])
    return number
