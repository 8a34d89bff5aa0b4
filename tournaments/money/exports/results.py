"""The final results: the standings with prizes, each side ranking, and the prize list."""

from dataclasses import replace

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from support.report import Column, Report, Row, Value
from tournaments.games import game_of
from tournaments.models import SideRanking
from tournaments.money.exports.cash import amount_if_any, prizes_report, subtitle
from tournaments.money.selectors.cash import CashSheet
from tournaments.side_rankings.selectors.lots import ties_in
from tournaments.side_rankings.selectors.side_rankings import side_rows
from tournaments.standings.exports.standings import by_division, standings_report
from tournaments.standings.selectors.standings import StandingsTable

PASS_WIDTH = 13  # or a workbook breaks the German heading inside the word


def results_reports(sheet: CashSheet, *, for_paper: bool = False) -> dict[str, Report]:
    standings = sheet.standings
    reports = by_division(
        standings,
        _("Results"),
        lambda part: results_report(replace(sheet, standings=part), for_paper=for_paper),
    )
    for ranking in standings.tournament.side_rankings.all():
        reports[str(ranking)] = (
            _team_report(ranking, standings)
            if ranking.has_teams
            else _category_report(ranking, standings, for_paper)
        )
    if sheet.pools:
        reports[_("Prizes")] = prizes_report(sheet)
    return reports


def results_report(sheet: CashSheet, *, for_paper: bool = False) -> Report:
    """Each player's prize is the sum of what they won in all rankings."""
    standings = sheet.standings
    report = standings_report(standings, for_paper=for_paper)
    drawn = [row.entrant for tie in ties_in(standings) if tie.is_drawn for row in tie.rows]
    by_heading: dict[str, dict[int, Value]] = {
        _("Lot"): {entrant.pk: entrant.lot for entrant in drawn},
        f"{_('Prize')} {sheet.plan.sign}": {
            row.entrant.pk: amount_if_any(row.prize) for row in sheet.rows
        },
    }
    widths: dict[str, int] = {}
    if not for_paper:  # there they stand in the prize list, which has room for them
        by_heading[_("Goods")] = {row.entrant.pk: ", ".join(row.goods) for row in sheet.rows}
        widths[passes := capfirst(_("pass number"))] = PASS_WIDTH
        by_heading[passes] = {
            row.entrant.pk: row.entrant.person.pass_number for row in standings.rows
        }
    added = {heading: values for heading, values in by_heading.items() if any(values.values())}
    division = [standings.division.name] if standings.division else []
    return replace(
        report,
        subtitle=subtitle(standings.tournament, " · ".join([_("Results"), *division])),
        columns=[*report.columns, *(Column(each, width=widths.get(each, 0)) for each in added)],
        rows=[
            [*cells, *(values.get(row.entrant.pk) for values in added.values())]
            for cells, row in zip(report.rows, standings.rows, strict=True)
        ],
    )


def _category_report(ranking: SideRanking, standings: StandingsTable, for_paper: bool) -> Report:
    """The overall table's rows of those who belong to it, with their ranks among each other."""
    ranks = {row.entrant_ids[0]: row.rank for row in side_rows(ranking, standings)}
    report = standings_report(standings, for_paper=for_paper)
    cells = {row.entrant.pk: own for row, own in zip(standings.rows, report.rows, strict=True)}
    return replace(
        report,
        subtitle=subtitle(standings.tournament, str(ranking)),
        rows=[[rank, *cells[entrant][1:]] for entrant, rank in ranks.items()],
        lines_after=(),
    )


def _team_report(ranking: SideRanking, standings: StandingsTable) -> Report:
    tournament = standings.tournament
    counts = [column for column in game_of(tournament).columns if column.field in ("won", "lost")]
    columns = [
        *map(Column, [_("Rank"), _("Name"), _("Players")]),
        *(Column(str(count.heading)) for count in counts),
        Column(_("Total"), bold=True),
    ]
    rows: list[Row] = [
        [
            row.rank,
            row.name,
            ", ".join(row.line_up),
            *(getattr(row, count.field) for count in counts),
            row.total,
        ]
        for row in side_rows(ranking, standings)
    ]
    return Report(tournament.name, subtitle(tournament, str(ranking)), columns, rows, key_columns=2)
