"""The names and results in a sheet. It does not know who the club's members are."""

from collections import Counter
from collections.abc import Collection, Iterator
from datetime import date
from typing import NamedTuple

from django.utils.translation import gettext as _

from clubs.importing.labels import is_label
from skatcore.errors import UnreadableError
from support.reading import Note
from support.reading.lines import MOST_COLUMNS
from support.reading.table import column_name, naming_row
from tournaments.models import Season
from tournaments.seasons.importing.cells import is_excuse, read_points, read_series, season_date
from tournaments.seasons.importing.columns import RESULT
from tournaments.seasons.importing.headings import heading
from tournaments.seasons.importing.rows import Entry, Player, entries_of, players_of
from tournaments.seasons.importing.sheet import ROWS_NAMED, TotalsSheet

MOST_RESULTS, MOST_PLAYERS = 50_000, 1000


class Total(NamedTuple):
    row: int
    player: Player
    date: date
    series_number: int
    points: int


def read_totals(
    sheet: TotalsSheet, season: Season, *, day: date | None = None, people: Collection[int] = ()
) -> list[Total]:
    """`day` is for a sheet that names no date. Notes on `sheet` what was left out.

    `people` has the numbers of rows that are to count although they look like a summary.
    """
    day = day or sheet.date_in_title
    totals = _read_sheet(sheet, season, day, people)
    for other in sheet.further:
        more = _read_sheet(other, season, day, ())
        labels = {total.player.label for total in totals}
        for total in more:
            is_namesake = total.player.label in labels or total.player.has_namesake
            totals.append(total._replace(player=total.player._replace(has_namesake=is_namesake)))
        sheet.notes += other.notes
        if (
            len(totals) > MOST_RESULTS
            or len(labels | {t.player.label for t in more}) > MOST_PLAYERS
        ):
            raise _too_large()
    return totals


def _read_sheet(
    sheet: TotalsSheet, season: Season, day: date | None, people: Collection[int]
) -> list[Total]:
    _require_readable(sheet)
    indexes = [column.index for column in sheet.columns]
    entries = entries_of(sheet.table, indexes, has_dates=sheet.has_dates_in_rows, people=people)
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
    _require_no_lost_results(entries, sheet)
    totals: list[Total] = []
    players = set()
    for total in _totals(entries, sheet, season, day):
        totals.append(total)
        players.add(total.player)
        if len(totals) > MOST_RESULTS or len(players) > MOST_PLAYERS:
            raise _too_large()
    if not totals:
        raise UnreadableError("The sheet holds no results.")
    _list_what_is_left_out(entries, sheet)
    if not sheet.turned:
        offered = {*list(sheet.skipped_rows)[:ROWS_NAMED], *people}
        lines = (entry.row.line for entry in entries)
        sheet.doubtful_rows = {line.number: line.text for line in lines if line.number in offered}
    return totals


def _too_large() -> UnreadableError:
    return UnreadableError("One import takes 1,000 players and 50,000 results at most.")


def _require_readable(sheet: TotalsSheet) -> None:
    if sheet.fault:
        raise sheet.fault
    # Far past the limit, it is refused before its rows are compared.
    if len(sheet.table.lines) * len(sheet.columns) > 2 * MOST_PLAYERS * MOST_COLUMNS:
        raise _too_large()
    lines = sheet.turned.lines if sheet.turned else sheet.table.lines
    if any(line.cell(MOST_COLUMNS - 1) for line in lines):
        # The reader stops there, so later evenings would be lost without a word.
        raise UnreadableError(
            "The sheet must have fewer than %(most)s columns. Split it into several.",
            most=MOST_COLUMNS,
        )


def _require_no_lost_results(entries: list[Entry], sheet: TotalsSheet) -> None:
    """Among the players, a row without one may be neither results nor other evenings' dates."""
    named = [at for at, entry in enumerate(entries) if entry.player]
    above = {text for line in sheet.table.lines_above for text in line.cells}
    for at, entry in enumerate(entries):
        line = entry.row.line
        has_series = any(map(line.cell, entry.row.columns.get("series", ())))
        is_below_all = named and at > named[-1] and not has_series
        if entry.player or entry.is_summary or entry.row.is_footer or is_below_all:
            continue
        cells = [line.cell(column.index) for column in sheet.columns]
        words = [text for text in line.cells if text != entry.row["division"]]
        with naming_row(line.number):
            if any(map(RESULT.fullmatch, cells)) and not any(map(is_label, words)):
                raise UnreadableError("The name is missing.")
            dates = [text for text in cells if text not in above and heading(text).is_date]
            if dates and named and at > named[0] and sheet.columns[0].date:
                raise UnreadableError(
                    "Here begins a second table, with other dates. Put it on a sheet of its own."
                )


def _totals(
    entries: list[Entry], sheet: TotalsSheet, season: Season, day: date | None
) -> Iterator[Total]:
    players = players_of(entries)
    turns: Counter[tuple[Player, date]] = Counter()
    for entry in entries:
        if (player := entry.player) is None:
            continue
        player = players[player]
        sheet.notes += entry.step.notes
        for column in sheet.columns:
            if not (text := entry.row.line.cell(column.index)):
                continue
            row = sheet.turned.lines[column.index].number if sheet.turned else entry.row.number
            with naming_row(row):
                if is_excuse(text):
                    reason = _("“%(text)s” counts as absent.") % {"text": text[:40]}
                    note = sheet.table.note(entry.row, column.index, reason)
                    sheet.notes.append(_as_in_file(note, entry, sheet))
                elif (points := read_points(text)) is not None:
                    played_on = column.date or _date_of(entry, sheet, season, day)
                    turns[player, played_on] += 1
                    number = column.series_number or read_series(entry.series)
                    # Without dates in its rows, a name that comes again is a namesake or a slip.
                    number = number or (turns[player, played_on] if sheet.has_dates_in_rows else 1)
                    yield Total(row, player, played_on, number, points)


def _date_of(entry: Entry, sheet: TotalsSheet, season: Season, day: date | None) -> date:
    if day and not sheet.has_dates_in_rows:
        return day
    if not entry.date:
        raise UnreadableError("The date is missing.")
    return season_date(entry.date, season)


def _as_in_file(note: Note, entry: Entry, sheet: TotalsSheet) -> Note:
    if not sheet.turned:
        return note
    row, name = sheet.turned.lines[note.column].number, entry.row.line.cells[0]
    return note._replace(row=row, column=sheet.turned.lines[0].cells.index(name), heading=name)


def _list_what_is_left_out(entries: list[Entry], sheet: TotalsSheet) -> None:
    table, read = sheet.table, {column.index for column in sheet.columns}
    rows = [at for at, entry in enumerate(entries) if not entry.player]
    columns = [
        at
        for at, key in enumerate(table.keys)
        if at not in read and key in ("", "points") and table.example(at)
    ]
    if across := sheet.turned:
        skipped = [across.lines[at] for at in columns]
        columns = sorted([*across.unread_columns, *(across.columns[at] for at in rows)])
        sheet.unread_columns = [column_name(across.lines[0].cell(at), at) for at in columns]
        sheet.notes = [
            note if note.row else note._replace(row=across.lines[note.column].number)
            for note in sheet.notes
        ]
    else:
        skipped = [entries[at].row.line for at in rows]
        sheet.unread_columns = [column_name(table.headings[at], at) for at in columns]
    sheet.skipped_rows = {line.number: line.text for line in skipped}
