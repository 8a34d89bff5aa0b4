"""The queue for a quick match."""

from datetime import timedelta
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone

from play.games import GAMES
from play.models import Ticket

COMPUTERS_AFTER = timedelta(seconds=20)


def waiting_for(game: str) -> QuerySet[Ticket]:
    return Ticket.objects.filter(game=game, seat=None, until__gt=timezone.now()).order_by("pk")


def table_size(game: str) -> int:
    return GAMES[game].rules.positions


def offers_computers(ticket: Ticket) -> bool:
    return timezone.now() - ticket.since >= COMPUTERS_AFTER


def ticket_summary(ticket: Ticket, game: str) -> dict[str, Any]:
    return {
        "code": ticket.seat.room.code if ticket.seat else None,
        "waiting": waiting_for(game).count(),
        "seats": table_size(game),
        "offers_computers": offers_computers(ticket),
    }
