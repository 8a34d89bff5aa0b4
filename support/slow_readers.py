"""Takes each answer off its thread at once, and hands it out as fast as the visitor reads."""

import logging
from contextlib import suppress
from tempfile import SpooledTemporaryFile
from typing import Any

logger = logging.getLogger(__name__)

PIECE_BYTES = 64 * 1024
# For all answers together. Beyond it, those of more than one piece wait in temporary files.
MOST_BYTES_IN_MEMORY = 32 * 1024 * 1024
NO_ROOM = "Der Server ist überlastet.\n\nThe server is overloaded."


class _Answer:
    def __init__(self, spool: "AnswerSpool") -> None:
        self._spool = spool
        self._start: dict[str, Any] = {}
        self._body = SpooledTemporaryFile()  # noqa: SIM115  (see `close`)
        self._bytes_in_memory, self._is_on_disk = 0, False
        self._error: OSError | None = None

    async def keep(self, message: dict[str, Any]) -> None:
        """Never raises: the thread would wait for ever with its next piece."""
        if message["type"] == "http.response.start":
            self._start = message
        elif not self._error:
            try:
                self._write(message.get("body", b""))
            except OSError as error:
                self._error = error

    async def hand_out(self, send: Any) -> None:
        if self._error:
            logger.error("An answer found no room in a temporary file: %s", self._error)
            headers = [(b"content-type", b"text/plain; charset=utf-8")]
            await send({"type": "http.response.start", "status": 503, "headers": headers})
            await send({"type": "http.response.body", "body": NO_ROOM.encode()})
            return
        length, more = self._body.tell(), True
        self._body.seek(0)
        await send(self._start)
        while more:
            piece = self._body.read(PIECE_BYTES)
            more = self._body.tell() < length
            await send({"type": "http.response.body", "body": piece, "more_body": more})

    def close(self) -> None:
        self._count(-self._bytes_in_memory)
        with suppress(OSError):  # what a full disk has refused, it refuses again
            self._body.close()

    def _write(self, piece: bytes) -> None:
        is_small = self._body.tell() + len(piece) <= PIECE_BYTES
        has_room = self._spool.bytes_in_memory + len(piece) <= MOST_BYTES_IN_MEMORY
        if not (self._is_on_disk or is_small or has_room):
            self._body.rollover()
            self._is_on_disk = True
            self._count(-self._bytes_in_memory)
        self._body.write(piece)
        self._body.flush()
        if not self._is_on_disk:
            self._count(len(piece))

    def _count(self, more_bytes: int) -> None:
        self._bytes_in_memory += more_bytes
        self._spool.bytes_in_memory += more_bytes


class AnswerSpool:
    """An ASGI layer for HTTP. An answer that never ends would never begin, and there is none."""

    def __init__(self, application: Any) -> None:
        self.application = application
        self.bytes_in_memory = 0

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        answer = _Answer(self)
        try:
            await self.application(scope, receive, answer.keep)
            await answer.hand_out(send)
        finally:
            answer.close()
