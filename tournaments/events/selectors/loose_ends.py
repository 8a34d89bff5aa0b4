"""What the desk must name before it calls anything complete."""

from support.models import Restore
from tournaments.events.selectors.desk import Day
from tournaments.lists.selectors.gaps import Gap, gaps_in
from tournaments.lists.selectors.waiting_games import WaitingGame, waiting_games
from tournaments.models import Series, Table


def short_lists(day: Day) -> list[tuple[Series, list[Table]]]:
    """Those that have ended with games left to play: with their series, or on their own."""
    short = [
        (
            overview.series,
            [table for table in overview.irregular if _is_short(overview.series, table)],
        )
        for overview in day.series
    ]
    return [(series, tables) for series, tables in short if tables]


def games_waiting(day: Day) -> list[tuple[Series, Table, list[WaitingGame]]]:
    return [
        (overview.series, table, games)
        for overview in day.series
        for table in overview.in_conflict
        if (games := waiting_games(table.score_list))
    ]


def possible_gaps(day: Day, restore: Restore | None) -> list[Gap]:
    tables = (table for overview in day.running for table in overview.tables)
    return gaps_in((table.score_list for table in tables), restore)


def _is_short(series: Series, table: Table) -> bool:
    if table.score_list.is_complete:
        return table.score_list.closed_after is not None
    return series.state == Series.State.FINISHED
