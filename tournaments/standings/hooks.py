from tournaments import hooks
from tournaments.models import Series
from tournaments.standings.selectors.ranking import overall_ranking


def _by_standings(series: Series) -> dict[int, tuple[int]]:
    return {place.entrant: (place.rank,) for place in overall_ranking(series.tournament_id)}


hooks.SEATING_ORDERS[Series.Seating.STANDINGS] = _by_standings
