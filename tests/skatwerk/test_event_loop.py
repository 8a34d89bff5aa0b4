import asyncio
import socket

import pytest

from skatwerk import event_loop

GONE = OSError(22, "The specified network name is no longer available", None, 64)


def test_accepting_goes_on_after_failures():
    outcomes = [GONE, ConnectionResetError(), "a connection"]

    async def accept(listener):
        if isinstance(outcome := outcomes.pop(0), OSError):
            raise outcome
        return outcome

    with socket.socket() as listener:
        assert asyncio.run(event_loop.next_connection(accept, listener)) == "a connection"


def test_accepting_ends_with_the_listener():
    async def accept(listener):
        listener.close()
        raise GONE

    with pytest.raises(OSError, match="network name"):
        asyncio.run(event_loop.next_connection(accept, socket.socket()))
