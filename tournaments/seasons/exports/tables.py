"""A season's table as reports, for paper or a workbook."""

from collections.abc import Callable
from typing import NamedTuple

from django.utils.translation import gettext as _

from support.pdf import Aside
from support.report import Averaged, Bracketed, BracketedAverage, Column, Report, Value, shown
from tournaments.seasons.selectors.seasons import Result, Row, SeasonTable


class _Filled(NamedTuple):
    column: Column
    value: Callable[[Row], Value]


def season_reports(table: SeasonTable, *, public: bool) -> dict[str, Report]:
    """The table for the notice board, and every single result. By the name of their tab."""
    names = [
        _Filled(Column(_("Rank")), lambda row: row.place.rank),
        _Filled(Column(_("Name")), lambda row: row.shown_name(public=public)),
    ]
    if table.shows_clubs:
        names.append(_Filled(Aside(_("Club")), lambda row: row.place.club_name))
    divisions = [
        _Filled(Column(_("Division")), lambda row: row.place.division),
        _Filled(Column(_("Rank there")), lambda row: row.division_rank),
    ]
    score = _Filled(Column(table.score_heading, bold=True, width=8), lambda row: row.score)
    optional = [
        (True, _Filled(Column(table.units_heading), lambda row: row.played)),
        (
            table.shows_averages,
            _Filled(Column(_("With Ø")), lambda row: len(row.results) - row.played),
        ),
        (table.shows_dropped, _Filled(Column(_("Dropped")), lambda row: len(row.dropped))),
        (table.shows_zeros, _Filled(Column(_("Zeros")), lambda row: row.place.zeros)),
        (
            table.shows_points,
            _Filled(Column(_("Counted points")), lambda row: row.place.counted_points),
        ),
        (table.shows_deductions, _Filled(Column(_("Deduction")), lambda row: row.place.deduction)),
    ]
    counts = [filled for is_shown, filled in optional if is_shown]
    results = [
        _Filled(Column(unit.label), _points_at(index)) for index, unit in enumerate(table.units)
    ]
    legend = _("Dropped results stand in brackets.") if table.shows_dropped else ""
    if table.shows_averages:
        legend = f"{legend} {_('Ø marks the day’s average for a missed series.')}".strip()
    counts = [*divisions, *counts] if table.shows_divisions else counts
    reports = {_("Season table"): _report(table, [*names, *counts, score], table.summary)}
    if results:
        reports[_("Single results")] = _report(table, [*names, *results, score], legend)
    return reports


def _points_at(index: int) -> Callable[[Row], Value]:
    def points(row: Row) -> Value:
        result: Result | None = row.cells[index]
        if result and result.is_average:
            return (Averaged if result.counted else BracketedAverage)(result.points)
        return result and (result.points if result.counted else Bracketed(result.points))

    return points


def _report(table: SeasonTable, columns: list[_Filled], note: str) -> Report:
    rows: list[list[Value]] = []
    empty: list[Value] = [None] * len(columns)
    for part in table.parts:
        if part.title:
            rows += [empty] if rows else []
            rows.append([None, f"{part.title}:", *empty[2:]])
        rows += ([filled.value(row) for filled in columns] for row in part.rows)
    season = table.season
    state = _("Final table") if season.closed_at else ""
    if table.units and not state:
        state = _("As of %(date)s") % {"date": shown(table.units[-1].date)}
    subtitle = " · ".join(filter(None, [season.club.name, state]))
    headings = [filled.column for filled in columns]
    return Report(season.name, subtitle, headings, rows, key_columns=2, note=note)
