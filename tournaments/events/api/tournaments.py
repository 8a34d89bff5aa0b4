from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from clubs.access import club_for, visitor_of
from clubs.models import Role
from support.api import Body
from support.bounds import bounds_of
from support.routes import Id, Line, Route
from tournaments.events.access.tournaments import desk_tournament, tournament_for
from tournaments.events.selectors.tournaments import tournaments_of
from tournaments.events.services.tournaments import (
    tournament_create,
    tournament_delete,
    tournament_finish,
    tournament_reopen,
    tournament_update,
)
from tournaments.models import CardGame, Tournament


class TournamentBody(Body):
    id = serializers.IntegerField(read_only=True)
    club = serializers.IntegerField(source="club_id", read_only=True)
    name = Line(**bounds_of(Tournament, "name"))
    date = serializers.DateField(required=False)
    venue = Line(required=False, allow_blank=True, **bounds_of(Tournament, "venue"))
    game = serializers.ChoiceField(CardGame.choices, read_only=True)
    options = serializers.DictField(required=False, help_text="The rules of Jass or Watten.")
    planned_series = serializers.IntegerField(
        required=False, **bounds_of(Tournament, "planned_series")
    )
    kind = serializers.ChoiceField(
        Tournament.Kind.choices,
        required=False,
        allow_blank=True,
        help_text="Chooses defaults and the settings that pages show first. Sets `is_evening`.",
    )
    keeping = serializers.ChoiceField(
        Tournament.Keeping.choices,
        required=False,
        allow_blank=True,
        help_text="With `paper`, pages and prints leave out phones. Empty offers both.",
    )
    is_public = serializers.BooleanField(required=False)
    hide_standings = serializers.BooleanField(required=False)
    takes_registrations = serializers.BooleanField(required=False)
    places = serializers.IntegerField(
        required=False, allow_null=True, **bounds_of(Tournament, "places")
    )
    is_evening = serializers.BooleanField(read_only=True)
    finished_at = serializers.DateTimeField(read_only=True, allow_null=True)


class NewTournamentBody(TournamentBody):
    club = Id()
    game = serializers.ChoiceField(CardGame.choices, required=False)


class Tournaments(Route):
    @extend_schema(request=NewTournamentBody, responses={201: TournamentBody})
    def post(self, request: Request) -> Response:
        settings = NewTournamentBody.read(request)
        club = club_for(visitor_of(request), settings.pop("club"), Role.ORGANIZER)
        return Response(TournamentBody(tournament_create(club=club, **settings)).data, 201)


class ClubTournaments(Route):
    @extend_schema(responses=TournamentBody(many=True))
    def get(self, request: Request, club_id: int) -> Response:
        """Tournaments and evenings, the latest first."""
        club = club_for(visitor_of(request), club_id, Role.MEMBER)
        return self.page(TournamentBody, tournaments_of(club))


class OneTournament(Route):
    @extend_schema(responses=TournamentBody)
    def get(self, request: Request, tournament_id: int) -> Response:
        tournament = tournament_for(visitor_of(request), tournament_id, Role.MEMBER)
        return Response(TournamentBody(tournament).data)

    @extend_schema(request=TournamentBody, responses=TournamentBody)
    def patch(self, request: Request, tournament_id: int) -> Response:
        tournament = tournament_for(visitor_of(request), tournament_id, Role.ORGANIZER)
        tournament_update(tournament=tournament, **TournamentBody.read(request, partial=True))
        return Response(TournamentBody(tournament).data)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, tournament_id: int) -> Response:
        """Only a tournament without results."""
        tournament = tournament_for(visitor_of(request), tournament_id, Role.ORGANIZER)
        tournament_delete(tournament=tournament)
        return Response(status=204)


class FinishTournament(Route):
    @extend_schema(request=None, responses=TournamentBody)
    def post(self, request: Request, tournament_id: int) -> Response:
        """Finishes the running series and discards those that have not started."""
        tournament = desk_tournament(visitor_of(request), tournament_id)
        tournament_finish(tournament=tournament)
        return Response(TournamentBody(tournament).data)


class ReopenTournament(Route):
    @extend_schema(request=None, responses=TournamentBody)
    def post(self, request: Request, tournament_id: int) -> Response:
        tournament = desk_tournament(visitor_of(request), tournament_id)
        tournament_reopen(tournament=tournament)
        return Response(TournamentBody(tournament).data)
