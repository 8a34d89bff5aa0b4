import asyncio
from contextlib import suppress
from typing import Any

from django.core.exceptions import PermissionDenied

from clubs.access import visitor_of_socket
from support.consumers import TopicConsumer
from tournaments.events.access.tournaments import standings_tournament
from tournaments.standings.consumers.board import Board, Part
from tournaments.standings.views.standings import chosen_part
from tournaments.topics import standings_topic


class StandingsConsumer(TopicConsumer):
    """Sends the page of the table that the viewer looks at, and then what changes on it."""

    part: Part
    board: Board | None = None

    def admit(self, **route: Any) -> list[str]:
        tournament = standings_tournament(visitor_of_socket(self.scope), **route)
        part = Part(*chosen_part(self.query), self.language, tournament.in_public)
        if self.board and part != self.part:
            raise PermissionDenied  # no longer one of the club: the page loads anew, with initials
        self.part = part
        return [standings_topic(tournament.pk)]

    async def follow(self, topics: list[str]) -> None:
        """The board follows them, once for all viewers."""

    async def catch_up(self) -> None:
        self._unsent: asyncio.Queue[str | None] = asyncio.Queue()
        self._sending = asyncio.create_task(self._send_in_turn())
        self.board = Board.join(self.scope["url_route"]["kwargs"]["tournament_id"], self)

    async def disconnect(self, code: int) -> None:
        if self.board:
            self.board.leave(self)
            self._sending.cancel()

    def show(self, text: str) -> None:
        # For a phone that has gone to sleep these pile up, until its missing pong ends the socket.
        self._unsent.put_nowait(text)

    def check_access(self) -> None:
        self._unsent.put_nowait(None)

    async def _send_in_turn(self) -> None:
        with suppress(OSError, RuntimeError):  # the socket has closed
            while True:
                text = await self._unsent.get()
                await (self.send(text) if text else self.live_access({}))
