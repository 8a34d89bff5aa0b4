"""Where the names stand in a sheet that has no heading for them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from clubs.importing.fields import CLUB, DIVISION
from clubs.importing.labels import is_label
from skatcore.errors import UnreadableError
from support.reading import Field, Table
from support.reading.headings import LINES_SEARCHED, keys_of
from support.reading.lines import MOST_COLUMNS, Line
from support.reading.table import table_of
from tournaments.seasons.importing.cells import figure, read_series
from tournaments.seasons.importing.headings import FIELDS, heading

COLUMNS_SEARCHED = 5


@dataclass(frozen=True)
class Turned:
    """A sheet with names across and dates running down, as if it were the other way round."""

    table: Table
    lines: list[Line]  # of the file; the first has the names, and each became a column
    columns: list[int]  # of the file; each became a row
    unread_columns: list[int]


def with_unheaded_names(name: str, lines: list[Line], fields: Sequence[Field]) -> Table | None:
    """The names are the first column of words that is not headed as clubs or divisions.

    Two columns of single words may be in either order, so they are left for a person to assign.
    """
    top = lines[:LINES_SEARCHED]
    columns = _columns_of_words(top)
    first = next((line for line in top if columns and _is_of_player(line, columns[0])), None)
    if first is None:
        return None
    table = table_of({name: lines}, [], first_row=first.number)
    found = keys_of(table.headings, fields)
    columns = [at for at in columns if found[at] not in (CLUB.key, DIVISION.key)]
    if not columns:
        return None
    is_whole = any(" " in line.cell(columns[0]) for line in top if _is_of_player(line, columns[0]))
    if is_whole or columns[0] + 1 not in columns:
        found[columns[0]] = "name"
    return replace(table, keys=found)


def turned(name: str, lines: list[Line]) -> Turned | None:
    """The names stand in the last line of words above the first date."""
    head = None
    for at, line in enumerate(lines[:LINES_SEARCHED]):
        dates = [column for column, text in enumerate(line.cells) if heading(text).is_date]
        if head and len(dates) == 1 and _runs_down(lines[at:LINES_SEARCHED], dates[0]):
            players = _players([head, *lines[at:MOST_COLUMNS]], dates[0])
            return _turn(name, [head, *lines[at:]], dates[0], players) if players else None
        if any(map(_is_words, line.cells)):
            head = None if dates else line
    return None


def _runs_down(lines: list[Line], column: int) -> bool:
    """A date with figures beside it, or further dates below, is no heading."""
    below = (heading(line.cell(column)).is_date for line in lines[1:])
    return _has_figure(lines[0], after=-1) or any(below)


def _is_words(text: str) -> bool:
    found = heading(text)
    return sum(map(str.isalpha, found.words)) > 1 and not (found.date or found.fits_results)


def _has_figure(line: Line, *, after: int) -> bool:
    return any(figure(text) is not None for text in line.cells[after + 1 :])


def _is_of_player(line: Line, column: int) -> bool:
    """Not a title, and no line of headings such as "Skatfreund;1;2" or "Wer;6.12.;10.1."."""
    rest = line.cells[column + 1 :]
    figures = [found for text in rest if (found := figure(text)) is not None]
    is_heading = any(heading(text).is_date for text in rest) and not any(
        abs(each) > 31 for each in figures
    )
    is_name = _is_words(line.cell(column)) and not is_label(line.cell(column))
    return is_name and bool(figures) and not is_heading


def _columns_of_words(lines: Sequence[Line]) -> list[int]:
    """Those that hold words in most of the lines with a figure further right."""

    def has_words(column: int) -> bool:
        words = [_is_words(line.cell(column)) for line in lines if _has_figure(line, after=column)]
        return any(words) and 2 * sum(words) >= len(words)

    return [column for column in range(COLUMNS_SEARCHED) if has_words(column)]


def _players(lines: list[Line], dates: int) -> list[int]:
    """The columns with a name above figures."""
    head, *body = lines
    keys = keys_of(head.cells, FIELDS)
    named = [
        column
        for column, text in enumerate(head.cells)
        if column != dates
        and not keys[column]
        and _is_words(text)
        and any(re.match(r"\W?\d", line.cell(column)) for line in body)
    ]
    players = [column for column in named if column > dates] or named
    # Beside a column of words, "Gew." and "Verl." above figures are hardly people.
    has_words = set(_columns_of_words(body[:LINES_SEARCHED])) - set(players)
    return [] if has_words and not any(" " in head.cells[at] for at in players) else players


def _turn(name: str, lines: list[Line], dates: int, players: list[int]) -> Turned:
    head, *body = lines
    if len(lines) >= MOST_COLUMNS:
        raise UnreadableError(
            "With dates running down, the sheet must have fewer than %(most)s rows.",
            most=MOST_COLUMNS,
        )
    keys = keys_of(head.cells, FIELDS)
    unheaded = [at for at in range(dates + 1, players[0]) if not head.cells[at]]
    series = [keys.index("series")] if "series" in keys else unheaded[:1]
    above = [
        Line(head.number, ["", *(line.cell(dates) for line in body)]),
        *(Line(head.number, ["", *(_series(line.cell(at)) for line in body)]) for at in series),
    ]
    rows = [Line(head.number, [line.cell(at) for line in lines]) for at in players]
    roles = ["name", *[""] * len(body)]
    table = Table([name], name, above[0].cells, roles, head.number + 1, rows, above)
    unread = [
        at
        for at in range(max(len(line.cells) for line in body))
        if at not in (dates, *series, *players) and any(line.cell(at) for line in body)
    ]
    return Turned(table, lines, players, unread)


def _series(text: str) -> str:
    try:
        return f"series {number}" if (number := read_series(text)) else ""
    except UnreadableError:
        return text
