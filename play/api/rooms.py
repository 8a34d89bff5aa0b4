"""Opening a room, joining it, playing at it and taking its results away."""

from functools import partial

from django.http import HttpResponse
from django.utils.functional import cached_property
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from clubs.access import visitor_of
from play.access.admission import admit_host, admit_unattended
from play.access.deals import may_see_deal
from play.access.rooms import RoomAccess, linked_seat, requested_room, rooms_held, seats_as_entrant
from play.api import bodies
from play.identity import hold_room, hold_seat
from play.models import Pace
from play.selectors.deals import records_of
from play.selectors.rooms import room_summary
from play.selectors.scene import scene_of
from play.selectors.snapshot import snapshot
from play.services.moves import move_make, ready_say
from play.services.rooms import OPEN, room_create, room_fill, room_join, seat_change
from support.downloads import CONTENT_TYPES, download
from support.routes import Route
from tournaments.lists.exports.list_pdf import lists_pdf
from tournaments.lists.exports.list_workbook import list_workbook
from tournaments.lists.selectors.sheets import sheet_of


class RoomRoute(Route):
    # A code or a link stands in for an account; `play.access` decides.
    permission_classes = [AllowAny]

    @cached_property
    def access(self) -> RoomAccess:
        seat = self.request.query_params.get("seat", "")
        return requested_room(self.request, self.kwargs["code"], seat)

    def table(self) -> Response:
        return Response(snapshot(scene_of(self.access.room.pk), self.access.seat_id))


class Rooms(RoomRoute):
    @extend_schema(responses=bodies.OwnRoomBody(many=True))
    def get(self, request: Request) -> Response:
        """The rooms in which you have a seat."""
        return self.page(bodies.OwnRoomBody, rooms_held(visitor_of(request)))

    @extend_schema(request=bodies.NewRoomBody, responses={201: bodies.RoomBody})
    def post(self, request: Request) -> Response:
        visitor, wanted = visitor_of(request), bodies.NewRoomBody.read(request)
        if wanted["pace"] == Pace.INSTANT or OPEN not in wanted["seats"]:
            admit_unattended(request)
        admit_host(request)
        room = room_create(host=visitor.user, **wanted)
        if visitor.user is None:
            hold_room(request.session, room)
        return Response(room_summary(room), 201)


class OneRoom(RoomRoute):
    @extend_schema(responses=bodies.RoomBody)
    def get(self, request: Request, code: str) -> Response:
        return Response(room_summary(self.access.room))


class Join(RoomRoute):
    @extend_schema(request=bodies.JoinBody, responses=bodies.RoomBody)
    def post(self, request: Request, code: str) -> Response:
        """Take an open seat, or in a series your own. A retry takes no second one.

        If you have one and name another `seat`, you swap with whoever is there.
        """
        room, wanted = self.access.room, bodies.JoinBody.read(request)
        if self.access.seat and "seat" in wanted:
            seat_change(room=room, seat_id=self.access.seat.pk, seat=wanted["seat"])
        visitor = visitor_of(request)
        seat = (
            self.access.seat
            or seats_as_entrant(visitor, room).first()
            or room_join(room=room, user=visitor.user, **wanted)
        )
        hold_seat(request.session, seat)
        return Response(room_summary(room))


class Fill(RoomRoute):
    @extend_schema(request=bodies.LevelBody, responses=bodies.RoomBody)
    def post(self, request: Request, code: str) -> Response:
        """The host gives the open seats to computers."""
        self.access.require_host()
        room_fill(room=self.access.room, **bodies.LevelBody.read(request))
        return Response(room_summary(self.access.room))


class TableNow(RoomRoute):
    @extend_schema(responses=OpenApiTypes.OBJECT)
    def get(self, request: Request, code: str) -> Response:
        """What your seat, or a spectator, sees now: the same message that the socket sends."""
        return self.table()


class Moves(RoomRoute):
    @extend_schema(request=bodies.MoveBody, responses=OpenApiTypes.OBJECT)
    def post(self, request: Request, code: str) -> Response:
        """Make a move. Only an open socket makes a player count as present."""
        room, seat_id = self.access.room, self.access.require_seat().pk
        move_make(room_id=room.pk, seat_id=seat_id, **bodies.MoveBody.read(request))
        return self.table()


class Ready(RoomRoute):
    @extend_schema(request=bodies.ReadyBody, responses=OpenApiTypes.OBJECT)
    def post(self, request: Request, code: str) -> Response:
        """Say that you have read the result of a deal."""
        room, seat_id = self.access.room, self.access.require_seat().pk
        ready_say(room_id=room.pk, seat_id=seat_id, **bodies.ReadyBody.read(request))
        return self.table()


class OpenSeat(RoomRoute):
    @extend_schema(request=bodies.SeatTokenBody, responses=bodies.RoomBody)
    def post(self, request: Request) -> Response:
        """Exchange a seat link for a session cookie."""
        seat = linked_seat(**bodies.SeatTokenBody.read(request))
        hold_seat(request.session, seat)
        return Response(room_summary(seat.room))


class Records(RoomRoute):
    @extend_schema(tags=["files"], responses={(200, "text/plain"): OpenApiTypes.STR})
    def get(self, request: Request, code: str) -> HttpResponse:
        """Every finished deal in order, one record to a line."""
        records = records_of(self.access.room, partial(may_see_deal, visitor_of(request)))
        text = "".join(f"{record}\n" for record in records)
        return HttpResponse(text, content_type="text/plain; charset=utf-8")


class RoomPdf(RoomRoute):
    @extend_schema(tags=["files"], responses={(200, CONTENT_TYPES["pdf"]): OpenApiTypes.BINARY})
    def get(self, request: Request, code: str) -> HttpResponse:
        sheet = sheet_of(self.access.room.score_list)
        return download(lists_pdf([sheet]), sheet.title, sheet.date, extension="pdf")


class RoomWorkbook(RoomRoute):
    @extend_schema(tags=["files"], responses={(200, CONTENT_TYPES["xlsx"]): OpenApiTypes.BINARY})
    def get(self, request: Request, code: str) -> HttpResponse:
        sheet = sheet_of(self.access.room.score_list)
        return download(list_workbook(sheet), sheet.title, sheet.date, extension="xlsx")
