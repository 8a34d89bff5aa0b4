from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from play.api.bodies import RoomBody, SeatNumberBody
from play.api.rooms import RoomRoute
from play.joining import ask_for_seat_back
from play.selectors.rooms import room_summary


class TakeBack(RoomRoute):
    @extend_schema(request=SeatNumberBody, responses=RoomBody)
    def post(self, request: Request, code: str) -> Response:
        """Among friends, a guest whose session is gone takes their seat back."""
        ask_for_seat_back(request, self.access, **SeatNumberBody.read(request))
        return Response(room_summary(self.access.room))
