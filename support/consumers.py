"""The socket behind every live page."""

from typing import Any
from urllib.parse import parse_qsl

from channels.consumer import get_handler_name
from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncJsonWebsocketConsumer
from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.http import Http404

REFUSED = 4403
PING, PONG = "ping", "pong"


def query_of(scope: dict[str, Any]) -> dict[str, str]:
    return dict(parse_qsl(scope["query_string"].decode("latin-1")))


def language_of(scope: dict[str, Any]) -> str:
    asked = query_of(scope).get("language", "")
    return asked if asked in dict(settings.LANGUAGES) else settings.LANGUAGE_CODE


class TopicConsumer(AsyncJsonWebsocketConsumer):
    """Follows the topics that `admit` names. Each connection starts with `catch_up`."""

    scope: Any

    def admit(self, **route: Any) -> list[str]:
        """Runs in a thread. Raises Http404 or PermissionDenied to turn the visitor away."""
        raise NotImplementedError

    async def catch_up(self) -> None:
        await self.send_json({"event": "changed"})

    @property
    def query(self) -> dict[str, str]:
        return query_of(self.scope)

    @property
    def language(self) -> str:
        return language_of(self.scope)

    async def connect(self) -> None:
        if not self._comes_from_our_page():
            await self.close()
            return
        topics = await self._topics()
        await self.follow(topics)
        await self.accept()
        await (self.catch_up() if topics else self.close(REFUSED))

    async def follow(self, topics: list[str]) -> None:
        self.groups = topics
        for topic in topics:
            await self.channel_layer.group_add(topic, self.channel_name)

    async def receive(self, text_data: str | None = None, *args: Any, **kwargs: Any) -> None:
        # Browsers cannot send protocol pings, and need an answer to notice a dead connection.
        if text_data == PING:
            await self.send(PONG)

    async def live_changed(self, message: dict[str, Any]) -> None:
        await self.send_json({"event": "changed", "version": message.get("version")})

    async def live_access(self, message: dict[str, Any]) -> None:
        """Who may look has changed."""
        if not await self._topics():
            await self.close(REFUSED)

    async def dispatch(self, message: dict[str, Any]) -> None:
        # Channels would first clean up database connections, which triples the cost of a fan-out.
        await getattr(self, get_handler_name(message))(message)

    async def _topics(self) -> list[str]:
        try:
            topics: list[str] = await database_sync_to_async(self.admit)(
                **self.scope["url_route"]["kwargs"]
            )
        except (Http404, PermissionDenied):
            return []
        return topics

    def _comes_from_our_page(self) -> bool:
        """Another site's page would send our cookies along. Programs send no Origin."""
        headers = {name: value.decode("latin-1") for name, value in self.scope["headers"]}
        origin = headers.get(b"origin")
        if origin is None or (settings.PUBLIC_URL and origin == settings.PUBLIC_URL):
            return True
        return origin in (f"{scheme}://{headers.get(b'host')}" for scheme in ("http", "https"))
