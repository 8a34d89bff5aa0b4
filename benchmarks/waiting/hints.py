"""People who play Skat alone, and all ask Hard for their first card at once."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from secrets import token_hex
from typing import Any

from websockets.asyncio.client import connect

from benchmarks.championship.client import Connection, as_a_phone, cookie_header
from tests.harness.server import Server

FIRST_PAUSE, SLOWER, LONGEST_PAUSE = 0.4, 1.5, 3  # as in static/js/table/hint.js
Question = tuple[str, dict[str, Any], str]  # path, body and access


async def questions_of(server: Server, count: int) -> list[Question]:
    async with asyncio.timeout(300):
        return await asyncio.gather(*(_sit(server) for _ in range(count)))


@asynccontextmanager
async def people_asking(
    server: Server, questions: list[Question]
) -> AsyncIterator[list[asyncio.Task[None]]]:
    async with asyncio.TaskGroup() as people:
        yield (asking := [people.create_task(ask(server, each)) for each in questions])
        for each in asking:
            each.cancel()


async def ask(server: Server, question: Question) -> None:
    pause = FIRST_PAUSE
    async with Connection(server.port) as connection:
        while not (await connection.send("POST", *question)).body["action"]:
            await asyncio.sleep(pause)
            pause = min(pause * SLOWER, LONGEST_PAUSE)


async def _sit(server: Server) -> Question:
    """Never passes, so that the deal is played."""
    room = server.api.post("rooms/", json={"seats": ["open", "easy", "easy"], "speed": "instant"})
    path = f"rooms/{room.raise_for_status().json()['code']}/"
    async with Connection(server.port) as connection:
        cookies = (await connection.send("POST", f"/api/v1/{path}join/", {"name": "Anna"})).cookies
    url, headers = server.socket_url(f"ws/{path}"), {"Cookie": cookie_header(cookies)}
    async with connect(url, additional_headers=headers, proxy=None, open_timeout=60) as socket:
        answered = None
        while True:
            deal = json.loads(await socket.recv()).get("deal")
            if not deal or (view := deal["view"])["to_act"] != view["seat"]:
                continue
            moment = {"deal": deal["number"], "moves": deal["moves"]}
            if view["phase"] == "play":
                return (
                    f"/api/v1/{path}hint/",
                    moment,
                    as_a_phone(cookies | {"csrftoken": token_hex(16)}),
                )
            if moment != answered:
                answered = moment
                action = next(each for each in view["legal"] if each not in ("pass", "give_up"))
                await socket.send(json.dumps({"type": "act", "action": action, **moment}))
