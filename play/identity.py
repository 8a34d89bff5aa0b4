"""What a browser's session holds: its rooms, its seats and, without an account, a profile."""

from typing import Any

from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.backends.base import SessionBase
from django.http import HttpRequest

from clubs.access import Visitor
from clubs.models import User
from play.models import Profile, Room, Seat
from play.selectors.profiles import own_profile
from play.services.profiles import account_profile, guest_carry_over, guest_profile, seat_credit
from support.tokens import held_tokens, hold_token


def hold_profile(session: SessionBase, user_id: int | None) -> Profile:
    if user_id:
        return account_profile(user_id=user_id)
    profile = guest_profile(known=_guest(session))
    hold_token(session, profile.token)
    return profile


def hold_room(session: SessionBase, room: Room) -> None:
    hold_token(session, room.host_token)


def hold_seat(session: SessionBase, seat: Seat) -> None:
    hold_token(session, seat.room.score_list.read_token)
    hold_token(session, seat.token)
    seat_credit(seat=seat, profile=hold_profile(session, seat.user_id or session.get(SESSION_KEY)))


def on_sign_in(request: HttpRequest, user: User, **signal: Any) -> None:
    if guest := _guest(request.session):
        guest_carry_over(guest=guest, user=user)


def _guest(session: SessionBase) -> Profile | None:
    return own_profile(Visitor(tokens=frozenset(held_tokens(session)))).first()
