"""Running a series at the desk: drawing ahead, latecomers, the clock and the overview."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from clubs.access import visitor_of
from support.api import Body
from support.bounds import bounds_of
from support.routes import Route
from tournaments.events.access.tournaments import desk_series, desk_tournament
from tournaments.events.selectors.overview import SeriesOverview
from tournaments.models import Series
from tournaments.series.api.bodies import SeatedSeriesBody, SeriesBody
from tournaments.series.services.seat_changes import series_refit
from tournaments.series.services.series import (
    series_draw_ahead,
    series_set_clock,
)


class ClockBody(Body):
    minutes = serializers.IntegerField(allow_null=True, **bounds_of(Series, "minutes"))
    restart = serializers.BooleanField(default=False)


class Numbers(serializers.ListField):
    child = serializers.IntegerField()


class OverviewBody(Body):
    """Table numbers, and the ids of entrants who are present without a seat."""

    missing = Numbers()
    unsigned = Numbers()
    in_conflict = Numbers()
    slow = Numbers()
    calling = Numbers()
    unseated = Numbers()


class DrawAhead(Route):
    @extend_schema(request=None, responses={201: SeriesBody(many=True)})
    def post(self, request: Request, tournament_id: int) -> Response:
        """Draw all the planned series that remain, by lot."""
        drawn = series_draw_ahead(tournament=desk_tournament(visitor_of(request), tournament_id))
        return Response(SeriesBody(drawn, many=True).data, 201)


class Refit(Route):
    @extend_schema(request=None, responses=SeatedSeriesBody)
    def post(self, request: Request, series_id: int) -> Response:
        """Before the first hand: seat exactly those present, moving as few as possible.

        The caller vouches that the tables have not begun on paper.
        """
        series = desk_series(visitor_of(request), series_id)
        series_refit(series=series)
        return Response(SeatedSeriesBody(series).data)


class Clock(Route):
    @extend_schema(request=ClockBody, responses=SeriesBody)
    def put(self, request: Request, series_id: int) -> Response:
        series = desk_series(visitor_of(request), series_id)
        series_set_clock(series=series, **ClockBody.read(request))
        return Response(SeriesBody(series).data)


class Overview(Route):
    @extend_schema(responses=OverviewBody)
    def get(self, request: Request, series_id: int) -> Response:
        overview = SeriesOverview(desk_series(visitor_of(request), series_id))
        tables = {
            name: [table.number for table in getattr(overview, name)]
            for name in ("missing", "unsigned", "in_conflict", "slow", "calling")
        }
        tables["in_conflict"] = sorted(
            {*tables["in_conflict"], *(t.number for t in overview.disputed)}
        )
        return Response({**tables, "unseated": [entrant.pk for entrant in overview.unseated]})
