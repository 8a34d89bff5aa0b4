"""Seating strangers who want the same game."""

from collections.abc import Sequence
from datetime import timedelta
from itertools import chain, count

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from clubs.models import NAME_LENGTH, WHOLE_NAME
from play.models import Level, Profile, Room, Seat, Ticket
from play.selectors.quick_match import offers_computers, table_size, waiting_for
from play.services.rooms import OPEN, is_taken, room_create, room_fill, room_join
from skatcore.errors import IllegalError
from support.bounds import require_within
from support.refusals import ConflictError
from support.text import tidy

# The page asks every second, and withdraws when it is closed. This is for one that cannot.
LEASE = timedelta(seconds=5)
# For so long a second tab, or a request that is repeated, is led to the same table.
SEAT_KEPT = timedelta(seconds=30)


def ticket_renew(*, profile: Profile, game: str, name: str, computers: bool = False) -> Ticket:
    """Join the queue or stay in it. With `computers`, they fill what the queue cannot."""
    require_within(WHOLE_NAME, tidy(name), field="name")
    now = timezone.now()
    with transaction.atomic():
        own = Ticket.objects.filter(profile=profile)
        own.filter(until__lte=now).delete()
        own.filter(seat__room__state=Room.State.FINISHED).delete()
        fresh = {"game": game, "name": name, "since": now, "until": now + LEASE}
        ticket = Ticket.objects.get_or_create(profile=profile, defaults=fresh)[0]
        if ticket.game != game and ticket.seat_id is None:
            raise ConflictError("You are already waiting for another game.")
        own.filter(seat=None).update(until=now + LEASE)
    if computers and ticket.seat_id is None and not offers_computers(ticket):
        raise IllegalError("Computers are offered after 20 seconds.", field="computers")
    _seat_waiting(game, with_computers=ticket if computers else None)
    return own.first() or ticket


def ticket_withdraw(*, own: QuerySet[Profile]) -> None:
    Ticket.objects.filter(profile__in=own, seat=None).delete()


@transaction.atomic
def _seat_waiting(game: str, with_computers: Ticket | None) -> None:
    queue, size = list(waiting_for(game).select_for_update()), table_size(game)
    while len(queue) >= size:
        _open_table(game, queue[:size])
        del queue[:size]
    if with_computers in queue:
        room_fill(room=_open_table(game, queue), level=Level.NORMAL)


def _open_table(game: str, tickets: Sequence[Ticket]) -> Room:
    """Among strangers the clock runs, so that nobody can hold up the table."""
    room = room_create(game=game, seats=[OPEN] * table_size(game), turn_clock=len(tickets) > 1)
    Room.objects.filter(pk=room.pk).update(among_strangers=len(tickets) > 1)
    names: list[str] = []
    for ticket in tickets:
        # As `room_join` will read it: a refusal there would hold up the whole queue.
        names.append(_unlike(tidy(ticket.name), names))
        seat = room_join(room=room, name=names[-1], user=ticket.profile.user)
        Seat.objects.filter(pk=seat.pk).update(profile=ticket.profile)
        Ticket.objects.filter(pk=ticket.pk).update(seat=seat, until=timezone.now() + SEAT_KEPT)
    return room


def _unlike(name: str, taken: Sequence[str]) -> str:
    numbered = (f"{name[: NAME_LENGTH - 2].strip()} {number}" for number in count(2))
    return next(each for each in chain([name], numbered) if not is_taken(each, taken))
