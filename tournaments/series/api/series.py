from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from clubs.access import visitor_of
from clubs.models import Role
from support.api import Body
from support.bounds import Bounds
from support.routes import Id, Route
from tournaments.events.access.tournaments import desk_series, desk_tournament, tournament_for
from tournaments.models import Series
from tournaments.series.api.bodies import DrawBody, NewSeriesBody, SeatedSeriesBody, SeriesBody
from tournaments.series.services.seating import seats_swap
from tournaments.series.services.series import (
    series_create,
    series_discard,
    series_finish,
    series_redraw,
    series_reopen,
    series_start,
)

TWO = Bounds(min_length=2, max_length=2)


class SwapBody(Body):
    entrants = serializers.ListField(child=Id(), **TWO)


class FinishBody(Body):
    despite_missing = serializers.BooleanField(default=False, help_text="Even with games missing.")


class TableLinkBody(Body):
    table = serializers.IntegerField(source="pk")
    number = serializers.IntegerField()
    code = serializers.CharField()
    token = serializers.CharField(source="score_list.token")


class TournamentSeries(Route):
    @extend_schema(responses=SeriesBody(many=True))
    def get(self, request: Request, tournament_id: int) -> Response:
        tournament = tournament_for(visitor_of(request), tournament_id, Role.MEMBER)
        return self.page(SeriesBody, tournament.series.all())

    @extend_schema(request=NewSeriesBody, responses={201: SeatedSeriesBody})
    def post(self, request: Request, tournament_id: int) -> Response:
        """Draw the next series. It is a draft until it is started."""
        tournament = desk_tournament(visitor_of(request), tournament_id)
        series = series_create(tournament=tournament, **NewSeriesBody.read(request))
        return Response(SeatedSeriesBody(series).data, 201)


class OneSeries(Route):
    @extend_schema(responses=SeatedSeriesBody)
    def get(self, request: Request, series_id: int) -> Response:
        series = get_object_or_404(Series, pk=series_id)
        tournament_for(visitor_of(request), series.tournament_id, Role.MEMBER)
        return Response(SeatedSeriesBody(series).data)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, series_id: int) -> Response:
        """Discard a draft."""
        series_discard(series=desk_series(visitor_of(request), series_id))
        return Response(status=204)


class TableLinks(Route):
    @extend_schema(responses=TableLinkBody(many=True))
    def get(self, request: Request, series_id: int) -> Response:
        """For organizers: the secrets with which each table keeps its list."""
        series = desk_series(visitor_of(request), series_id)
        return self.page(TableLinkBody, series.tables.select_related("score_list"))


class Redraw(Route):
    @extend_schema(request=DrawBody, responses=SeatedSeriesBody)
    def post(self, request: Request, series_id: int) -> Response:
        """Seat a draft anew, with other settings if you wish."""
        series = desk_series(visitor_of(request), series_id)
        series_redraw(series=series, **DrawBody.read(request, partial=True))
        return Response(SeatedSeriesBody(series).data)


class Swap(Route):
    @extend_schema(request=SwapBody, responses=SeatedSeriesBody)
    def post(self, request: Request, series_id: int) -> Response:
        """Two entrants of a draft change places."""
        series = desk_series(visitor_of(request), series_id)
        seats_swap(series=series, entrant_ids=SwapBody.read(request)["entrants"])
        return Response(SeatedSeriesBody(series).data)


class Start(Route):
    @extend_schema(request=None, responses=SeatedSeriesBody)
    def post(self, request: Request, series_id: int) -> Response:
        """Also finishes an earlier series whose lists are complete."""
        series = desk_series(visitor_of(request), series_id)
        series_start(series=series, as_drawn=True)  # the answer names the `due_seating`
        return Response(SeatedSeriesBody(series).data)


class Finish(Route):
    @extend_schema(request=FinishBody, responses=SeatedSeriesBody)
    def post(self, request: Request, series_id: int) -> Response:
        series = desk_series(visitor_of(request), series_id)
        series_finish(series=series, **FinishBody.read(request))
        return Response(SeatedSeriesBody(series).data)


class Reopen(Route):
    @extend_schema(request=None, responses=SeatedSeriesBody)
    def post(self, request: Request, series_id: int) -> Response:
        series = desk_series(visitor_of(request), series_id)
        series_reopen(series=series)
        return Response(SeatedSeriesBody(series).data)
