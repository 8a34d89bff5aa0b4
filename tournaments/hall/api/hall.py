"""The projector, each entrant's own page, and the links to both."""

from drf_spectacular.utils import extend_schema, extend_schema_serializer
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from clubs.access import visitor_of
from support.api import Body
from support.routes import Route
from tournaments.events.access.tournaments import desk_entrant, desk_tournament
from tournaments.hall.access import own_entrant, projected_tournament
from tournaments.hall.selectors.hall import own_path, projector_path
from tournaments.hall.selectors.own_day import own_day
from tournaments.hall.selectors.projector import slides_of
from tournaments.hall.services import entrant_link_renew, projector_link_renew
from tournaments.lists.api.known import KnownField
from tournaments.standings.api.standings import RowBody


class PlacedBody(Body):
    name = serializers.CharField()
    series = serializers.IntegerField(source="series.number")
    table = serializers.IntegerField(source="score_list.table.number")
    seat = serializers.IntegerField()


class WallClockBody(Body):
    series = serializers.IntegerField(source="number")
    minutes = serializers.IntegerField(allow_null=True, help_text="The time limit.")
    seconds = serializers.IntegerField(
        source="clock_seconds", help_text="Left if there is a limit, or else played."
    )


@extend_schema_serializer(component_name="WallBody")  # as released
class SlidesBody(Body):
    arrivals = serializers.ListField(child=serializers.CharField(), help_text="Until the draw.")
    seats = PlacedBody(many=True, help_text="By name, of the series that people are looking for.")
    clock = WallClockBody(source="running", allow_null=True)
    open_tables = serializers.ListField(child=serializers.IntegerField())
    standings = RowBody(many=True, help_text="Empty while they are hidden.")


class OwnListBody(PlacedBody):
    list = serializers.IntegerField(source="score_list_id")
    total = serializers.IntegerField(source="ranked_total")
    won = KnownField(source="known.won")
    lost = KnownField(source="known.lost")


class OwnDayBody(Body):
    status = serializers.CharField(source="entrant.status")
    seat = PlacedBody(allow_null=True, help_text="Where to be now.")
    lists = OwnListBody(source="seats", many=True)
    rank = serializers.IntegerField(source="place.rank", allow_null=True)
    total = serializers.IntegerField(source="place.total", allow_null=True)


class HallLinkBody(Body):
    path = serializers.CharField(help_text="Opening it gives a session the link's rights.")


class Projector(Route):
    permission_classes = [AllowAny]  # the projector's link is enough

    @extend_schema(responses=SlidesBody)
    def get(self, request: Request, tournament_id: int) -> Response:
        """What the projector shows."""
        tournament = projected_tournament(visitor_of(request), tournament_id)
        return Response(SlidesBody(slides_of(tournament)).data)


class ProjectorLink(Route):
    @extend_schema(responses=HallLinkBody)
    def get(self, request: Request, tournament_id: int) -> Response:
        tournament = desk_tournament(visitor_of(request), tournament_id)
        return Response({"path": projector_path(tournament)})

    @extend_schema(request=None, responses=HallLinkBody)
    def post(self, request: Request, tournament_id: int) -> Response:
        """Replace the link."""
        tournament = desk_tournament(visitor_of(request), tournament_id)
        projector_link_renew(tournament=tournament)
        return Response({"path": projector_path(tournament)})


class OwnDay(Route):
    permission_classes = [AllowAny]  # the entrant's link is enough

    @extend_schema(responses=OwnDayBody)
    def get(self, request: Request, entrant_id: int) -> Response:
        """What the entrant's own page shows."""
        return Response(OwnDayBody(own_day(own_entrant(visitor_of(request), entrant_id))).data)


class OwnLink(Route):
    @extend_schema(responses=HallLinkBody)
    def get(self, request: Request, entrant_id: int) -> Response:
        return Response({"path": own_path(desk_entrant(visitor_of(request), entrant_id))})

    @extend_schema(request=None, responses=HallLinkBody)
    def post(self, request: Request, entrant_id: int) -> Response:
        """Replace the link."""
        entrant = desk_entrant(visitor_of(request), entrant_id)
        entrant_link_renew(entrant=entrant)
        return Response({"path": own_path(entrant)})
