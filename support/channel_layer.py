"""A channel layer for one process that any thread may send to.

Channels' own in-memory layer loses messages that come from outside the server's event loop.
"""

import asyncio
import secrets
from collections import defaultdict
from typing import Any

from channels.layers import BaseChannelLayer

Message = dict[str, Any]


class InProcessChannelLayer(BaseChannelLayer):
    extensions = ["groups"]

    def __init__(self) -> None:
        super().__init__()
        self._loop: asyncio.AbstractEventLoop | None = None
        self._queues: dict[str, asyncio.Queue[Message]] = {}
        self._groups: defaultdict[str, set[str]] = defaultdict(set)

    async def new_channel(self, prefix: str = "specific") -> str:
        self._loop = asyncio.get_running_loop()
        channel = f"{prefix}.{secrets.token_hex(8)}"
        self._queues[channel] = asyncio.Queue(self.capacity)
        return channel

    async def receive(self, channel: str) -> Message:
        try:
            return await self._queues[channel].get()
        except asyncio.CancelledError:  # the consumer has ended
            del self._queues[channel]
            raise

    async def group_add(self, group: str, channel: str) -> None:
        self._groups[group].add(channel)

    async def group_discard(self, group: str, channel: str) -> None:
        self._groups[group].discard(channel)
        if not self._groups[group]:
            del self._groups[group]

    async def group_send(self, group: str, message: Message) -> None:
        self.group_send_soon(group, message)

    def group_send_soon(self, group: str, message: Message) -> None:
        if self._loop and group in self._groups:
            self._loop.call_soon_threadsafe(self._deliver, group, message)

    def _deliver(self, group: str, message: Message) -> None:
        for channel in self._groups.get(group, ()):
            if queue := self._queues.get(channel):
                if queue.full():  # a stalled socket needs the newest news, not the oldest
                    queue.get_nowait()
                queue.put_nowait(message)
