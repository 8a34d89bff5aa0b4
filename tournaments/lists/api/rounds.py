from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from support.api import Body
from tournaments.lists.api.list_route import ListRoute
from tournaments.lists.api.lists import ListBody, changed_list
from tournaments.lists.services import rounds
from tournaments.models.entry import GAME_NUMBER
from tournaments.models.score_list import MOST_SEATS


class BockBody(Body):
    players = serializers.ListField(
        child=serializers.IntegerField(),
        required=False,
        max_length=MOST_SEATS,
        help_text="The people of the next game, by seat. Answer 409 if they have changed.",
    )
    first = serializers.IntegerField(
        required=False,
        help_text="Where the round begins. With it, a retry changes nothing.",
        **GAME_NUMBER,
    )


class Bock(ListRoute):
    @extend_schema(request=BockBody, responses=ListBody)
    def post(self, request: Request, **ids: int) -> Response:
        """Add a Bock round, after any that is running."""
        rounds.bock_round_start(**self.by_a_writer(), **BockBody.read(request))
        return changed_list(self.access.score_list)

    @extend_schema(responses={200: ListBody})
    def delete(self, request: Request, **ids: int) -> Response:
        """Cancel Bock for the games still to come."""
        writer = self.by_a_writer()
        rounds.bock_rounds_cancel(**writer, players=BockBody.read(request).get("players"))
        return changed_list(self.access.score_list)


class Ramsch(ListRoute):
    @extend_schema(request=BockBody, responses=ListBody)
    def post(self, request: Request, **ids: int) -> Response:
        """Add a Ramsch round, after any that is running. Its `first` is a deal."""
        rounds.ramsch_round_start(**self.by_a_writer(), **BockBody.read(request))
        return changed_list(self.access.score_list)

    @extend_schema(responses={200: ListBody})
    def delete(self, request: Request, **ids: int) -> Response:
        """Cancel Ramsch rounds for the deals still to come."""
        writer = self.by_a_writer()
        rounds.ramsch_rounds_cancel(**writer, players=BockBody.read(request).get("players"))
        return changed_list(self.access.score_list)
