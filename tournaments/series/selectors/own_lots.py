"""A series for which the club draws its own lots, so that its lists say who sat where."""

from tournaments.models import Entrant, Series
from tournaments.series.selectors.seating import unseated_entrants
from tournaments.series.selectors.seating_methods import seating_method


def unlisted_entrants(series: Series) -> list[Entrant]:
    """Those whose list is still to come. In Jass and Watten, too few for a table have a bye."""
    if not series.is_seated_by_lists:
        return []
    left, method = unseated_entrants(series), seating_method(series.tournament)
    return [] if method.has_byes and len(left) < method.fewest(series.tournament) else left
