"""Which columns of a sheet hold results, and of which date and series."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import islice

from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from clubs.importing.labels import is_label
from clubs.importing.rows import SURNAME_KEYS
from skatcore.errors import UnreadableError
from support.reading import Note, Table
from support.reading.lines import Line
from support.report import shown
from tournaments.models import Season
from tournaments.seasons.importing.cells import figure, season_date
from tournaments.seasons.importing.headings import POINT_WORDS, Heading, heading, lone_date
from tournaments.seasons.importing.sums import Figures, is_other_figure, is_running_total, is_sum

ROWS_SAMPLED = 2000
# Neither the number of a series nor a date.
RESULT = re.compile(r"[-−+]?(\d{2,4}|\d[., ]\d{3})")


@dataclass(frozen=True)
class ResultColumn:
    index: int
    date: date | None  # None: the row's, or the one given for the whole sheet
    series_number: int | None  # None: the row's, or else the row's turn on that date


@dataclass(frozen=True)
class _Dated:
    """A column under a date, which may be merged over several."""

    index: int
    date: str
    has_own_date: bool
    labels: list[Heading]
    says_total: bool

    @property
    def series_number(self) -> int | None:
        return next(filter(None, (label.series_number for label in self.labels)), None)

    @property
    def point_word(self) -> str:
        return next((label.words for label in self.labels if label.says_points), "")

    @property
    def is_unheaded(self) -> bool:
        return not (self.has_own_date or self.labels)


class ColumnFinder:
    """Leaves `notes` wherever it went by the figures rather than by a heading."""

    def __init__(self, table: Table, season: Season) -> None:
        self.notes: list[Note] = []
        self._table, self._season = table, season
        self._figures_by_column: dict[int, Figures] = {}

    def find(self) -> list[ResultColumn]:
        """Columns under dates; or else those of series; or else the one of points."""
        free = [index for index, key in enumerate(self._table.keys) if key in ("", "points")]
        if self.has_dates_in_rows and (undated := self._undated(free)):
            return undated
        dated = [] if "date" in self._table.keys else list(self._under_dates(free))
        if dated and not self._is_date_of_title(dated, free):
            return self._numbered(self._without_sums(_without_evening_totals(dated)))
        return self._undated(free)

    def assigned(self) -> list[ResultColumn]:
        """Just those that a person has marked as points."""
        keys = self._table.keys
        chosen = [index for index, key in enumerate(keys) if key == "points"]
        free = [index for index, key in enumerate(keys) if key in ("", "points")]
        dated = {each.index: each for each in self._under_dates(free, any_label=True)}
        under = [dated[index] for index in chosen if index in dated]
        if self.has_dates_in_rows or not under or self._is_date_of_title(under, chosen):
            return self._in_turn(chosen)
        if missing := [index for index in chosen if index not in dated]:
            raise UnreadableError(
                "Column %(number)s has no date above it. Add one, or leave the column out.",
                number=missing[0] + 1,
            )
        return self._numbered(under)

    @cached_property
    def has_dates_in_rows(self) -> bool:
        """In a column, or each on a line of its own above its evening's rows."""
        lines = self._table.lines[:-1]
        return "date" in self._table.keys or any(
            lone_date(line) and line not in self._heading_lines for line in lines
        )

    @cached_property
    def _heading_lines(self) -> list[Line]:
        """Dates and series often take a line each, above or below the one that says "Name"."""
        table = self._table
        keyed = [index for index, key in enumerate(table.keys) if key not in ("", "points")]
        below = [line for line in table.lines[:1] if not any(map(line.cell, keyed))]
        has_results = any(RESULT.fullmatch(cell) for line in below for cell in line.cells)
        return [*table.lines_above[-3:], *([] if has_results else below)]

    @cached_property
    def _sample(self) -> list[tuple[str, Line]]:
        """The first rows that name someone, with that name."""
        keys = self._table.keys
        columns = [at for at, key in enumerate(keys) if key in {*SURNAME_KEYS, "first_name"}]
        named = ((" ".join(map(line.cell, columns)).strip(), line) for line in self._table.lines)
        people = ((name.casefold(), line) for name, line in named if name and not is_label(name))
        return list(islice(people, ROWS_SAMPLED))

    def _figures(self, index: int) -> Figures:
        if index not in self._figures_by_column:
            self._figures_by_column[index] = [figure(line.cell(index)) for __, line in self._sample]
        return self._figures_by_column[index]

    def _note(self, index: int, reason: str) -> None:
        self.notes.append(self._table.note_on_column(index, reason))

    def _note_sum(self, index: int) -> None:
        self._note(index, _("It is the sum of other results, and is left out."))

    def _undated(self, free: list[int]) -> list[ResultColumn]:
        headings = {index: heading(self._table.headings[index]) for index in free}
        if of_series := [index for index in free if headings[index].series_number]:
            return self._in_turn(of_series)
        of_points = [
            [index for index in free if headings[index].words == word] for word in POINT_WORDS
        ]
        marked = [index for index in free if self._table.keys[index]]
        candidates = [marked, *(each for each in of_points if each != marked)]
        filled = [each for each in candidates if any(map(self._table.example, each))]
        chosen, *others = filled or [marked]
        for other in others:
            if len(chosen) == 1 and self._adds_up(chosen[0], other):
                self._note_sum(chosen[0])
                chosen = other
        return self._in_turn(chosen)

    def _adds_up(self, index: int, others: list[int]) -> bool:
        """Across its row, or down a player's rows: all of them, or those of one evening."""
        total = self._figures(index)
        by_row = zip(*map(self._figures, others), strict=True)
        points = [sum(filter(None, row)) for row in by_row]
        keys, day, evenings = self._table.keys, "", []
        for name, line in self._sample:
            day = ("date" in keys and line.cell(keys.index("date"))) or day
            evenings.append((name, day))
        players = [name for name, _day in evenings]
        groupings = (players, evenings, range(len(players)))
        return any(is_running_total(total, points, groups) for groups in groupings)

    def _in_turn(self, indexes: list[int]) -> list[ResultColumn]:
        numbers = [heading(self._table.headings[index]).series_number for index in indexes]
        if len(indexes) > 1 and not self.has_dates_in_rows:
            numbers = [number or turn for turn, number in enumerate(numbers, start=1)]
        return [ResultColumn(index, None, n) for index, n in zip(indexes, numbers, strict=True)]

    def _under_dates(self, free: list[int], *, any_label: bool = False) -> Iterator[_Dated]:
        """A merged date runs on over empty cells. The line with the most dates is no title."""
        lines = self._heading_lines
        grid = {index: [heading(line.cell(index)) for line in lines] for index in free}
        counts = [sum(cells[at].is_date for cells in grid.values()) for at in range(len(lines))]
        main = max(reversed(range(len(lines))), key=counts.__getitem__, default=0)
        typed, date_line = "", 0
        for index, cells in grid.items():
            dated = [
                at
                for at, cell in enumerate(cells)
                if (cell.date if any_label else cell.is_date)
                and (at == main or any_label or not lines[main].cell(index))
            ]
            if dated:
                date_line = main if main in dated else dated[-1]
                typed = cells[date_line].date
            elif not typed or lines[date_line].cell(index):
                typed = ""
                continue
            labels = [cell for cell in cells[date_line:] if cell.words]
            if any_label or all(label.fits_results for label in labels):
                says_total = any(cell.says_total for cell in cells)
                yield _Dated(index, typed, bool(dated), labels, says_total)

    def _is_date_of_title(self, dated: list[_Dated], free: list[int]) -> bool:
        """The only date, if results begin to the left of it."""
        before = [heading(self._table.headings[at]) for at in free if at < dated[0].index]
        return sum(each.has_own_date for each in dated) == 1 and any(
            each.words and each.fits_results and not each.says_points for each in before
        )

    def _without_sums(self, dated: list[_Dated]) -> list[_Dated]:
        kept: list[_Dated] = []
        plain = [each for each in dated if not (each.says_total or each.is_unheaded)]
        for column in dated:
            figures = self._figures(column.index)
            before = [self._figures(each.index) for each in kept]
            is_suspect = column.says_total or column.is_unheaded
            if column.series_number:
                kept.append(column)
            elif is_sum(figures, reversed(before), is_suspect=is_suspect):
                self._note_sum(column.index)
            elif column.is_unheaded:
                if is_other_figure(figures, before):
                    self._note(column.index, _("It looks like a rank or a total, and is left out."))
                elif any(figures):
                    kept.append(column)
            elif column.says_total and plain and not self._stands_alone(column, dated):
                self._note(column.index, _("Its heading speaks of a total, so it is left out."))
            else:
                kept.append(column)
        return kept

    def _stands_alone(self, column: _Dated, dated: list[_Dated]) -> bool:
        """A figure for someone who has no other cannot be a total."""
        others = [self._figures(each.index) for each in dated if each is not column]
        return any(
            value and not any(other[at] for other in others)
            for at, value in enumerate(self._figures(column.index))
        )

    def _numbered(self, dated: Sequence[_Dated]) -> list[ResultColumn]:
        turns: Counter[date] = Counter()
        columns = []
        for column in dated:
            turns[day := season_date(column.date, self._season)] += 1
            number = column.series_number or turns[day]
            columns.append(ResultColumn(column.index, day, number))
            if column.is_unheaded:
                reason = _(
                    "It has no date of its own, and counts as series %(number)s of %(date)s."
                )
                self._note(column.index, reason % {"number": number, "date": shown(day)})
        return columns


def _without_evening_totals(dated: list[_Dated]) -> list[_Dated]:
    """Under one date, "Summe" beside series, or "Gesamt" beside "Punkte", would count twice."""
    evenings = defaultdict(list)
    for column in dated:
        if not column.is_unheaded:
            evenings[column.date].append(column)

    def kind(column: _Dated) -> tuple[bool, str]:
        is_series = column.series_number and not column.says_total
        return column.says_total, "" if is_series else column.point_word

    wanted = {
        day: min(map(kind, columns), key=lambda each: (each[0], bool(each[1])))
        for day, columns in evenings.items()
    }
    return [each for each in dated if each.is_unheaded or kind(each) == wanted[each.date]]
