"""The league table and a match report as tables, for paper or a workbook."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from decimal import Decimal

from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, pgettext

from skatcore.competition.league import Move
from support.report import Column, Halves, Report, Row, Value
from tournaments.league.selectors.match_report import MatchReport
from tournaments.league.selectors.player_ranking import PlayerRow
from tournaments.league.selectors.results import LeagueTable
from tournaments.models import Deduction, League

POINTS_WIDTH = 15  # or a workbook breaks the German heading inside the word
LONGEST_NOTE = 400  # characters that stay legible under a table
MOVES = {
    Move.UP: gettext_lazy("promotion"),
    Move.DOWN: gettext_lazy("relegation"),
    Move.TIED: gettext_lazy("tie on the line"),
}


def points_writer(points: Iterable[Decimal | None]) -> Callable[[Decimal | None], Value]:
    """Whole numbers, unless there is a half among the match points."""
    if any(each % 1 for each in points if each is not None):
        return lambda each: None if each is None else Halves(each)
    return lambda each: None if each is None else int(each)


def table_report(table: LeagueTable) -> Report:
    write = points_writer(points for row in table.rows for points in row.by_day)
    deducts, marks = any(row.deducted for row in table.rows), any(row.move for row in table.rows)
    columns = [
        Column(_("Rank")),
        Column(pgettext("league", "Team")),
        *(Column(_("Match day %(day)s") % {"day": day}) for day in table.days),
        *[Column(_("Deducted"))] * deducts,
        Column(_("Series played")),
        Column(_("Playing points")),
        Column(_("Match points"), bold=True, width=POINTS_WIDTH),
        *[Column("")] * marks,
    ]
    rows: list[Row] = [
        [
            row.place.rank,
            row.team.name,
            *map(write, row.by_day),
            *[-row.deducted or None] * deducts,
            row.place.series_played,
            row.place.playing_points,
            write(row.place.match_points),
            *[str(MOVES[row.move]) if row.move else ""] * marks,
        ]
        for row in table.rows
    ]
    title, lines = table.league.name, table.lines_after
    return Report(title, _("League table"), columns, rows, key_columns=2, lines_after=lines)


def deductions_report(table: LeagueTable) -> Report:
    columns = [
        Column(pgettext("league", "Team")),
        Column(_("Date")),
        Column(_("Match points"), width=POINTS_WIDTH),
        Column(_("Playing points")),
        Column(_("Reason")),
    ]
    rows: list[Row] = [
        [d.team.name, d.made_on, -d.match_points or None, -d.playing_points or None, d.reason]
        for d in table.deductions
    ]
    return Report(table.league.name, _("Deductions"), columns, rows)


def deducted(deduction: Deduction) -> str:
    match, playing = deduction.match_points, deduction.playing_points
    words = {
        ngettext(
            "%(number)s match point deducted", "%(number)s match points deducted", match
        ): match,
        ngettext(
            "%(number)s playing point deducted", "%(number)s playing points deducted", playing
        ): playing,
    }
    return ", ".join(text % {"number": number} for text, number in words.items() if number)


def table_pages(table: LeagueTable) -> list[Report]:
    """Deductions stand under the table, unless there are too many to read there."""
    note = " · ".join(f"{each.team}: {deducted(each)} ({each.reason})" for each in table.deductions)
    if len(note) > LONGEST_NOTE:
        return list(table_tabs(table).values())
    return [replace(table_report(table), note=note)]


def table_tabs(table: LeagueTable) -> dict[str, Report]:
    reports = [table_report(table), *([deductions_report(table)] if table.deductions else [])]
    return {report.subtitle: report for report in reports}


def players_report(league: League, ranked: list[tuple[int, PlayerRow]]) -> Report:
    columns = [
        Column(_("Rank")),
        Column(_("Name")),
        Column(pgettext("league", "Team")),
        Column(_("Series played")),
        Column(_("won")),
        Column(_("lost")),
        Column(_("Average")),
        Column(_("Total"), bold=True),
    ]
    rows: list[Row] = [
        [rank, r.person.name, ", ".join(r.teams), r.series, r.won, r.lost, r.average, r.total]
        for rank, r in ranked
    ]
    return Report(league.name, _("Ranking of players"), columns, rows, key_columns=2)


def series_headings(report: MatchReport) -> list[str]:
    return [_("Series %(number)s") % {"number": each.number} for each in report.result.series]


def match_subtitle(report: MatchReport) -> str:
    day = report.match.date
    parts = [_("Match report"), str(report.match), date_format(day) if day else ""]
    return " · ".join(filter(None, [*parts, _("provisional") * report.result.is_in_play]))


def match_tabs(report: MatchReport) -> dict[str, Report]:
    tabs = {pgettext("league", "Teams"): _teams(report)}
    return tabs | ({_("Players"): _players(report)} if report.has_players else {})


def _teams(report: MatchReport) -> Report:
    write = points_writer(points for block in report.blocks for points in block.match_points)
    series = series_headings(report)
    columns = [
        Column(_("Rank")),
        Column(pgettext("league", "Team")),
        *(Column(heading, width=6) for heading in series),
        Column(_("Playing points"), bold=True),
        *(Column(f"{_('Match points')} {heading}", width=POINTS_WIDTH) for heading in series),
        Column(_("Match points"), bold=True, width=POINTS_WIDTH),
    ]
    rows: list[Row] = [
        [
            block.place.rank,
            block.team.name,
            *block.totals,
            block.total,
            *map(write, block.match_points),
            write(block.place.match_points),
        ]
        for block in report.blocks
    ]
    return Report(report.match.league.name, match_subtitle(report), columns, rows, key_columns=2)


def _players(report: MatchReport) -> Report:
    columns = [
        Column(pgettext("league", "Team")),
        Column(_("Name")),
        *(Column(heading, width=6) for heading in series_headings(report)),
        Column(_("won")),
        Column(_("lost")),
        Column(_("Total"), bold=True),
    ]
    rows: list[Row] = [
        [block.team.name, line.shown_name, *line.totals, line.won, line.lost, line.total]
        for block in report.blocks
        for line in block.players
    ]
    return Report(report.match.league.name, match_subtitle(report), columns, rows, key_columns=2)
