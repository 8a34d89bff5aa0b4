"""What the projector shows."""

from dataclasses import dataclass

from tournaments.entrants.selectors.entrants import present_entrants
from tournaments.hall.selectors.hall import posted_series, seats_by_name
from tournaments.models import Entrant, Occupant, Series, Tournament
from tournaments.series.selectors.own_lots import unlisted_entrants
from tournaments.standings.selectors.standings import Row, stored_standings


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


def slides_of(tournament: Tournament) -> Slides:
    posted = None if tournament.finished_at else posted_series(tournament)
    running = tournament.series.filter(state=Series.State.RUNNING).last()
    tables = running.tables.select_related("score_list") if running else []
    return Slides(
        tournament,
        arrivals=[] if tournament.series.exists() else _arrivals(tournament),
        posted=posted,
        seats=list(seats_by_name(posted)) if posted else [],
        running=running,
        open_tables=[table.number for table in tables if not table.score_list.is_complete],
        unlisted=len(unlisted_entrants(running)) if running else 0,
        standings=_standings(tournament),
    )


def _arrivals(tournament: Tournament) -> list[Entrant]:
    present = present_entrants(tournament.pk).select_related("person", "partner")
    return list(present.order_by("person__sort_name", "pk"))


def _standings(tournament: Tournament) -> list[Row]:
    """Hidden ones stay off the projector even when the desk's own account has opened it."""
    if tournament.hide_standings:
        return []
    table = stored_standings(tournament)
    return table.rows if table.has_results else []
