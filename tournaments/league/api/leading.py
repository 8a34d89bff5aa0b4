"""For a league's leader: fixtures, the hosts' results and deductions."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from clubs.access import visitor_of
from clubs.api.doubts import WithDoubts, with_doubts
from clubs.inquiry import Inquiry
from clubs.models import Role
from support import network
from support.routes import Route
from tournaments.league import access
from tournaments.league.api import leading_bodies as bodies
from tournaments.league.api.bodies import MatchBody
from tournaments.league.selectors.results import matches_with_teams
from tournaments.league.services import fixtures, sheets
from tournaments.league.services.deductions import deduction_create, deduction_withdraw
from tournaments.league.services.leagues import match_play_here
from tournaments.models import Deduction, Match


class Fixtures(Route):
    @extend_schema(request=bodies.FixturesBody, responses={201: MatchBody(many=True)})
    def post(self, request: Request, league_id: int) -> Response:
        """For a league without matches. Each new one is played elsewhere, at its `host`'s."""
        league = access.league_for(visitor_of(request), league_id, Role.ORGANIZER)
        fixtures.fixtures_draw(league=league, **bodies.FixturesBody.read(request))
        return Response(MatchBody(matches_with_teams().filter(league=league), many=True).data, 201)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, league_id: int) -> Response:
        """All matches, while none has results or a tournament."""
        league = access.league_for(visitor_of(request), league_id, Role.ORGANIZER)
        fixtures.fixtures_delete(league=league)
        return Response(status=204)


class PlayHere(Route):
    @extend_schema(request=None, responses=MatchBody)
    def post(self, request: Request, match_id: int) -> Response:
        """Gives a match without results a tournament. Its host's link stops working."""
        match = access.match_for(visitor_of(request), match_id, Role.ORGANIZER)
        match_play_here(match=match)
        return Response(MatchBody(match).data)


class HostLink(Route):
    @extend_schema(responses=bodies.HostLinkBody)
    def get(self, request: Request, match_id: int) -> Response:
        return Response(_link_of(access.match_for(visitor_of(request), match_id, Role.ORGANIZER)))

    @extend_schema(request=None, responses=bodies.HostLinkBody)
    def post(self, request: Request, match_id: int) -> Response:
        """A new link. The earlier one stops working."""
        match = access.match_for(visitor_of(request), match_id, Role.ORGANIZER)
        fixtures.host_link_renew(match=match)
        return Response(_link_of(match))


def _link_of(match: Match) -> dict[str, Any]:
    path = match.host_path
    return {"token": match.host_token, "link": path and network.best_link(path)}


class Host(Route):
    permission_classes = [AllowAny]  # the token stands in for an account

    @extend_schema(responses=bodies.HostedMatchBody)
    def get(self, request: Request, token: str) -> Response:
        return Response(bodies.HostedMatchBody(access.hosted_match(token)).data)

    @extend_schema(request=bodies.NewSheetBody, responses={201: bodies.SheetBody})
    def post(self, request: Request, token: str) -> Response:
        """It counts once the leader accepts it."""
        match = access.hosted_match(token)
        sheet = sheets.sheet_send(match=match, **bodies.NewSheetBody.said(request))
        return Response(bodies.SheetBody(sheet).data, 201)


class Sheets(Route):
    @extend_schema(responses=bodies.SheetBody(many=True))
    def get(self, request: Request, match_id: int) -> Response:
        """Every version of the result, the newest first."""
        match = access.match_for(visitor_of(request), match_id, Role.ORGANIZER)
        return self.page(bodies.SheetBody, match.sheets.all())

    @extend_schema(request=bodies.NewSheetBody, responses=WithDoubts)
    def post(self, request: Request, match_id: int) -> Response:
        """It counts at once."""
        visitor, inquiry = visitor_of(request), Inquiry()
        match = access.match_for(visitor, match_id, Role.ORGANIZER)
        said = bodies.NewSheetBody.said(request)
        sheets.sheet_enter(match=match, user=visitor.user, inquiry=inquiry, **said)
        return Response(with_doubts({}, inquiry.questions))


class SheetAccept(Route):
    @extend_schema(request=None, responses=WithDoubts)
    def post(self, request: Request, sheet_id: int) -> Response:
        visitor, inquiry = visitor_of(request), Inquiry()
        sheet = access.organized_sheet(visitor, sheet_id)
        sheets.sheet_accept(sheet=sheet, user=visitor.user, inquiry=inquiry)
        return Response(with_doubts({}, inquiry.questions))


class SheetReturn(Route):
    @extend_schema(request=bodies.ReturnBody, responses={204: None})
    def post(self, request: Request, sheet_id: int) -> Response:
        visitor = visitor_of(request)
        sheet = access.organized_sheet(visitor, sheet_id)
        sheets.sheet_return(sheet=sheet, user=visitor.user, **bodies.ReturnBody.read(request))
        return Response(status=204)


class Deductions(Route):
    @extend_schema(responses=bodies.DeductionBody(many=True))
    def get(self, request: Request, league_id: int) -> Response:
        league = access.league_for(visitor_of(request), league_id, Role.MEMBER)
        return self.page(bodies.DeductionBody, Deduction.objects.filter(team__league=league))

    @extend_schema(request=bodies.DeductionBody, responses={201: bodies.DeductionBody})
    def post(self, request: Request, league_id: int) -> Response:
        league = access.league_for(visitor_of(request), league_id, Role.ORGANIZER)
        said = bodies.DeductionBody.read(request)
        deduction = deduction_create(league=league, team=said.pop("team_id"), **said)
        return Response(bodies.DeductionBody(deduction).data, 201)


class OneDeduction(Route):
    @extend_schema(responses={204: None})
    def delete(self, request: Request, deduction_id: int) -> Response:
        """Withdraws it. It stays in the list."""
        deduction_withdraw(deduction=access.organized_deduction(visitor_of(request), deduction_id))
        return Response(status=204)
