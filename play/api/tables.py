"""The organizer's routes for a series' table that is played online."""

from django.utils.functional import cached_property
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from clubs.access import visitor_of
from play.access.admission import admit_unattended
from play.access.series import desk_table
from play.api import bodies
from play.models import Pace
from play.selectors.rooms import online_room_at, seat_links
from play.selectors.scene import scene_of
from play.services import tables
from support.routes import Route
from tournaments.models import Table


class TableRoute(Route):
    @cached_property
    def table(self) -> Table:
        return desk_table(visitor_of(self.request), **self.kwargs)

    def links(self) -> Response:
        room = online_room_at(self.table)
        if room is None:
            return Response({"code": None, "seats": []})
        return Response({"code": room.code, "seats": seat_links(scene_of(room.pk))})


class Online(TableRoute):
    @extend_schema(request=bodies.OnlineBody, responses=bodies.SeatLinksBody)
    def put(self, request: Request, **lookup: int) -> Response:
        """Play this table online, or change how."""
        table, settings = self.table, bodies.OnlineBody.read(request)
        if settings.get("pace") == Pace.INSTANT:
            admit_unattended(request)
        tables.table_go_online(table=table, **settings)
        return self.links()


class Offline(TableRoute):
    @extend_schema(request=bodies.OfflineBody, responses=bodies.SeatLinksBody)
    def post(self, request: Request, **lookup: int) -> Response:
        """Move to hand entry when the deal in play is over."""
        tables.table_go_offline(table=self.table, **bodies.OfflineBody.read(request))
        return self.links()


class SeatLinks(TableRoute):
    @extend_schema(responses=bodies.SeatLinksBody)
    def get(self, request: Request, **lookup: int) -> Response:
        return self.links()

    @extend_schema(request=bodies.SeatNumberBody, responses=bodies.SeatLinksBody)
    def post(self, request: Request, **lookup: int) -> Response:
        """Replace a seat's link, and turn its holder away."""
        tables.seat_link_replace(table=self.table, **bodies.SeatNumberBody.read(request))
        return self.links()


class Computer(TableRoute):
    @extend_schema(request=bodies.ComputerBody, responses=bodies.SeatLinksBody)
    def post(self, request: Request, **lookup: int) -> Response:
        """Give a seat to a computer that plays outside the ranking, or in teams for the entrant."""
        tables.seat_give_to_computer(table=self.table, **bodies.ComputerBody.read(request))
        return self.links()
