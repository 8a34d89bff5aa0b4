from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from clubs.access import visitor_of
from clubs.models import Role
from support.api import Body
from support.bounds import bounds_of
from support.routes import Line, Route
from tournaments.divisions import services
from tournaments.divisions.access import desk_division
from tournaments.events.access.tournaments import desk_tournament, tournament_for
from tournaments.models import Division


class DivisionBody(Body):
    id = serializers.IntegerField(read_only=True)
    name = Line(**bounds_of(Division, "name"))
    order = serializers.IntegerField(
        required=False, help_text="Its position in the hall.", **bounds_of(Division, "order")
    )
    planned_series = serializers.IntegerField(
        required=False,
        allow_null=True,
        help_text="It plays the first so many. Null: all.",
        **bounds_of(Division, "planned_series"),
    )
    shares_tables = serializers.BooleanField(
        required=False, help_text="All that do are drawn together, and rank apart."
    )


class Divisions(Route):
    @extend_schema(responses=DivisionBody(many=True))
    def get(self, request: Request, tournament_id: int) -> Response:
        tournament = tournament_for(visitor_of(request), tournament_id, Role.MEMBER)
        return self.page(DivisionBody, tournament.divisions.all())

    @extend_schema(request=DivisionBody, responses={201: DivisionBody})
    def post(self, request: Request, tournament_id: int) -> Response:
        tournament = desk_tournament(visitor_of(request), tournament_id)
        division = services.division_create(tournament=tournament, **DivisionBody.read(request))
        return Response(DivisionBody(division).data, 201)


class OneDivision(Route):
    @extend_schema(request=DivisionBody, responses=DivisionBody)
    def patch(self, request: Request, division_id: int) -> Response:
        division = desk_division(visitor_of(request), division_id)
        services.division_update(division=division, **DivisionBody.read(request, partial=True))
        return Response(DivisionBody(division).data)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, division_id: int) -> Response:
        """Only until it has played. Its entrants stay, in no division."""
        services.division_delete(division=desk_division(visitor_of(request), division_id))
        return Response(status=204)
