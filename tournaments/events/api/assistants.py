"""The links of those who help at a tournament's desk."""

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from clubs.access import visitor_of
from clubs.models import Role
from support.api import Body
from support.bounds import bounds_of
from support.routes import Line, Route
from tournaments.events.access.tournaments import tournament_for
from tournaments.events.services.assistants import assistant_add, assistant_revoke
from tournaments.models import Assistant


class AssistantBody(Body):
    id = serializers.IntegerField(read_only=True)
    name = Line(**bounds_of(Assistant, "name"))
    link_path = serializers.CharField(read_only=True)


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
