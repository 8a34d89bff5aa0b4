"""Entering oneself by a public link."""

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from clubs.access import visitor_of
from clubs.models import WHOLE_NAME, Role
from support.api import Body
from support.bounds import bounds_of
from support.routes import Line, Route
from support.tokens import TOKEN_LENGTH
from tournaments.entrants.services.registration import (
    REGISTRATION_LIMIT,
    entrant_register,
    entrant_withdraw,
)
from tournaments.events.access.tournaments import tournament_for
from tournaments.models import Division, Entrant, Tournament


class RegistrationLinkBody(Body):
    token = serializers.CharField(source="registration_token")
    link_path = serializers.CharField(source="registration_path")


class RegistrationBody(Body):
    """Send the tournament's registration `token`; the answer holds the entrant's own."""

    token = serializers.CharField(max_length=TOKEN_LENGTH)
    name = Line(**WHOLE_NAME)
    club_name = Line(required=False, allow_blank=True, **bounds_of(Entrant, "club_name"))
    division = Line(
        required=False,
        help_text="The name of one, where the tournament has divisions.",
        **bounds_of(Division, "name"),
    )
    status = serializers.CharField(read_only=True)


class WithdrawalBody(Body):
    token = serializers.CharField(max_length=TOKEN_LENGTH)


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
