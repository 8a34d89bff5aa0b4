from skatcore.errors import IllegalError
from tournaments import hooks
from tournaments.models import Season, Series
from tournaments.seasons.selectors.seasons import season_order
from tournaments.seasons.services.season_tables import seasons_outdate


def _by_season(series: Series) -> dict[int, tuple[int, int]]:
    if (order := season_order(series)) is None:
        raise IllegalError(
            "No season has begun by this date. Choose another seating.", field="seating"
        )
    return order


def _outdate_its_seasons(tournament_id: int) -> None:
    seasons_outdate(seasons=Season.objects.filter(club__tournaments=tournament_id))


hooks.SEATING_ORDERS[Series.Seating.SEASON] = _by_season
hooks.ON_RANKING.append(_outdate_its_seasons)
