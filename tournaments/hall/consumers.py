"""The sockets of the projector and of each entrant's own page."""

import asyncio
from random import uniform
from typing import Any

from clubs.access import visitor_of_socket
from support.consumers import TopicConsumer
from tournaments.hall.access import own_entrant, projected_tournament
from tournaments.topics import standings_topic

PROJECTOR_PAUSE_SECONDS = 5
# Many slides cost more to render, and take longer to page through anyway.
PROJECTOR_NAMES_A_SECOND = 50
# Of all own pages of a tournament together, however many entrants it has.
OWN_REFRESHES_A_SECOND = 10


class PacedConsumer(TopicConsumer):
    """Tells of a new seating at once, and of new results once per `pause` at most."""

    pause: float
    _hall = ""
    _due = False
    _pausing: asyncio.Task[None] | None = None

    async def live_changed(self, message: dict[str, Any]) -> None:
        self._due = True
        if message["hall"] != self._hall or not self._pausing or self._pausing.done():
            self._hall = message["hall"]
            self._stop()
            self._pausing = asyncio.create_task(self._tell_while_due())

    async def disconnect(self, code: int) -> None:
        self._stop()

    async def _tell_while_due(self) -> None:
        while self._due:
            self._due = False
            await self.send_json({"event": "changed"})
            # Uneven, so that the phones of a hall drift apart.
            await asyncio.sleep(self.pause * uniform(1, 1.5))

    def _stop(self) -> None:
        if self._pausing:
            self._pausing.cancel()


class OwnPageConsumer(PacedConsumer):
    def admit(self, **route: Any) -> list[str]:
        tournament = own_entrant(visitor_of_socket(self.scope), **route).tournament
        self.pause = tournament.entrants.count() / OWN_REFRESHES_A_SECOND
        return [standings_topic(tournament.pk)]


class ProjectorConsumer(PacedConsumer):
    def admit(self, **route: Any) -> list[str]:
        tournament = projected_tournament(visitor_of_socket(self.scope), **route)
        by_length = tournament.entrants.count() / PROJECTOR_NAMES_A_SECOND
        self.pause = max(PROJECTOR_PAUSE_SECONDS, by_length)
        return [standings_topic(tournament.pk)]
