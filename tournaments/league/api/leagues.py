from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from clubs.access import club_for, visitor_of
from clubs.api.doubts import with_doubts
from clubs.inquiry import Inquiry
from clubs.models import Role
from support.routes import Route
from tournaments.league.access import desk_match, league_for, match_for, organized_team
from tournaments.league.api import bodies
from tournaments.league.selectors.line_ups import line_ups_of
from tournaments.league.selectors.results import matches_with_teams
from tournaments.league.services import leagues as services
from tournaments.league.services.match_players import line_ups_set
from tournaments.league.services.sheets import match_totals_set
from tournaments.side_rankings.line_ups import Names


class Leagues(Route):
    @extend_schema(responses=bodies.LeagueBody(many=True))
    def get(self, request: Request, club_id: int) -> Response:
        club = club_for(visitor_of(request), club_id, Role.MEMBER)
        return self.page(bodies.LeagueBody, club.leagues.all())

    @extend_schema(request=bodies.NewLeagueBody, responses={201: bodies.LeagueBody})
    def post(self, request: Request, club_id: int) -> Response:
        club = club_for(visitor_of(request), club_id, Role.ORGANIZER)
        league = services.league_create(club=club, **bodies.NewLeagueBody.read(request))
        return Response(bodies.LeagueBody(league).data, 201)


class OneLeague(Route):
    @extend_schema(responses=bodies.LeagueBody)
    def get(self, request: Request, league_id: int) -> Response:
        league = league_for(visitor_of(request), league_id, Role.MEMBER)
        return Response(bodies.LeagueBody(league).data)

    @extend_schema(request=bodies.LeagueBody, responses=bodies.LeagueBody)
    def patch(self, request: Request, league_id: int) -> Response:
        league = league_for(visitor_of(request), league_id, Role.ORGANIZER)
        services.league_update(league=league, **bodies.LeagueBody.read(request, partial=True))
        return Response(bodies.LeagueBody(league).data)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, league_id: int) -> Response:
        """Only one without matches."""
        services.league_delete(league=league_for(visitor_of(request), league_id, Role.ORGANIZER))
        return Response(status=204)


class LeagueTeams(Route):
    @extend_schema(responses=bodies.LeagueTeamBody(many=True))
    def get(self, request: Request, league_id: int) -> Response:
        league = league_for(visitor_of(request), league_id, Role.MEMBER)
        return self.page(bodies.LeagueTeamBody, league.teams.all())

    @extend_schema(request=bodies.LeagueTeamBody, responses={201: bodies.LeagueTeamBody})
    def post(self, request: Request, league_id: int) -> Response:
        league = league_for(visitor_of(request), league_id, Role.ORGANIZER)
        team = services.league_team_create(league=league, **bodies.LeagueTeamBody.read(request))
        return Response(bodies.LeagueTeamBody(team).data, 201)


class OneLeagueTeam(Route):
    @extend_schema(request=bodies.LeagueTeamBody, responses=bodies.LeagueTeamBody)
    def patch(self, request: Request, league_team_id: int) -> Response:
        team = organized_team(visitor_of(request), league_team_id)
        services.league_team_update(team=team, **bodies.LeagueTeamBody.read(request, partial=True))
        return Response(bodies.LeagueTeamBody(team).data)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, league_team_id: int) -> Response:
        """Only one without matches."""
        services.league_team_delete(team=organized_team(visitor_of(request), league_team_id))
        return Response(status=204)


class Matches(Route):
    @extend_schema(responses=bodies.MatchBody(many=True))
    def get(self, request: Request, league_id: int) -> Response:
        league = league_for(visitor_of(request), league_id, Role.MEMBER)
        return self.page(bodies.MatchBody, matches_with_teams().filter(league=league))

    @extend_schema(request=bodies.NewMatchBody, responses={201: bodies.MatchBody})
    def post(self, request: Request, league_id: int) -> Response:
        """Its `tournament` is run like any other, and seats its series by the league's plan."""
        league = league_for(visitor_of(request), league_id, Role.ORGANIZER)
        match = services.match_create(league=league, **bodies.NewMatchBody.read(request))
        return Response(bodies.MatchBody(match).data, 201)


class OneMatch(Route):
    @extend_schema(responses=bodies.MatchBody)
    def get(self, request: Request, match_id: int) -> Response:
        match = match_for(visitor_of(request), match_id, Role.MEMBER)
        return Response(bodies.MatchBody(match).data)

    @extend_schema(request=bodies.MatchDateBody, responses=bodies.MatchBody)
    def patch(self, request: Request, match_id: int) -> Response:
        match = match_for(visitor_of(request), match_id, Role.ORGANIZER)
        said = bodies.MatchDateBody.read(request, partial=True)
        services.match_update(match=match, **said)
        return Response(bodies.MatchBody(match).data)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, match_id: int) -> Response:
        """Only one without results. Its tournament goes with it."""
        services.match_delete(match=match_for(visitor_of(request), match_id, Role.ORGANIZER))
        return Response(status=204)


class LineUps(Route):
    @extend_schema(responses=bodies.LineUpsBody)
    def get(self, request: Request, match_id: int) -> Response:
        """For the desk: who plays the next series."""
        tournament_id = desk_match(visitor_of(request), match_id).tournament_id
        teams = line_ups_of(tournament_id) if tournament_id else []
        return Response(bodies.LineUpsBody({"teams": teams}).data)

    @extend_schema(request=bodies.NewLineUpsBody, responses=bodies.LineUpsBody)
    def put(self, request: Request, match_id: int) -> Response:
        match = desk_match(visitor_of(request), match_id)
        teams = bodies.NewLineUpsBody.read(request)["teams"]
        inquiry, named = Inquiry(), {pk: Names(**names) for pk, names in teams.items()}
        line_ups_set(match=match, line_ups=named, inquiry=inquiry)
        return Response(with_doubts(self.get(request, match_id).data, inquiry.questions))


class MatchTotals(Route):
    @extend_schema(request=bodies.MatchTotalsBody, responses={204: None})
    def put(self, request: Request, match_id: int) -> Response:
        """The result of a match that was played elsewhere."""
        visitor = visitor_of(request)
        match = match_for(visitor, match_id, Role.ORGANIZER)
        teams = bodies.MatchTotalsBody.read(request)["teams"]
        totals = {pk: each["totals"] for pk, each in teams.items()}
        match_totals_set(match=match, totals=totals, user=visitor.user)
        return Response(status=204)
