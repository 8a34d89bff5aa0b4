"""Whose results each row holds, and of which date and series."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

from clubs.importing.plan import Plan, Step
from clubs.importing.rows import has_first_names, steps_of
from skatcore.matching import club_key
from skatcore.matching.names import read_name
from support.reading import Row, Table
from support.reading.table import naming_row
from tournaments.seasons.importing.cells import figure
from tournaments.seasons.importing.headings import heading, lone_date
from tournaments.seasons.importing.hosts import division_headed, division_spelled_out
from tournaments.seasons.importing.sums import Statistics


class Player(NamedTuple):
    first_name: str
    last_name: str
    number: str  # a member's, or in a ranking list that of the pass
    club_name: str = ""
    has_namesake: bool = False  # in the sheet, of another club
    division: str = ""

    @property
    def name(self) -> str:
        return f"{self.first_name} {self.last_name}".strip()

    @property
    def label(self) -> str:
        details = [self.number, *([self.club_name, self.division] if self.has_namesake else [])]
        return f"{self.name} ({', '.join(filter(None, details))})" if any(details) else self.name


@dataclass
class Entry:
    row: Row
    step: Step
    date: str = ""  # as typed, here or above
    series: str = ""
    division: str = ""
    is_summary: bool = False  # its figures were worked out from those of other rows

    @property
    def player(self) -> Player | None:
        if self.is_summary or not self.step.details:
            return None
        said = defaultdict(str, self.step.details)
        number = said["pass_number"] or said["member_number"]
        names = said["first_name"], said["last_name"]
        return Player(*names, number, said["club_name"], division=self.division)


def players_of(entries: Iterable[Entry]) -> dict[Player, Player]:
    """For each spelling in the sheet, the one that stands for its player."""
    days = defaultdict(set)
    for entry in entries:
        if player := entry.player:
            days[player].add(entry.date)
    by_name: dict[tuple[str, ...], dict[str, list[Player]]] = defaultdict(lambda: defaultdict(list))
    for player in days:
        name, club = read_name(player.name), club_key(player.club_name)
        by_name[name.key, name.suffix, player.number][club].append(player)
    players: dict[Player, Player] = {}
    for by_club in by_name.values():
        if len(by_club) == 2 and "" in by_club:
            one, other = ({day for p in each for day in days[p]} for each in by_club.values())
            if one.isdisjoint(other):  # the club is written on some evenings only
                by_club[max(by_club)].extend(by_club.pop(""))
        for spellings in by_club.values():
            first = spellings[0]._replace(has_namesake=len(by_club) > 1)
            players |= dict.fromkeys(spellings, first)
    return players


def entries_of(
    table: Table, columns: Sequence[int], *, has_dates: bool, people: Collection[int] = ()
) -> list[Entry]:
    """`has_dates` says that the rows carry them, and `people` is as for `steps_of`."""
    steps = steps_of(table, people=people)
    Plan(steps).require_no_faults()
    entries = [Entry(row, step) for row, step in zip(table.rows, steps, strict=True)]
    for entry in entries:
        with naming_row(entry.row.number):
            _read_date_and_series(entry, has_dates=has_dates)
    _read_divisions(table, entries)
    if has_dates:
        above = next(filter(None, map(lone_date, reversed(table.lines_above))), "")
        dates = _run_on([entry.date for entry in entries], "" if "date" in table.keys else above)
        for entry, typed in zip(entries, dates, strict=True):
            entry.date = typed
    names_tell = has_first_names(steps)
    for _date, same_day in groupby(entries, key=lambda entry: entry.date):
        evening = list(same_day)
        for entry, typed in zip(evening, _series_run_on(evening), strict=True):
            entry.series = typed
        # A summary stands below its rows, or else above them.
        for ordered in (evening, evening[::-1]):
            _mark_summaries(ordered, columns, names_tell=names_tell, people=people)
    return entries


def _read_divisions(table: Table, entries: list[Entry]) -> None:
    """From its column, or else from a line such as "Damen" above, or from the sheet's name."""
    above = [table.sheet, *(line.text for line in table.lines_above)]
    division = next(filter(None, map(division_headed, reversed(above))), "")
    for entry in entries:
        if not entry.step.details:
            division = division_headed(entry.row.line.text) or division
        entry.division = division_spelled_out(entry.row["division"]) or division


def _read_date_and_series(entry: Entry, *, has_dates: bool) -> None:
    row = entry.row
    if lone_date(row.line):
        entry.step.details = {}
    if entry.step.details:
        found = heading(row["date"])
        entry.date, entry.series = found.date if found.is_date else row["date"], row["series"]
        entry.is_summary = heading(entry.series).says_total
    elif has_dates:
        entry.date = lone_date(row.line)
        found = heading(next(map(row.line.cell, row.columns.get("date", ())), ""))
        entry.date = entry.date or (found.date if found.is_date else "")


def _run_on(texts: list[str], above: str = "") -> Iterable[str]:
    """An empty cell means the same as above, unless the sheet repeats itself on other rows."""
    if any(one and one == other for one, other in pairwise(texts)):
        return texts
    return list(accumulate(texts, lambda before, text: text or before, initial=above))[1:]


def _series_run_on(evening: list[Entry]) -> Iterable[str]:
    texts = [entry.series for entry in evening]
    begins_with_one = next((entry.series for entry in evening if entry.player), "")
    return _run_on(texts) if begins_with_one else texts


def _mark_summaries(
    entries: list[Entry], columns: Sequence[int], *, names_tell: bool, people: Collection[int]
) -> None:
    """Rows with the sum, average, best, worst or number of the results before them.

    Chance can do that too. So one figure is enough only at the end, and without a proper name.
    """
    is_named = [
        "first_name" in entry.step.details if names_tell else bool(entry.step.details)
        for entry in entries
    ]
    last_named = max((at for at, named in enumerate(is_named) if named), default=-1)
    statistics = Statistics(len(columns))
    for at, entry in enumerate(entries):
        figures = [figure(entry.row.line.cell(column)) for column in columns]
        proofs = statistics.proofs(figures, least_rows=3 if is_named[at] else 2)
        if proofs > (at <= last_named) and entry.row.number not in people:
            entry.is_summary = True
        if entry.player:
            statistics.add(figures)
