"""What the projector shows."""

from dataclasses import dataclass

from tournaments.entrants.selectors.entrants import present_entrants
from tournaments.hall.selectors.hall import posted_series, seats_by_name
from tournaments.models import Entrant, Occupant, Series, SideRanking, Tournament
from tournaments.series.selectors.own_lots import unlisted_entrants
from tournaments.side_rankings.selectors.side_rankings import SideRow, side_rows
from tournaments.standings.selectors.standings import Row, StandingsTable, stored_standings


@dataclass(frozen=True)
class Slides:
    tournament: Tournament
    arrivals: list[Entrant]  # only until the first draw
    posted: Series | None
    seats: list[Occupant]  # of the posted series
    running: Series | None
    open_tables: list[int]  # of the running series: those that are still playing
    unlisted: int  # where the club draws its own lots: players whose list is still to come
    standings: list[Row]  # empty before the first result, and while they are hidden
    parts: list[StandingsTable]  # the same, by division
    side_rankings: list[tuple[SideRanking, list[SideRow]]]  # likewise


def slides_of(tournament: Tournament) -> Slides:
    posted = None if tournament.finished_at else posted_series(tournament)
    running = tournament.series.filter(state=Series.State.RUNNING).last()
    tables = running.tables.select_related("score_list") if running else []
    table = _standings(tournament)
    return Slides(
        tournament,
        arrivals=[] if tournament.series.exists() else _arrivals(tournament),
        posted=posted,
        seats=list(seats_by_name(posted)) if posted else [],
        running=running,
        open_tables=[table.number for table in tables if not table.score_list.is_complete],
        unlisted=len(unlisted_entrants(running)) if running else 0,
        standings=table.rows if table else [],
        parts=table.parts if table else [],
        side_rankings=_side_rankings(table) if table else [],
    )


def _arrivals(tournament: Tournament) -> list[Entrant]:
    present = present_entrants(tournament.pk).select_related("person", "partner")
    return list(present.order_by("person__sort_name", "pk"))


def _standings(tournament: Tournament) -> StandingsTable | None:
    """Hidden ones stay off the projector even when the desk's own account has opened it."""
    if tournament.hide_standings:
        return None
    table = stored_standings(tournament)
    return table if table.has_results else None


def _side_rankings(overall: StandingsTable) -> list[tuple[SideRanking, list[SideRow]]]:
    rankings = overall.tournament.side_rankings.all()
    return [(ranking, rows) for ranking in rankings if (rows := side_rows(ranking, overall))]
