"""Who may give the server new work, and how often."""

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest

from clubs.access import visitor_of
from play.access.rooms import may_use_rooms
from support.throttle import Limit

# By account, or else by address.
NEW_ROOMS = Limit("new-rooms", times=60, minutes=60)
PASTED_RECORDS = Limit("pasted-records", times=30, minutes=60)
NEW_TICKETS = Limit("quick-match", times=240, minutes=60)


def admit_host(request: HttpRequest) -> None:
    """Call before opening a room."""
    _admit(request, NEW_ROOMS)


def admit_record(request: HttpRequest) -> None:
    """Call before reading a pasted record."""
    _admit(request, PASTED_RECORDS)


def admit_to_queue(request: HttpRequest) -> None:
    """Call before someone joins the queue for a quick match. Staying in it costs nothing."""
    _admit(request, NEW_TICKETS)


def admit_unattended(request: HttpRequest) -> None:
    """A table at the instant pace, or of computers alone, keeps a worker busy to its end."""
    if not request.user.is_staff:
        raise PermissionDenied


def _admit(request: HttpRequest, limit: Limit) -> None:
    visitor = visitor_of(request)
    if not may_use_rooms(visitor):
        raise PermissionDenied
    if not (visitor.user and visitor.user.is_staff):
        limit.spend(visitor.user.pk if visitor.user else request.META["REMOTE_ADDR"])
