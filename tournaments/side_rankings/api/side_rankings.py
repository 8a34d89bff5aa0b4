from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from clubs.access import visitor_of
from clubs.models import Salutation
from support.api import Body
from support.bounds import A_FEW, bounds_of
from support.routes import Cents, Id, Line, Route
from tournaments.events.access.tournaments import (
    desk_entrant,
    desk_tournament,
    standings_tournament,
)
from tournaments.lists.api.known import KnownField
from tournaments.models import SideRanking, Team
from tournaments.side_rankings.access import desk_ranking, desk_team
from tournaments.side_rankings.selectors.side_rankings import side_rows
from tournaments.side_rankings.selectors.teams import COLUMNS
from tournaments.side_rankings.services import side_rankings
from tournaments.side_rankings.services.teams import teams_make
from tournaments.standings.selectors.standings import stored_standings


class RankingSettingsBody(Body):
    age = serializers.IntegerField(
        required=False,
        allow_null=True,
        help_text="Juniors are under it on 1 January, seniors have reached it. Null: 21 and 60.",
        **bounds_of(SideRanking, "age"),
    )
    stake = Cents(required=False, help_text="Cents from each player, paid out as prizes.")
    best = serializers.IntegerField(
        required=False,
        allow_null=True,
        help_text="Of each team, only so many totals count. Null: all, and it may have reserves.",
        **bounds_of(SideRanking, "best"),
    )


class RankingBody(RankingSettingsBody):
    id = serializers.IntegerField(read_only=True)
    kind = serializers.ChoiceField(SideRanking.Kind.choices)


class SideRowBody(Body):
    rank = serializers.IntegerField()
    name = serializers.CharField()
    team = serializers.IntegerField(source="team.pk", allow_null=True)
    entrants = serializers.ListField(child=serializers.IntegerField(), source="entrant_ids")
    total = serializers.IntegerField()
    won = KnownField()
    lost = KnownField()


class SideTableBody(RankingBody):
    rows = SideRowBody(many=True)


class SideTablesBody(Body):
    current = serializers.BooleanField(help_text="False while a run is due.")
    rankings = SideTableBody(many=True)


class TeamBody(Body):
    id = serializers.IntegerField(read_only=True)
    name = Line(required=False, allow_blank=True, **bounds_of(Team, "name"))
    members = serializers.ListField(child=Id(), write_only=True, help_text="Entrant ids.", **A_FEW)
    reserves = serializers.ListField(
        child=Id(),
        write_only=True,
        required=False,
        help_text="Entrant ids. Whoever comes after the fourth of `members` is one too.",
        **A_FEW,
    )


class TeamsByBody(Body):
    column = serializers.ChoiceField(COLUMNS)


class TeamLeftOutBody(Body):
    name = serializers.CharField()
    reason = serializers.CharField()


class TeamsMadeBody(Body):
    teams = TeamBody(many=True)
    left_out = TeamLeftOutBody(many=True)


class GuestBody(Body):
    salutation = serializers.ChoiceField(Salutation.choices, allow_blank=True)
    birth_date = serializers.DateField(allow_null=True)


class SideTables(Route):
    permission_classes = [AllowAny]  # as for the standings

    @extend_schema(responses=SideTablesBody)
    def get(self, request: Request, tournament_id: int) -> Response:
        overall = stored_standings(standings_tournament(visitor_of(request), tournament_id))
        rankings = [
            vars(ranking) | {"rows": side_rows(ranking, overall)}
            for ranking in overall.tournament.side_rankings.all()
        ]
        return Response(SideTablesBody({"current": overall.is_current, "rankings": rankings}).data)


class Rankings(Route):
    @extend_schema(request=RankingBody, responses={201: RankingBody})
    def post(self, request: Request, tournament_id: int) -> Response:
        """At any time: it counts the results already entered too."""
        tournament = desk_tournament(visitor_of(request), tournament_id)
        made = side_rankings.side_ranking_create(tournament=tournament, **RankingBody.read(request))
        return Response(RankingBody(made).data, 201)


class OneRanking(Route):
    @extend_schema(request=RankingSettingsBody, responses=RankingBody)
    def patch(self, request: Request, ranking_id: int) -> Response:
        ranking = desk_ranking(visitor_of(request), ranking_id)
        side_rankings.side_ranking_update(ranking=ranking, **RankingSettingsBody.read(request))
        return Response(RankingBody(ranking).data)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, ranking_id: int) -> Response:
        side_rankings.side_ranking_delete(ranking=desk_ranking(visitor_of(request), ranking_id))
        return Response(status=204)


class Teams(Route):
    @extend_schema(request=TeamBody, responses={201: TeamBody})
    def post(self, request: Request, ranking_id: int) -> Response:
        ranking = desk_ranking(visitor_of(request), ranking_id)
        team = side_rankings.team_create(ranking=ranking, **TeamBody.read(request))
        return Response(TeamBody(team).data, 201)


class TeamsFromColumn(Route):
    @extend_schema(request=TeamsByBody, responses=TeamsMadeBody)
    def post(self, request: Request, ranking_id: int) -> Response:
        """Of the entrants who are in no team yet, by their club or their imported team."""
        ranking = desk_ranking(visitor_of(request), ranking_id)
        made = teams_make(ranking=ranking, **TeamsByBody.read(request))
        return Response(TeamsMadeBody(made).data)


class OneTeam(Route):
    @extend_schema(request=TeamBody, responses=TeamBody)
    def patch(self, request: Request, team_id: int) -> Response:
        team = desk_team(visitor_of(request), team_id)
        side_rankings.team_update(team=team, **TeamBody.read(request, partial=True))
        return Response(TeamBody(team).data)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, team_id: int) -> Response:
        side_rankings.team_delete(team=desk_team(visitor_of(request), team_id))
        return Response(status=204)


class GuestDetails(Route):
    @extend_schema(request=GuestBody, responses=GuestBody)
    def patch(self, request: Request, entrant_id: int) -> Response:
        """What puts a guest into categories. A member's details are changed on the member."""
        entrant = desk_entrant(visitor_of(request), entrant_id)
        side_rankings.guest_describe(entrant=entrant, **GuestBody.read(request, partial=True))
        return Response(GuestBody(entrant.person).data)
