from collections import defaultdict

from django.db import transaction
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from clubs.access import visitor_of
from clubs.api.doubts import WithDoubts, with_doubts
from clubs.inquiry import Inquiry
from clubs.models import WHOLE_NAME, Person, Role
from support.api import Body
from support.bounds import bounds_of
from support.routes import Id, Line, Route
from tournaments.entrants.selectors.entrants import entrants_of
from tournaments.entrants.services.entrants import (
    NAME_OR_PAIR,
    entrant_remove,
    entrant_update,
    entrants_add,
)
from tournaments.entrants.services.naming import entrants_identified
from tournaments.events.access.tournaments import desk_entrant, desk_tournament, tournament_for
from tournaments.events.services.locking import lock_tournament
from tournaments.games import game_of
from tournaments.models import Division, Entrant
from tournaments.models.tournament import MOST_ENTRANTS


def _division() -> Line:
    return Line(
        required=False,
        allow_null=True,
        allow_blank=True,
        help_text="A name. A new one makes a new division.",
        **bounds_of(Division, "name"),
    )


class SomeoneBody(Body):
    """A `name`, or the id of a `member`. A name means whoever is surely known by it."""

    name = Line(required=False, **WHOLE_NAME)
    member = Id(required=False)
    person = Id(required=False, help_text="One of the candidates of a `perhaps`.")
    is_new = serializers.BooleanField(required=False, help_text="Someone else of that name.")


class NewEntrantBody(SomeoneBody):
    """Where pairs enter, add the `partner`, or send both names as "Anna / Bert"."""

    partner = SomeoneBody(required=False)
    club_name = Line(required=False, allow_blank=True, **bounds_of(Entrant, "club_name"))
    division = _division()
    status = serializers.ChoiceField(Entrant.Status.choices, required=False)
    has_paid = serializers.BooleanField(required=False)
    pass_number = Line(required=False, allow_blank=True, **bounds_of(Person, "pass_number"))


class EntrantBody(Body):
    id = serializers.IntegerField(read_only=True)
    name = Line(**NAME_OR_PAIR)
    club_name = Line(allow_blank=True, **bounds_of(Entrant, "club_name"))
    pass_number = Line(allow_blank=True, **bounds_of(Person, "pass_number"))
    division = _division()
    start_number = serializers.IntegerField(**bounds_of(Entrant, "start_number"))
    status = serializers.ChoiceField(Entrant.Status.choices)
    has_paid = serializers.BooleanField()
    fixed_table = serializers.IntegerField(allow_null=True, **bounds_of(Entrant, "fixed_table"))


class AddedEntrantBody(EntrantBody, WithDoubts):
    pass


class Entrants(Route):
    @extend_schema(responses=EntrantBody(many=True))
    def get(self, request: Request, tournament_id: int) -> Response:
        tournament = tournament_for(visitor_of(request), tournament_id, Role.MEMBER)
        return self.page(EntrantBody, entrants_of(tournament))

    @extend_schema(request=NewEntrantBody(many=True), responses={201: AddedEntrantBody(many=True)})
    def post(self, request: Request, tournament_id: int) -> Response:
        """They count as present unless `status` says otherwise. The answer keeps their order."""
        tournament = desk_tournament(visitor_of(request), tournament_id)
        people = NewEntrantBody.read(request, many=True, max_length=MOST_ENTRANTS)
        inquiry = Inquiry()
        with transaction.atomic():
            lock_tournament(tournament.pk)
            people = entrants_identified(tournament=tournament, people=people, inquiry=inquiry)
            entrants = entrants_add(tournament=tournament, people=people)
        names_each = 2 if game_of(tournament).has_pairs(tournament) else 1
        doubts = defaultdict(list)
        for question in inquiry.questions:
            doubts[question.row // names_each].append(question)
        bodies = EntrantBody(entrants, many=True).data
        return Response([with_doubts(body, doubts[at]) for at, body in enumerate(bodies)], 201)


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
