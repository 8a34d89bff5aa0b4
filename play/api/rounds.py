from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from play.api.bodies import LONGEST_RULE_NAME
from play.api.rooms import RoomRoute
from play.selectors.rounds import BOCK, RAMSCH
from play.services.rounds import round_start, rounds_end
from support.api import Body
from support.routes import Line
from tournaments.models.entry import GAME_NUMBER


class RoundKindBody(Body):
    kind = Line(help_text=f"{BOCK}, {RAMSCH}", max_length=LONGEST_RULE_NAME)


class NewRoundBody(RoundKindBody):
    first = serializers.IntegerField(help_text="As in the table's `rounds`.", **GAME_NUMBER)


class Rounds(RoomRoute):
    @extend_schema(request=NewRoundBody, responses=OpenApiTypes.OBJECT)
    def post(self, request: Request, code: str) -> Response:
        """Add a Bock or Ramsch round, after the deal in play and any round that is running."""
        room, seat_id = self.access.room, self.access.require_seat().pk
        round_start(room_id=room.pk, seat_id=seat_id, **NewRoundBody.read(request))
        return self.table()


class EndRounds(RoomRoute):
    @extend_schema(request=RoundKindBody, responses=OpenApiTypes.OBJECT)
    def post(self, request: Request, code: str) -> Response:
        """End the rounds of one kind after the deal in play."""
        room, seat_id = self.access.room, self.access.require_seat().pk
        rounds_end(room_id=room.pk, seat_id=seat_id, **RoundKindBody.read(request))
        return self.table()
