"""What a request or a socket is told while the database or Redis fails."""

import asyncio
import json
import logging
from collections.abc import Callable
from contextlib import suppress
from contextvars import ContextVar
from typing import Any, TypeVar

from channels.db import database_sync_to_async
from channels.layers import get_channel_layer
from django.conf import settings
from django.db import DatabaseError, InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _
from redis import RedisError
from redis.asyncio import Redis

from support.backup.damage import condition, damage_note
from support.backup.sqlite_files import is_damage
from support.consumers import language_of

logger = logging.getLogger(__name__)

# Also a full disk.
DATABASE_OUTAGE = (OperationalError, InterfaceError)
TRY_AGAIN_LATER = 1013
LISTEN_SECONDS, RETRY_SECONDS = 2, 0.5

View = TypeVar("View")

_clean_ups: ContextVar[list[Callable[[], None]]] = ContextVar("clean_ups")


def if_socket_breaks(clean_up: Callable[[], None]) -> None:
    """Channels calls no `disconnect` after an error. Outside a socket, this does nothing."""
    _clean_ups.get([]).append(clean_up)


def _not_stored() -> str:
    return _("The server cannot store anything just now. Please try again.")


def _unavailable(request: HttpRequest, template: str) -> HttpResponse:
    if request.path.startswith("/api/"):
        return JsonResponse({"detail": _not_stored()}, status=503)
    # Without the request, whose context would ask the database again.
    return HttpResponse(render_to_string(template), status=503)


class OutageMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, DatabaseError) and is_damage(error):
            damage_note(str(error))
            return _unavailable(request, "backups/unusable.html")
        if not isinstance(error, DATABASE_OUTAGE):
            return None
        logger.error("The database failed: %s", error)
        return _unavailable(request, "500.html")


def needs_no_database(view: View) -> View:
    vars(view)["needs_no_database"] = True
    return view


class UnusableDatabaseMiddleware(MiddlewareMixin):
    """An empty database would tell a phone that its list is gone. This tells it to wait."""

    def process_view(self, request: HttpRequest, view: Any, *_: Any) -> HttpResponse | None:
        if condition.is_unusable and not hasattr(view, "needs_no_database"):
            return _unavailable(request, "backups/unusable.html")
        return None


class _Socket:
    def __init__(self, receive: Any, send: Any) -> None:
        self._receive, self._send = receive, send
        self.is_closed = self.owes_an_answer = False

    async def receive(self) -> Any:
        self.owes_an_answer = False  # a consumer asks for the next when it is done with the last
        message = await self._receive()
        self.owes_an_answer = message["type"] == "websocket.receive"
        self.is_closed |= message["type"] == "websocket.disconnect"
        return message

    async def send(self, message: dict[str, Any]) -> None:
        if not self.is_closed:
            self.is_closed = message["type"] == "websocket.close"
            await self._send(message)

    async def send_away(self, reason: str = "") -> None:
        with suppress(OSError):  # the visitor has left already
            if reason:
                refusal = json.dumps({"event": "refused", "reason": reason})
                await self.send({"type": "websocket.send", "text": refusal})
            await self.send({"type": "websocket.close", "code": TRY_AGAIN_LATER})


class SocketGuard:
    """Closes a socket that may have missed something. Its page reconnects, and so catches up."""

    def __init__(self, application: Any) -> None:
        self.application = application
        self._sockets: set[_Socket] = set()
        self._watching: asyncio.Task[None] | None = None
        self._is_cut_off = False

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        if settings.REDIS_URL and not self._watching:
            self._watching = asyncio.create_task(self._watch_redis())
        socket = _Socket(receive, send)
        if self._is_cut_off or condition.is_unusable:
            await socket.send_away()
            return
        clean_ups: list[Callable[[], None]] = []
        _clean_ups.set(clean_ups)
        self._sockets.add(socket)
        try:
            await self.application(scope, socket.receive, socket.send)
            clean_ups.clear()
        except DATABASE_OUTAGE as error:
            logger.error("The database failed: %s", error)
            await socket.send_away(_reason_for(scope) if socket.owes_an_answer else "")
        except RedisError:
            await socket.send_away()
        finally:
            self._sockets.discard(socket)
            for clean_up in clean_ups:
                with suppress(*DATABASE_OUTAGE):
                    await database_sync_to_async(clean_up)()

    async def _watch_redis(self) -> None:
        while True:
            try:
                async with Redis.from_url(
                    settings.REDIS_URL, socket_timeout=3 * LISTEN_SECONDS
                ) as redis:
                    await redis.ping()
                    if self._is_cut_off:
                        await asyncio.wait_for(_hear_own_message(), LISTEN_SECONDS)
                        self._is_cut_off = False
                    while True:  # nobody writes to this key: the wait ends when Redis does
                        await redis.blpop(["skatwerk:watch"], LISTEN_SECONDS)
            except (RedisError, OSError) as error:
                if not self._is_cut_off:
                    logger.warning("Live updates wait for Redis: %r", error)
                self._is_cut_off = True
                await asyncio.gather(*(socket.send_away() for socket in self._sockets))
                await asyncio.sleep(RETRY_SECONDS)


async def _hear_own_message() -> None:
    """Redis is back before the channel layer has subscribed again."""
    layer: Any = get_channel_layer()
    channel = await layer.new_channel()
    hearing = asyncio.ensure_future(layer.receive(channel))
    try:
        while not hearing.done():
            await layer.send(channel, {"type": "probe"})
            await asyncio.wait([hearing], timeout=0.1)
    finally:
        hearing.cancel()


def _reason_for(scope: dict[str, Any]) -> str:
    with translation.override(language_of(scope)):
        return _not_stored()
