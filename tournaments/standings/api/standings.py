from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from clubs.access import visitor_of
from support.api import Body, validated
from support.bounds import bounds_of
from support.routes import Line, Route
from tournaments.divisions.access import asked_division
from tournaments.events.access.tournaments import standings_tournament
from tournaments.lists.api.known import KnownField
from tournaments.models import Division, Series, Tournament
from tournaments.standings.selectors.ranking import OVERALL
from tournaments.standings.selectors.standings import stored_standings


class StandingsQuery(Body):
    series = serializers.IntegerField(
        required=False, help_text="Only this series, by number.", **bounds_of(Series, "number")
    )
    division = Line(
        required=False,
        allow_blank=True,
        help_text="Only this division, by name.",
        **bounds_of(Division, "name"),
    )


class RowBody(Body):
    rank = serializers.IntegerField(source="place.rank")
    entrant = serializers.IntegerField(source="place.entrant")
    name = serializers.CharField(source="entrant.name")
    club_name = serializers.CharField(source="entrant.club_name")
    division = serializers.CharField(allow_null=True, help_text="In which the rank counts.")
    total = serializers.IntegerField(source="place.total", help_text="By the scoring that ranks.")
    won = KnownField(source="place.known.won")
    lost = KnownField(source="place.known.lost")
    plain = KnownField(source="place.known.plain")
    seeger_fabian = KnownField(source="place.known.seeger_fabian")
    conceded = serializers.IntegerField(source="place.conceded", help_text="Jass and Watten.")
    dropped = serializers.IntegerField(source="place.dropped", help_text="A series' number, or 0.")
    cut_after = serializers.IntegerField(
        source="place.cut_after", help_text="The series after which a cut was missed, or 0."
    )
    prospect = serializers.IntegerField(
        source="place.prospect",
        help_text="1 qualifies, 2 ties for that, 3 stands by, 4 ties for that, 0 none of these.",
    )
    byes = serializers.ListField(
        source="place.byes", child=serializers.IntegerField(), help_text="Numbers of series."
    )
    series_totals = serializers.ListField(child=serializers.IntegerField(allow_null=True))


class StandingsBody(Body):
    current = serializers.BooleanField(source="is_current", help_text="False while a run is due.")
    version = serializers.IntegerField()
    series_numbers = serializers.ListField(child=serializers.IntegerField())
    rows = RowBody(many=True)


def scope_of(request: Request) -> str:
    return str(validated(StandingsQuery(data=request.query_params)).get("series", OVERALL))


def division_of(request: Request, tournament: Tournament) -> Division | None:
    name = validated(StandingsQuery(data=request.query_params)).get("division", "")
    return asked_division(tournament, name)


class TournamentStandings(Route):
    # A table's link opens them too, and a public tournament's are open to all.
    permission_classes = [AllowAny]

    @extend_schema(parameters=[StandingsQuery], responses=StandingsBody)
    def get(self, request: Request, tournament_id: int) -> Response:
        tournament = standings_tournament(visitor_of(request), tournament_id)
        table = stored_standings(tournament, scope_of(request), division_of(request, tournament))
        return Response(StandingsBody(table).data)
