"""Tables go on after the computer's clock has been set back."""

from datetime import timedelta

from django.utils import timezone

from play.games import GAMES
from play.models import Presence, Room, Ticket
from play.selectors.agenda import GRACE, RESULT_SECONDS
from play.selectors.scene import CLOCK_SECONDS
from play.services import quick_match
from play.services.presence import LEASE
from play.services.turns import changing
from support.clock import SLACK, pull_back

LONGEST_WAIT = max(
    LEASE + GRACE,
    timedelta(seconds=max(CLOCK_SECONDS, *RESULT_SECONDS.values())),
    *(timedelta(seconds=game.seconds_to_decide or 0) for game in GAMES.values()),
)


def table_clocks_sweep() -> None:
    pull_back(Presence.objects.all(), "until", LEASE)
    pull_back(Ticket.objects.all(), "since")
    pull_back(Ticket.objects.filter(seat=None), "until", quick_match.LEASE)
    stalled = Room.objects.filter(due_at__gt=timezone.now() + LONGEST_WAIT + SLACK)
    for room_id in stalled.values_list("pk", flat=True):
        _turn_begin_anew(room_id)


def _turn_begin_anew(room_id: int) -> None:
    """Nobody knows how much of it had passed, so whoever is to act gets the whole time."""
    with changing(room_id) as scene:
        pull_back(Room.objects.filter(pk=room_id), "resumed_at")
        for field in ("claimed_at", "left_at"):
            pull_back(scene.room.seats.all(), field)
        if deal := scene.latest:
            pull_back(scene.room.deals.filter(pk=deal.pk), "dealt_at")
            pull_back(deal.moves.all(), "made_at")
