"""The web server's event loop on Windows.

asyncio's own closes the listening socket when one accept fails, as it does for a phone that drops
out of the Wi-Fi while connecting (CPython's gh-93821). The selector loop stops at 512 sockets.
"""

import asyncio
import logging
import socket
import sys
from collections.abc import Awaitable, Callable
from typing import Any

logger = logging.getLogger(__name__)

PAUSE_SECONDS = 0.05  # an error that lasts must not take the whole processor


async def next_connection(
    accept: Callable[[socket.socket], Awaitable[Any]], listener: socket.socket
) -> Any:
    while True:
        try:
            return await accept(listener)
        except OSError as error:
            if listener.fileno() == -1:
                raise
            logger.info("A connection was lost before it was accepted: %s", error)
            await asyncio.sleep(PAUSE_SECONDS)


if sys.platform == "win32":

    class _Proactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
            return asyncio.ensure_future(next_connection(super().accept, listener))

    def windows_loop() -> asyncio.AbstractEventLoop:
        return asyncio.ProactorEventLoop(_Proactor())

    LOOP = f"{__name__}:windows_loop"
else:
    LOOP = "auto"
