"""Connections are few: none is kept for a visitor who has gone quiet, and hands always find one."""

import asyncio
import logging
from typing import Any

from uvicorn.protocols.http.h11_impl import H11Protocol

from skatwerk import open_files
from support import gate
from support.outages import TRY_AGAIN_LATER

logger = logging.getLogger(__name__)

# While connections are short, a visitor may keep the server waiting for this long.
SHORT_PATIENCE_SECONDS = 1


def connection_options() -> dict[str, Any]:
    """For uvicorn, after making room for as many connections as the system allows."""
    open_files.limit_raise()
    return {"http": WatchedConnection, "backlog": open_files.shares().backlog}


class WatchedConnection(H11Protocol):
    """uvicorn itself waits for ever for a request's headers, and for an answer to be read."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._moved_at = self.loop.time()
        self._watch()
        shares = open_files.shares()
        too_many = len(self.connections) - shares.connections
        if too_many > 0 and not self._displace_another():
            if too_many > shares.backlog:
                self._cut_off()
            self.limit_concurrency = 0  # uvicorn answers 503

    def connection_lost(self, exc: Exception | None) -> None:
        self._timer.cancel()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        if self._is_in_a_request():  # headers that only trickle in win no time
            self._moved_at = self.loop.time()

    def pause_writing(self) -> None:
        self._moved_at = self.loop.time()
        super().pause_writing()

    def on_response_complete(self) -> None:
        self._moved_at = self.loop.time()
        super().on_response_complete()

    def _is_in_a_request(self) -> bool:
        return self.cycle is not None and not self.cycle.response_complete

    def _seconds_kept_waiting(self) -> float:
        is_our_turn = self._is_in_a_request() and not self.cycle.more_body
        if is_our_turn and not self.flow.write_paused:
            return 0
        return self.loop.time() - self._moved_at

    def _watch(self) -> None:
        if self.transport.get_protocol() is not self:  # a WebSocket by now, which has its pings
            return
        # A little longer than the gate, so that its explanation gets out first.
        left = 1.1 * gate.LONGEST_SILENCE_SECONDS - self._seconds_kept_waiting()
        if left > 0:
            self._timer = self.loop.call_later(left, self._watch)
        else:
            self._cut_off()

    def _displace_another(self) -> bool:
        watched = (each for each in self.connections if isinstance(each, WatchedConnection))
        slowest = max(watched, key=WatchedConnection._seconds_kept_waiting)
        if slowest._seconds_kept_waiting() < SHORT_PATIENCE_SECONDS:
            return False
        slowest._cut_off()
        return True

    def _cut_off(self) -> None:
        self.connections.discard(self)
        self.transport.abort()  # closing would wait until all has been read


class SocketLimit:
    """Sockets stay for hours, and must not take every connection. Pages try again by themselves."""

    def __init__(self, application: Any) -> None:
        self.application = application
        self._open, self._has_warned = 0, False

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        if self._open >= open_files.shares().sockets:
            await self._refuse(receive, send)
            return
        self._open += 1
        try:
            await self.application(scope, receive, send)
        finally:
            self._open -= 1

    async def _refuse(self, receive: Any, send: Any) -> None:
        if not self._has_warned:
            self._has_warned = True
            logger.warning(
                "%s pages are live, and more must wait. Raise the limit of open files (ulimit -n).",
                self._open,
            )
        await receive()
        await send({"type": "websocket.accept"})  # or a browser would not learn the reason
        await send({"type": "websocket.close", "code": TRY_AGAIN_LATER, "reason": "Server full"})
