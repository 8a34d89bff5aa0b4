"""Who may run the tables of a series, and see the comparison of a duplicate one."""

from django.http import Http404
from django.shortcuts import get_object_or_404

from clubs.access import Visitor
from tournaments.events.access.tournaments import desk_series, standings_tournament
from tournaments.models import Series, Table
from tournaments.series.selectors.duplicate import ComparedDeal, Comparison


def desk_table(visitor: Visitor, series_id: int, number: int) -> Table:
    return get_object_or_404(desk_series(visitor, series_id).tables, number=number)


def compared_series(visitor: Visitor, series_id: int) -> Series:
    """A duplicate series' comparison is open to those who see the standings."""
    series = get_object_or_404(Series, pk=series_id, duplicate=True)
    series.tournament = standings_tournament(visitor, series.tournament_id)
    return series


def released_deal(comparison: Comparison, number: int) -> ComparedDeal:
    for deal in comparison.deals:
        if deal.number == number:
            return deal
    raise Http404
