"""Equal results, and the lot that parts them."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from clubs.access import visitor_of
from support.api import Body
from support.routes import Route
from tournaments.events.access.tournaments import desk_tournament, standings_tournament
from tournaments.models import Tournament
from tournaments.side_rankings.selectors.lots import ties_in
from tournaments.side_rankings.services.lots import lots_draw
from tournaments.standings.api.standings import StandingsQuery, scope_of
from tournaments.standings.selectors.standings import fresh_standings


class TiedBody(Body):
    rank = serializers.IntegerField(source="place.rank")
    entrant = serializers.IntegerField(source="place.entrant")
    name = serializers.CharField()
    lot = serializers.IntegerField(source="entrant.lot", allow_null=True)


class TieBody(Body):
    drawn = serializers.BooleanField(source="is_drawn")
    rows = TiedBody(many=True)


class TiesBody(Body):
    ties = TieBody(many=True)


def _ties(tournament: Tournament, scope: str) -> Response:
    return Response(TiesBody({"ties": ties_in(fresh_standings(tournament, scope))}).data)


class Ties(Route):
    permission_classes = [AllowAny]  # as for the standings

    @extend_schema(parameters=[StandingsQuery], responses=TiesBody)
    def get(self, request: Request, tournament_id: int) -> Response:
        """Results that only a lot can part. None while a list is being played."""
        return _ties(standings_tournament(visitor_of(request), tournament_id), scope_of(request))


class Lots(Route):
    @extend_schema(parameters=[StandingsQuery], request=None, responses=TiesBody)
    def post(self, request: Request, tournament_id: int) -> Response:
        """Draw the lot for every shared rank. The lower number goes first, and it stays."""
        tournament, scope = desk_tournament(visitor_of(request), tournament_id), scope_of(request)
        lots_draw(tournament=tournament, scope=scope)
        return _ties(tournament, scope)
