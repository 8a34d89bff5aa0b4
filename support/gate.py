"""The outermost ASGI layer: keeps other devices out until they are allowed, and lets a request
through only once its body has arrived, whole and within the limit."""

import asyncio
from collections.abc import Mapping
from tempfile import SpooledTemporaryFile
from typing import IO, Any

from channels.db import database_sync_to_async

from support import network
from support.backup.damage import condition

MOST_MEGABYTES = 10  # of a file. The request around it gets one more.
BYTES_IN_MEMORY = 256 * 1024
LONGEST_SILENCE_SECONDS = 30
# In both languages, since this answers before Django has chosen one.
CLOSED = (
    "Die Verbindung steht. Die Spielleitung muss noch „Handys zulassen“ einschalten.\n\n"
    "The connection works. The organizer still has to switch on “Allow phones”."
)
TOO_LARGE = (
    "Die Anfrage ist zu groß (höchstens {0} MB).\n\nThe request is too large ({0} MB at most)."
)
DAMAGED = "Die Datenbank ist beschädigt.\n\nThe database is damaged."
STALLED = "Die Anfrage kam nicht vollständig an.\n\nThe request did not arrive completely."


class Gate:
    def __init__(self, application: Any, larger: Mapping[str, int] | None = None) -> None:
        """`larger` has the megabytes for addresses that take more, by how they end."""
        self.application, self.larger = application, larger or {}

    def _limit(self, scope: dict[str, Any]) -> tuple[int, str]:
        """In bytes, and its refusal."""
        larger = (most for end, most in self.larger.items() if scope["path"].endswith(end))
        megabytes = next(larger, MOST_MEGABYTES)
        return (megabytes + 1) * 2**20, TOO_LARGE.format(megabytes)

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        headers = dict(scope["headers"])
        length = int(headers.get(b"content-length", 0))
        most, too_large = self._limit(scope)
        if not await _may_enter(scope["client"][0]):
            refusal = (503, DAMAGED) if condition.is_unusable else (403, CLOSED)
            await _refuse(scope, send, *refusal)
        elif length > most:
            await _refuse(scope, send, 413, too_large)
        elif scope["type"] == "http" and (length or b"transfer-encoding" in headers):
            await self._pass_on_whole(scope, receive, send)
        else:
            await self.application(scope, receive, send)

    async def _pass_on_whole(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        """Django would take a chunked body for an empty one and half a form for a whole one,
        and a phone that loses the network in mid-request would keep one of its few threads."""
        most, too_large = self._limit(scope)
        with SpooledTemporaryFile(BYTES_IN_MEMORY) as body:
            if not await _collect(receive, body, most):
                refusal = (413, too_large) if body.tell() > most else (408, STALLED)
                await _refuse(scope, send, *refusal)
                return
            length = body.tell()
            body.seek(0)

            async def replay() -> dict[str, Any]:
                piece = body.read(BYTES_IN_MEMORY)
                return {"type": "http.request", "body": piece, "more_body": body.tell() < length}

            framing = (b"content-length", b"transfer-encoding")
            headers = [header for header in scope["headers"] if header[0] not in framing]
            headers.append((b"content-length", b"%d" % length))
            await self.application(scope | {"headers": headers}, replay, send)


async def _collect(receive: Any, body: IO[bytes], most: int) -> bool:
    """Whether all of it came."""
    while True:
        try:
            async with asyncio.timeout(LONGEST_SILENCE_SECONDS):
                message = await receive()
        except TimeoutError:
            return False
        body.write(message.get("body", b""))
        if message["type"] != "http.request" or body.tell() > most:
            return False
        if not message.get("more_body"):
            return True


async def _may_enter(host: str) -> bool:
    if network.always_open() or network.is_this_computer(host):
        return True
    if condition.is_unusable:  # nobody can say whether phones were allowed
        return False
    allowed: bool = await database_sync_to_async(network.phones_allowed)()
    return allowed


async def _refuse(scope: dict[str, Any], send: Any, status: int, text: str) -> None:
    if scope["type"] == "websocket":
        await send({"type": "websocket.close"})
        return
    headers = [(b"content-type", b"text/plain; charset=utf-8")]
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": text.encode()})
