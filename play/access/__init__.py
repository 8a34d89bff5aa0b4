"""Who may watch a table, play at it or run it. Whatever is not granted here is denied."""

from dataclasses import dataclass

from django.conf import settings
from django.contrib.sessions.backends.base import SessionBase
from django.core.exceptions import PermissionDenied
from django.db.models import F, Q, QuerySet
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404

from clubs.access import Visitor, visitor_of
from play.identity import credit_to_holder
from play.models import Deal, Review, Room, Seat
from play.selectors.profiles import own_profile
from support.guessing import Guesser, Misses, guesser_of
from support.throttle import Limit
from support.tokens import clean_code, hold_token
from tournaments.access.hall import own_entrants
from tournaments.access.lists import list_access
from tournaments.access.tournaments import desk_series, standings_tournament
from tournaments.models import Series, Table

# There are 6 × 10⁸ codes.
MISSES = Misses("room-code", a_minute=30)
# By account, or else by address.
NEW_ROOMS = Limit("new-rooms", times=60, minutes=60)
PASTED_RECORDS = Limit("pasted-records", times=30, minutes=60)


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


def admit_host(visitor: Visitor, address: str) -> None:
    """Call before opening a room."""
    _admit(visitor, address, NEW_ROOMS)


def admit_record(visitor: Visitor, address: str) -> None:
    """Call before reading a pasted record."""
    _admit(visitor, address, PASTED_RECORDS)


def _admit(visitor: Visitor, address: str, limit: Limit) -> None:
    if not may_use_rooms(visitor):
        raise PermissionDenied
    if not (visitor.user and visitor.user.is_staff):
        limit.spend(visitor.user.pk if visitor.user else address)


def desk_table(visitor: Visitor, series_id: int, number: int) -> Table:
    return get_object_or_404(desk_series(visitor, series_id).tables, number=number)


def requested_room(request: HttpRequest, code: str, seat: str = "") -> RoomAccess:
    return room_access(visitor_of(request), code=code, guesser=guesser_of(request), seat=seat)


def room_access(visitor: Visitor, *, code: str, guesser: Guesser, seat: str = "") -> RoomAccess:
    """The code opens a room among friends. A series' table is open to those who see its list."""
    rooms = Room.objects.select_related("score_list__table__series__tournament")
    room = rooms.filter(code=clean_code(code)).first()
    # A neighbour's typing errors must not lock out those who are in the room already.
    is_inside = room is not None and room.score_list.read_token in visitor.tokens
    if not (is_inside or (visitor.user and visitor.user.is_staff)):
        MISSES.check(guesser)
    if room is None:
        MISSES.count(guesser)
        raise Http404
    return access_to(visitor, room, seat)


def access_to(visitor: Visitor, room: Room, seat: str = "") -> RoomAccess:
    """Of several seats in one browser it is the one whose id is `seat`, or the last one opened."""
    held = list(_seats_at(visitor, room).order_by(F("claimed_at").desc(nulls_first=True)))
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


def may_see_deal(visitor: Visitor, deal: Deal) -> bool:
    """With open cards. Asked on each visit, by way of the deal's room or its review's link."""
    if deal.finished_at is None:
        return False
    return not deal.is_held or _seats_at(visitor, deal.room).exists()


def compared_series(visitor: Visitor, series_id: int) -> Series:
    """A duplicate series' comparison is open to those who see the standings."""
    series = get_object_or_404(Series, pk=series_id, duplicate=True)
    series.tournament = standings_tournament(visitor, series.tournament_id)
    return series


def _seats_at(visitor: Visitor, room: Room) -> QuerySet[Seat]:
    return seats_held(visitor).filter(room=room, person__occupancies__score_list=room.score_list)


def seats_held(visitor: Visitor) -> QuerySet[Seat]:
    by_account = Q(user=visitor.user) if visitor.user else Q()
    return Seat.objects.filter(Q(token__in=visitor.tokens) | by_account, level="")


def seats_as_entrant(visitor: Visitor, room: Room) -> QuerySet[Seat]:
    """An entrant's own page leads to their seat until someone has taken it; a pair's to both."""
    own = room.score_list.occupants.filter(entrant__in=own_entrants(visitor))
    theirs = Q(person__in=own.values("person")) | Q(person__in=own.values("entrant__partner"))
    return room.seats.filter(theirs, claimed_at=None, level="").order_by("person")


def deals_to_review(visitor: Visitor, granted: RoomAccess) -> list[Deal]:
    deals = _deals_with_reviews(granted.room).prefetch_related("moves")
    return [deal for deal in deals if may_see_deal(visitor, deal)]


def deal_to_review(visitor: Visitor, granted: RoomAccess, number: int) -> Deal:
    deal = get_object_or_404(_deals_with_reviews(granted.room), number=number)
    if not may_see_deal(visitor, deal):
        raise Http404
    return deal


def _deals_with_reviews(room: Room) -> QuerySet[Deal]:
    if not room.has_reviews:
        raise Http404
    return room.deals.all()


def shared_review(visitor: Visitor, token: str) -> Review:
    review = get_object_or_404(Review.objects.select_related("deal__room__score_list"), token=token)
    if review.deal and not may_see_deal(visitor, review.deal):
        raise Http404
    return review


def rooms_held(visitor: Visitor) -> QuerySet[Room]:
    return Room.objects.filter(pk__in=seats_held(visitor).values("room")).order_by("-pk")


def hold_room(session: SessionBase, room: Room) -> None:
    hold_token(session, room.host_token)


def hold_seat(session: SessionBase, seat: Seat) -> None:
    hold_token(session, seat.room.score_list.read_token)
    hold_token(session, seat.token)
    credit_to_holder(session, seat)
