"""Which sheet of a file holds the results, and how it is laid out."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date

from django.utils.translation import gettext as _

from clubs.importing.labels import is_label
from clubs.importing.plan import STEPS_SHOWN
from clubs.importing.rows import SURNAME_KEYS
from clubs.importing.upload import require_known, with_surnames
from skatcore.errors import UnreadableError
from support.reading import Note, Table
from support.reading.files import sheets_of
from support.reading.headings import LINES_SEARCHED
from support.reading.lines import Sheets
from support.reading.table import table_of
from tournaments.models import Season
from tournaments.models.division import MOST_DIVISIONS
from tournaments.seasons.importing.columns import ColumnFinder, ResultColumn
from tournaments.seasons.importing.headings import fields_of, heading
from tournaments.seasons.importing.hosts import date_in_title, division_headed, title_of
from tournaments.seasons.importing.layouts import Turned, turned, with_unheaded_names

SHEETS_TRIED, ROWS_NAMED = 12, 10


@dataclass
class TotalsSheet:
    table: Table
    columns: list[ResultColumn] = field(default_factory=list)
    has_dates_in_rows: bool = False
    # Why it has no columns. Raised on reading, so that another sheet can be chosen first.
    fault: UnreadableError | None = None
    turned: Turned | None = None
    is_assigned: bool = False  # by a person
    # These three speak of the file as it is, even where `table` was turned.
    notes: list[Note] = field(default_factory=list)
    skipped_rows: dict[int, str] = field(default_factory=dict)  # by their number, as text
    unread_columns: list[str] = field(default_factory=list)
    # Rows that a person may call a player's, or has called so.
    doubtful_rows: dict[int, str] = field(default_factory=dict)
    # These are for a ranking list. A host's file may have a sheet for each division.
    title: str = ""
    date_in_title: date | None = None
    further: list["TotalsSheet"] = field(default_factory=list)

    @property
    def has_dates(self) -> bool:
        return bool(self.columns) and bool(self.columns[0].date or self.has_dates_in_rows)

    @property
    def keys(self) -> list[str]:
        """What each column was taken for, as `find_totals` takes it. Empty if it was turned."""
        if self.is_assigned:
            return self.table.keys
        read = {column.index for column in self.columns}
        return [
            "points" if index in read else key.replace("points", "")
            for index, key in enumerate([] if self.turned else self.table.keys)
        ]

    @property
    def first_notes(self) -> list[Note]:
        return self.notes[:STEPS_SHOWN]

    @property
    def remarks(self) -> list[str]:
        """The notes in few lines: each reason once, with its places."""
        places: dict[str, dict[str, None]] = defaultdict(dict)
        for note in self.notes:
            place = _("Row %(row)s") % {"row": note.row} if note.row else note.heading
            places[note.reason][place] = None
        return [
            f"{', '.join([*each][:ROWS_NAMED])}{' …' * (len(each) > ROWS_NAMED)}: {reason}"
            for reason, each in places.items()
        ][:STEPS_SHOWN]


def find_totals(
    data: bytes, season: Season, *, sheet: str = "", keys: Sequence[str] = ()
) -> TotalsSheet:
    """The sheet and its columns of results. `keys` overrule what each column means."""
    require_known(keys, fields_of(season))
    sheets = sheets_of(data, fields_of(season))
    found = _laid_out(sheets, sheet, season)
    if season.is_ranking_list and not sheet:
        # The final results come first. Later sheets have single series, lists or prizes.
        tried = (_laid_out(sheets, name, season) for name in list(sheets)[:SHEETS_TRIED])
        found = next((each for each in tried if each.columns and _has_names(each.table)), found)
    elif not (sheet or found.has_dates):
        # The sheet with the most headings is often another year's, or a table without results.
        others = [name for name in sheets if name != found.table.sheet][:SHEETS_TRIED]
        tried = (_laid_out(sheets, name, season) for name in others)
        found = next((each for each in tried if each.has_dates), found)
    if keys and list(keys) != found.keys:
        found = _assigned(sheets, found, keys, season)
    found.table = replace(found.table, sheets=list(sheets))
    if season.is_ranking_list:
        found.title, found.date_in_title = title_of(found.table), date_in_title(found.table, season)
        found.further = _of_other_divisions(sheets, found, season)
    return found


def _of_other_divisions(sheets: Sheets, found: TotalsSheet, season: Season) -> list[TotalsSheet]:
    """Of the same day, with a division that no earlier sheet has."""
    seen, further = _divisions_in(found.table), []
    for name in list(sheets)[:MOST_DIVISIONS] if seen and not found.has_dates else ():
        if name == found.table.sheet:
            continue
        other = _laid_out(sheets, name, season)
        own = _divisions_in(other.table)
        is_that_day = date_in_title(other.table, season) in (None, found.date_in_title)
        if own and seen.isdisjoint(own) and is_that_day and other.columns and not other.has_dates:
            seen |= own
            further.append(other)
    return further


def _divisions_in(table: Table) -> set[str]:
    if "division" in table.keys:
        return {row["division"] for row in table.rows} - {""}
    return {division_headed(table.sheet)} - {""}


def _laid_out(sheets: Sheets, name: str, season: Season) -> TotalsSheet:
    table = table_of(sheets, fields_of(season), sheet=name)
    headed = _with_columns(table, season)
    if _has_names(table) and (headed.columns or headed.fault):
        return headed
    lines = sheets[table.sheet]
    try:
        if across := turned(table.sheet, lines):
            return replace(_with_columns(across.table, season), turned=across)
    except UnreadableError as fault:
        return TotalsSheet(table, fault=fault)
    if unheaded := with_unheaded_names(table.sheet, lines, fields_of(season)):
        found = _with_columns(unheaded, season)
        if found.columns or not _has_names(table):
            return found
    return headed


def _has_names(table: Table) -> bool:
    """In the corner of a sheet, "Spieler" may be meant for the names beside it."""
    columns = [at for at, key in enumerate(table.keys) if key in SURNAME_KEYS]
    cells = [line.cell(at) for line in table.lines[:LINES_SEARCHED] for at in columns[:1]]
    dates = sum(heading(text).is_date for text in cells)
    return bool(columns) and 2 * dates <= sum(bool(text) and not is_label(text) for text in cells)


def _assigned(
    sheets: Sheets, found: TotalsSheet, keys: Sequence[str], season: Season
) -> TotalsSheet:
    table = (
        table_of(sheets, fields_of(season), sheet=found.table.sheet)
        if found.turned
        else found.table
    )
    padded = [*keys, *[""] * len(table.keys)][: len(table.keys)]
    return _with_columns(replace(table, keys=padded), season, is_assigned=True)


def _with_columns(table: Table, season: Season, *, is_assigned: bool = False) -> TotalsSheet:
    finder = ColumnFinder(table := with_surnames(table), season)
    try:
        columns = finder.assigned() if is_assigned else finder.find()
    except UnreadableError as fault:
        return TotalsSheet(table, fault=fault, is_assigned=is_assigned)
    by_row = finder.has_dates_in_rows and not any(column.date for column in columns)
    return TotalsSheet(table, columns, by_row, is_assigned=is_assigned, notes=finder.notes)
