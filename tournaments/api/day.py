"""Assistants, registration, and the desk's overview."""

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from clubs.access import visitor_of
from clubs.models import NAME_LENGTH, Role
from support.api import Body
from support.routes import Line, Route
from support.tokens import TOKEN_LENGTH
from tournaments.access.tournaments import desk_series, desk_tournament, tournament_for
from tournaments.api.series_bodies import SeatedSeriesBody, SeriesBody
from tournaments.models import Entrant, Tournament
from tournaments.selectors.desk import SeriesOverview
from tournaments.services.assistants import assistant_add, assistant_revoke
from tournaments.services.registration import (
    REGISTRATION_LIMIT,
    entrant_register,
    entrant_withdraw,
)
from tournaments.services.seat_changes import series_refit
from tournaments.services.series import LONGEST_TIME_LIMIT, series_draw_ahead, series_set_clock


class AssistantBody(Body):
    id = serializers.IntegerField(read_only=True)
    name = Line(max_length=NAME_LENGTH)
    link_path = serializers.CharField(read_only=True)


class RegistrationLinkBody(Body):
    token = serializers.CharField(source="registration_token")
    link_path = serializers.CharField(source="registration_path")


class RegistrationBody(Body):
    """Send the tournament's registration `token`; the answer holds the entrant's own."""

    token = serializers.CharField(max_length=TOKEN_LENGTH)
    name = Line(max_length=NAME_LENGTH)
    club_name = Line(max_length=NAME_LENGTH, required=False, allow_blank=True)
    status = serializers.CharField(read_only=True)


class WithdrawalBody(Body):
    token = serializers.CharField(max_length=TOKEN_LENGTH)


class ClockBody(Body):
    minutes = serializers.IntegerField(min_value=1, max_value=LONGEST_TIME_LIMIT, allow_null=True)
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


class Assistants(Route):
    @extend_schema(responses=AssistantBody(many=True))
    def get(self, request: Request, tournament_id: int) -> Response:
        tournament = tournament_for(visitor_of(request), tournament_id, Role.ORGANIZER)
        return self.page(AssistantBody, tournament.assistants.filter(revoked_at=None))

    @extend_schema(request=AssistantBody, responses={201: AssistantBody})
    def post(self, request: Request, tournament_id: int) -> Response:
        tournament = tournament_for(visitor_of(request), tournament_id, Role.ORGANIZER)
        assistant = assistant_add(tournament=tournament, **AssistantBody.read(request))
        return Response(AssistantBody(assistant).data, 201)


class OneAssistant(Route):
    @extend_schema(responses={204: None})
    def delete(self, request: Request, tournament_id: int, assistant_id: int) -> Response:
        """Revoke the link."""
        tournament = tournament_for(visitor_of(request), tournament_id, Role.ORGANIZER)
        assistant_revoke(assistant=get_object_or_404(tournament.assistants, pk=assistant_id))
        return Response(status=204)


class RegistrationLink(Route):
    @extend_schema(responses=RegistrationLinkBody)
    def get(self, request: Request, tournament_id: int) -> Response:
        tournament = tournament_for(visitor_of(request), tournament_id, Role.ORGANIZER)
        return Response(RegistrationLinkBody(tournament).data)


class Registrations(Route):
    permission_classes = [AllowAny]

    @extend_schema(request=RegistrationBody, responses={201: RegistrationBody})
    def post(self, request: Request) -> Response:
        said = RegistrationBody.read(request)
        tournament = get_object_or_404(Tournament, registration_token=said.pop("token"))
        REGISTRATION_LIMIT.spend(request.META["REMOTE_ADDR"])
        return Response(RegistrationBody(entrant_register(tournament=tournament, **said)).data, 201)


class Withdrawal(Route):
    permission_classes = [AllowAny]

    @extend_schema(request=WithdrawalBody, responses={204: None})
    def post(self, request: Request) -> Response:
        """By the entrant's own token, before check-in."""
        entrant_withdraw(entrant=get_object_or_404(Entrant, **WithdrawalBody.read(request)))
        return Response(status=204)


class DrawAhead(Route):
    @extend_schema(request=None, responses={201: SeriesBody(many=True)})
    def post(self, request: Request, tournament_id: int) -> Response:
        """Draw all the planned series that remain, by lot."""
        drawn = series_draw_ahead(tournament=desk_tournament(visitor_of(request), tournament_id))
        return Response(SeriesBody(drawn, many=True).data, 201)


class Refit(Route):
    @extend_schema(request=None, responses=SeatedSeriesBody)
    def post(self, request: Request, series_id: int) -> Response:
        """Before the first hand: seat exactly those present, moving as few as possible."""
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
        return Response({**tables, "unseated": [entrant.pk for entrant in overview.unseated]})
