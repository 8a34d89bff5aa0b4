"""Who may watch a table, play at it or host it."""

from dataclasses import dataclass

from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.db.models import F, Q, QuerySet
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404

from clubs.access import Visitor, visitor_of
from play.models import Room, Seat
from play.selectors.profiles import own_profile
from skatcore.errors import IllegalError
from support.code_attempts import Guesser, Misses, guesser_of
from support.prepared import Prepared
from support.tokens import clean_code
from tournaments.hall.access import own_entrants
from tournaments.lists.access import list_access

# There are 6 × 10⁸ codes.
MISSES = Misses("room-code", a_minute=30)


class ShutOutError(PermissionDenied):
    """The host has locked the room, or removed this player."""


@dataclass(frozen=True)
class RoomAccess:
    room: Room
    seat: Seat | None
    is_host: bool  # of a series' table: an organizer

    @property
    def seat_id(self) -> int | None:
        return self.seat.pk if self.seat else None

    def require_seat(self) -> Seat:
        if self.seat is None:
            raise PermissionDenied
        return self.seat

    def require_host(self) -> None:
        if not self.is_host:
            raise PermissionDenied


def may_use_rooms(visitor: Visitor) -> bool:
    return visitor.user is not None or not settings.ROOMS_NEED_ACCOUNT


def requested_room(request: HttpRequest, code: str, seat: str = "") -> RoomAccess:
    return room_access(visitor_of(request), code=code, guesser=guesser_of(request), seat=seat)


def room_access(visitor: Visitor, *, code: str, guesser: Guesser, seat: str = "") -> RoomAccess:
    """The code opens a room among friends. A series' table is open to those who see its list."""
    room = next(iter(_room_with(clean_code(code))), None)
    # A neighbour's typing errors must not lock out those who are in the room already.
    is_inside = room is not None and room.score_list.read_token in visitor.tokens
    if not (is_inside or (visitor.user and visitor.user.is_staff)):
        MISSES.check(guesser)
    if room is None:
        MISSES.count(guesser)
        raise Http404
    return access_to(visitor, room, seat)


@Prepared
def _room_with(code: str) -> QuerySet[Room]:
    return Room.objects.select_related("score_list__table__series__tournament").filter(code=code)


def access_to(visitor: Visitor, room: Room, seat: str = "") -> RoomAccess:
    """Of several seats in one browser it is the one whose id is `seat`, or the last one opened."""
    held = list(seats_at(visitor, room).order_by(F("claimed_at").desc(nulls_first=True)))
    own = next((each for each in held if str(each.pk) == seat), held[0] if held else None)
    if room.score_list.series_table:
        return RoomAccess(room, own, list_access(visitor, list_id=room.score_list_id).at_desk)
    if not may_use_rooms(visitor):
        raise PermissionDenied
    is_host = visitor.user is not None and visitor.user.pk == room.host_id
    granted = RoomAccess(room, own, is_host or room.host_token in visitor.tokens)
    is_outsider = not (own or granted.is_host)
    if is_outsider and (room.is_locked or own_profile(visitor).filter(barred_from=room).exists()):
        raise ShutOutError
    return granted


def linked_seat(token: str) -> Seat:
    """A draw takes the seat along to another online table, but not to one with real cards."""
    seat = get_object_or_404(Seat, token=token)
    score_list = seat.room.score_list
    if score_list.series_table and not score_list.occupants.filter(person=seat.person_id).exists():
        raise IllegalError("The seating has changed. Ask the organizer for your table.")
    return seat


def seats_held(visitor: Visitor) -> QuerySet[Seat]:
    by_account = Q(user=visitor.user) if visitor.user else Q()
    return Seat.objects.filter(Q(token__in=visitor.tokens) | by_account, level="")


def seats_at(visitor: Visitor, room: Room) -> QuerySet[Seat]:
    return seats_held(visitor).filter(room=room, person__occupancies__score_list=room.score_list)


def seats_as_entrant(visitor: Visitor, room: Room) -> QuerySet[Seat]:
    """An entrant's own page leads to their seat until someone has taken it; a pair's to both."""
    own = room.score_list.occupants.filter(entrant__in=own_entrants(visitor))
    theirs = Q(person__in=own.values("person")) | Q(person__in=own.values("entrant__partner"))
    return room.seats.filter(theirs, claimed_at=None, level="").order_by("person")


def rooms_held(visitor: Visitor) -> QuerySet[Room]:
    return Room.objects.filter(pk__in=seats_held(visitor).values("room")).order_by("-pk")
