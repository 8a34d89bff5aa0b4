import asyncio
from typing import Any

from channels.db import database_sync_to_async

from clubs.access import visitor_of_socket
from support.consumers import TopicConsumer
from tournaments.events.access.tournaments import desk_tournament
from tournaments.models import Entrant
from tournaments.topics import desk_topic, standings_topic

# Each message makes the page fetch itself, which costs more the larger the hall is.
REST_SECONDS_AN_ENTRANT, LONGEST_REST_SECONDS = 0.01, 10


class DeskConsumer(TopicConsumer):
    """Tells of new standings and then rests. What came meanwhile follows as one message."""

    _untold: dict[str, Any] | None = None
    _telling: asyncio.Task[None] | None = None

    def admit(self, **route: Any) -> list[str]:
        self._tournament_id = pk = desk_tournament(visitor_of_socket(self.scope), **route).pk
        return [standings_topic(pk), desk_topic(pk)]

    async def live_changed(self, message: dict[str, Any]) -> None:
        if "version" not in message:  # for the desk alone, such as a call for the referee
            await super().live_changed(message)
            return
        self._untold = message
        if not self._telling or self._telling.done():
            self._telling = asyncio.create_task(self._tell())

    async def disconnect(self, code: int) -> None:
        if self._telling:
            self._telling.cancel()

    async def _tell(self) -> None:
        entrants = Entrant.objects.filter(tournament=self._tournament_id)
        while message := self._untold:
            self._untold = None
            await super().live_changed(message)
            rest = REST_SECONDS_AN_ENTRANT * await database_sync_to_async(entrants.count)()
            await asyncio.sleep(min(rest, LONGEST_REST_SECONDS))
