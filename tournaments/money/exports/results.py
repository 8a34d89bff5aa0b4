"""The final results: the standings with prizes, each side ranking, and the prize list."""

from dataclasses import replace

from django.utils.translation import gettext as _

from support.report import Column, Report, Row, Value
from tournaments.models import SideRanking
from tournaments.money.exports.cash import amount_if_any, prizes_report, subtitle
from tournaments.money.selectors.cash import CashSheet
from tournaments.side_rankings.selectors.lots import ties_in
from tournaments.side_rankings.selectors.side_rankings import side_rows
from tournaments.standings.exports.standings import standings_report
from tournaments.standings.selectors.standings import StandingsTable


def results_reports(sheet: CashSheet) -> dict[str, Report]:
    standings = sheet.standings
    reports = {_("Results"): results_report(sheet)}
    for ranking in standings.tournament.side_rankings.all():
        reports[str(ranking)] = _side_report(ranking, standings)
    if sheet.pools:
        reports[_("Prizes")] = prizes_report(sheet)
    return reports


def results_report(sheet: CashSheet) -> Report:
    """Each player's prize is the sum of what they won in all rankings."""
    standings = sheet.standings
    report = standings_report(standings)
    drawn = [row.entrant for tie in ties_in(standings) if tie.is_drawn for row in tie.rows]
    by_heading: dict[str, dict[int, Value]] = {
        _("Lot"): {entrant.pk: entrant.lot for entrant in drawn},
        f"{_('Prize')} {sheet.plan.sign}": {
            row.entrant.pk: amount_if_any(row.prize) for row in sheet.rows
        },
        _("Goods"): {row.entrant.pk: ", ".join(row.goods) for row in sheet.rows},
    }
    added = {heading: values for heading, values in by_heading.items() if any(values.values())}
    return replace(
        report,
        subtitle=subtitle(standings.tournament, _("Results")),
        columns=[*report.columns, *map(Column, added)],
        rows=[
            [*cells, *(values.get(row.entrant.pk) for values in added.values())]
            for cells, row in zip(report.rows, standings.rows, strict=True)
        ],
    )


def _side_report(ranking: SideRanking, standings: StandingsTable) -> Report:
    columns = [
        Column(_("Rank")),
        Column(_("Name")),
        *([Column(_("Players"))] if ranking.has_teams else []),
        Column(_("won")),
        Column(_("lost")),
        Column(_("Total"), bold=True),
    ]
    rows: list[Row] = []
    for row in side_rows(ranking, standings):
        players = ", ".join(row.line_up)
        rows.append(
            [row.rank, row.name, *[players] * ranking.has_teams, row.won, row.lost, row.total]
        )
    tournament = standings.tournament
    return Report(tournament.name, subtitle(tournament, str(ranking)), columns, rows, key_columns=2)
