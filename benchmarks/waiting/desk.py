import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import httpx
from websockets.asyncio.client import connect

from tests.harness.server import Server


def _session_cookie(server: Server) -> str:
    with httpx.Client(base_url=server.url, timeout=30, trust_env=False) as browser:
        form = {"username": server.username, "password": server.password}
        form["csrfmiddlewaretoken"] = browser.get("/sign-in/").cookies["csrftoken"]
        return f"sessionid={browser.post('/sign-in/', data=form).cookies['sessionid']}"


@asynccontextmanager
async def open_desk(server: Server, tournament: int) -> AsyncIterator[list[int]]:
    """It fetches itself on each message, as its script does. Gives the bytes of each fetch."""
    headers, sizes = {"Cookie": _session_cookie(server)}, list[int]()
    url = server.socket_url(f"ws/tournaments/{tournament}/")
    async with (
        httpx.AsyncClient(headers=headers, timeout=60, trust_env=False) as browser,
        connect(url, additional_headers=headers, proxy=None) as socket,
    ):

        async def fetch() -> None:
            page = await browser.get(f"{server.url}/tournaments/{tournament}/")
            sizes.append(len(page.raise_for_status().content))

        async def follow() -> None:
            while True:
                await socket.recv()
                await fetch()

        await socket.recv()
        await fetch()  # the page itself
        sizes.clear()
        async with asyncio.TaskGroup() as tasks:
            following = tasks.create_task(follow())
            yield sizes
            following.cancel()
    assert sizes, "The desk heard of no hand."
