"""Runs on the installed Python: the web server's loop must outlive a failed accept."""

import asyncio
import socket
import sys
from typing import Any
from unittest.mock import patch

import uvicorn

from skatwerk.event_loop import LOOP

assert sys.platform == "win32"
accept = asyncio.IocpProactor.accept


async def still_listens() -> bool:
    errors = [OSError(22, "The specified network name is no longer available", None, 64)]

    def fail_once(proactor: asyncio.IocpProactor, listener: socket.socket) -> Any:
        if not errors:
            return accept(proactor, listener)
        failed = asyncio.get_running_loop().create_future()
        failed.set_exception(errors.pop())
        return failed

    asyncio.get_running_loop().set_exception_handler(lambda *_: None)
    with patch.object(asyncio.IocpProactor, "accept", fail_once):
        server = await asyncio.start_server(lambda _, out: out.write(b"Re"), "127.0.0.1", 0)
        address = server.sockets[0].getsockname()
        await asyncio.sleep(0.2)
        try:
            reader, _writer = await asyncio.open_connection(*address)
        except ConnectionRefusedError:
            return False
        return not errors and await reader.readexactly(2) == b"Re"


for name, loop in (("asyncio", "asyncio"), ("Skatwerk", LOOP)):
    with asyncio.Runner(loop_factory=uvicorn.Config("", loop=loop).get_loop_factory()) as runner:
        print(name, "listens" if runner.run(still_listens()) else "is deaf")
