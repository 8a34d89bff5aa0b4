"""The ties that matter at the prize-giving."""

from typing import NamedTuple

from skatcore.competition.ranking import PODIUM
from tournaments.money.selectors.cash import CashSheet
from tournaments.side_rankings.selectors.lots import Tie, ties_in
from tournaments.standings.selectors.standings import StandingsTable, fresh_standings


class Ties(NamedTuple):
    table: StandingsTable
    that_matter: list[Tie]
    other_open: int  # which a lot for that table would part too


def ties_that_matter(sheet: CashSheet) -> list[Ties]:
    """Those that decide a prize, or a place on the podium."""
    overall = sheet.standings
    scopes = {pool.scope for pool in sheet.pools}
    numbers = [str(number) for number in overall.series_numbers if str(number) in scopes]
    tables = [overall, *(fresh_standings(overall.tournament, number) for number in numbers)]
    return [_sorted_out(sheet, table) for table in tables]


def _sorted_out(sheet: CashSheet, table: StandingsTable) -> Ties:
    pools = [pool for pool in sheet.pools if pool.scope == table.scope]
    that_matter, other_open = [], 0
    for tie in ties_in(table):
        tied = {row.entrant.pk for row in tie.rows}
        if (table.is_overall and tie.rank <= PODIUM) or any(pool.hangs_on(tied) for pool in pools):
            that_matter.append(tie)
        elif not tie.is_drawn:
            other_open += 1
    return Ties(table, that_matter, other_open)
