"""Telling open pages that something changed. A lost message is harmless: pages catch up."""

import asyncio
import atexit
import logging
import threading
from concurrent.futures import Future, wait
from functools import cache, partial
from typing import Any

from channels.layers import get_channel_layer
from django.db import transaction

from support.channel_layer import InProcessChannelLayer, Message

logger = logging.getLogger(__name__)

# No request waits for this. Starting a large series sends hundreds of messages, one after another.
GIVE_UP_SECONDS = 3

_unsent: set[Future[None]] = set()


def publish(topic: str, event: str = "changed", **content: Any) -> None:
    """After the commit, call `live_<event>` on every consumer that follows the topic."""
    transaction.on_commit(partial(_hand_over, topic, {"type": f"live.{event}", **content}))


def _hand_over(topic: str, message: Message) -> None:
    layer = get_channel_layer()
    if isinstance(layer, InProcessChannelLayer):
        layer.group_send_soon(topic, message)
    else:
        sending = asyncio.run_coroutine_threadsafe(_send(layer, topic, message), _sender_loop())
        _unsent.add(sending)
        sending.add_done_callback(_unsent.discard)


async def _send(layer: Any, topic: str, message: Message) -> None:
    try:
        async with asyncio.timeout(GIVE_UP_SECONDS):
            await layer.group_send(topic, message)
    except Exception as error:
        logger.warning("A live update was not sent: %r", error)


@cache
def _sender_loop() -> asyncio.AbstractEventLoop:
    """One loop for the process, so that it keeps one connection and no request waits for it."""
    loop = asyncio.new_event_loop()
    sender = threading.Thread(target=loop.run_forever, name="live", daemon=True)
    sender.start()

    # A command ends right after its commit, and Python can abort if it cuts a busy thread off.
    @atexit.register
    def send_the_rest() -> None:
        wait(_unsent.copy(), GIVE_UP_SECONDS)
        loop.call_soon_threadsafe(loop.stop)
        sender.join()

    return loop
