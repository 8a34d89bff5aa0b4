"""Getting a seat by quick match, rematch or return, on pages and API: admit, write, remember."""

from typing import Any

from django.http import HttpRequest

from clubs.access import visitor_of
from play.access.admission import admit_host, admit_to_queue
from play.access.rooms import RoomAccess
from play.identity import hold_profile, hold_room, hold_seat
from play.models import Room
from play.selectors.profiles import own_profile
from play.selectors.quick_match import ticket_summary, waiting_for
from play.services.hosting import rematch_join
from play.services.quick_match import ticket_renew
from play.services.returning import seat_take_back


def ask_for_quick_match(
    request: HttpRequest, *, game: str, name: str, computers: bool = False
) -> dict[str, Any]:
    visitor = visitor_of(request)
    user_id, own = visitor.user.pk if visitor.user else None, own_profile(visitor)
    if not waiting_for(game).filter(profile__in=own).exists():
        admit_to_queue(request)
    profile = own.first() or hold_profile(request.session, user_id)
    ticket = ticket_renew(profile=profile, game=game, name=name, computers=computers)
    if ticket.seat:
        hold_seat(request.session, ticket.seat)
    return ticket_summary(ticket, game)


def ask_for_rematch(request: HttpRequest, granted: RoomAccess) -> Room:
    visitor = visitor_of(request)
    if granted.seat and granted.room.rematch_id is None:
        admit_host(request)
    seat, is_host = rematch_join(room=granted.room, seat_id=granted.seat_id, user=visitor.user)
    if is_host:
        hold_room(request.session, seat.room)
    hold_seat(request.session, seat)
    return seat.room


def ask_for_seat_back(request: HttpRequest, granted: RoomAccess, number: int) -> None:
    """Whoever holds a seat here gets no second one, so a retry changes nothing."""
    if granted.seat is None:
        user = visitor_of(request).user
        hold_seat(request.session, seat_take_back(room=granted.room, number=number, user=user))
