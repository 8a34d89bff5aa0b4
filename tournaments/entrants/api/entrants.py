from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from clubs.access import visitor_of
from clubs.models import NAME_LENGTH, Role
from support.api import Body
from support.routes import Id, Line, Route
from tournaments.entrants.selectors.entrants import entrants_of
from tournaments.entrants.services.entrants import (
    LARGEST_START_NUMBER,
    MOST_ENTRANTS,
    entrant_remove,
    entrant_update,
    entrants_add,
)
from tournaments.events.access.tournaments import desk_entrant, desk_tournament, tournament_for
from tournaments.models import Entrant


class SomeoneBody(Body):
    """A guest's `name`, or the id of a `member`."""

    name = Line(max_length=NAME_LENGTH, required=False)
    member = Id(required=False)


class NewEntrantBody(SomeoneBody):
    """Where pairs enter, add the `partner`, or send both names as "Anna / Bert"."""

    partner = SomeoneBody(required=False)
    club_name = Line(max_length=NAME_LENGTH, required=False, allow_blank=True)
    status = serializers.ChoiceField(Entrant.Status.choices, required=False)
    has_paid = serializers.BooleanField(required=False)


class EntrantBody(Body):
    id = serializers.IntegerField(read_only=True)
    name = Line(max_length=NAME_LENGTH)
    club_name = Line(max_length=NAME_LENGTH, allow_blank=True)
    start_number = serializers.IntegerField(min_value=1, max_value=LARGEST_START_NUMBER)
    status = serializers.ChoiceField(Entrant.Status.choices)
    has_paid = serializers.BooleanField()
    fixed_table = serializers.IntegerField(min_value=1, max_value=MOST_ENTRANTS, allow_null=True)


class Entrants(Route):
    @extend_schema(responses=EntrantBody(many=True))
    def get(self, request: Request, tournament_id: int) -> Response:
        tournament = tournament_for(visitor_of(request), tournament_id, Role.MEMBER)
        return self.page(EntrantBody, entrants_of(tournament))

    @extend_schema(request=NewEntrantBody(many=True), responses={201: EntrantBody(many=True)})
    def post(self, request: Request, tournament_id: int) -> Response:
        """They count as present unless `status` says otherwise. The answer keeps their order."""
        tournament = desk_tournament(visitor_of(request), tournament_id)
        people = NewEntrantBody.read(request, many=True, max_length=MOST_ENTRANTS)
        entrants = entrants_add(tournament=tournament, people=people)
        return Response(EntrantBody(entrants, many=True).data, 201)


class OneEntrant(Route):
    @extend_schema(request=EntrantBody, responses=EntrantBody)
    def patch(self, request: Request, entrant_id: int) -> Response:
        entrant = desk_entrant(visitor_of(request), entrant_id)
        entrant_update(entrant=entrant, **EntrantBody.read(request, partial=True))
        return Response(EntrantBody(entrant).data)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, entrant_id: int) -> Response:
        """Someone who has played can only be given the status `left`."""
        entrant_remove(entrant=desk_entrant(visitor_of(request), entrant_id))
        return Response(status=204)
