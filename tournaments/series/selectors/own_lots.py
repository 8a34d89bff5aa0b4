"""A series for which the club draws its own lots, so that its lists say who sat where."""

from tournaments.models import Entrant, Series, Tournament
from tournaments.models.score_list import MOST_SEATS
from tournaments.series.selectors.seating import unseated_entrants
from tournaments.series.selectors.seating_methods import seating_method


def possible_sizes(tournament: Tournament) -> range:
    """Entrants at one table. Byes exist where tables have one size only."""
    method = seating_method(tournament)
    fewest = method.fewest(tournament)
    return range(fewest, (fewest if method.has_byes else MOST_SEATS) + 1)


def unlisted_entrants(series: Series) -> list[Entrant]:
    """Those whose list is still to come."""
    return unseated_entrants(series) if series.is_seated_by_lists and not left_over(series) else []


def left_over(series: Series) -> list[Entrant]:
    """In Jass and Watten: too few for another table, so they get a bye when the series ends."""
    if not series.is_seated_by_lists or series.byes.exists():
        return []
    method, left = seating_method(series.tournament), unseated_entrants(series)
    return left if method.has_byes and len(left) < method.fewest(series.tournament) else []
