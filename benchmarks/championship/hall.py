"""Phones that enter hands, and people who watch the standings."""

import asyncio
import json
import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from secrets import token_hex
from time import perf_counter
from typing import Any

from websockets.asyncio.client import connect

from benchmarks.championship.client import Connection, as_a_phone
from benchmarks.championship.hands import GAMES, hand_of
from tests.harness.server import Server

WRITERS = 20
HANDS_A_SECOND = 20
Write = tuple[str, dict[str, Any], str]  # path, body and access


def scene_stored(server: Server, players: int, played: int) -> Any:
    code = f"from benchmarks.championship.scene import *; print_scene({players}, {played})"
    return json.loads(server.python(code))


class Hall:
    """Each table is written through its own link, as its phone would."""

    def __init__(self, web: Sequence[Server], players: int, played: int, scene: Any = None) -> None:
        scene = scene or scene_stored(web[0], players, played)
        self._web, self._tables = web, scene["tables"]
        self._tournament = scene["tournament"]
        self.standings = f"tournaments/{self._tournament}/standings/"
        self._pages = -(-players // 100)
        self._phones: dict[int, str] = {}
        self._writes = self._hands()

    async def open_links(self) -> None:
        async with Connection(self._web[0].port) as connection:
            for table, token in self._tables:
                answer = await connection.send("POST", "/api/v1/lists/open/", {"token": token})
                self._phones[table] = as_a_phone(answer.cookies)

    async def rate(self, count: int, *, baseline: bool) -> float:
        """Writes a second, with all writers sending as fast as they are answered."""
        phones = cycle(self._phones.values())
        bare = (("/baseline/", {"key": token_hex()}, next(phones)) for _ in range(count))
        writes = bare if baseline else (next(self._writes) for _ in range(count))

        async def write(server: Server) -> None:
            async with Connection(server.port) as connection:
                for each in writes:
                    await connection.send("PUT", *each)

        start = perf_counter()
        await asyncio.gather(*(write(self._web[n % len(self._web)]) for n in range(WRITERS)))
        return count / (perf_counter() - start)

    async def rate_while_making(self, kind: str) -> tuple[float, float]:
        """How long the file takes, and how many hands a second one phone gets in meanwhile."""
        api, start, entered = self._web[0].api, perf_counter(), 0
        ordered = api.post("files/", json={"kind": kind, "subject": self._tournament})
        file = ordered.raise_for_status().json()
        async with Connection(self._web[0].port) as connection:
            while not file["name"]:
                assert file["state"] != "failed", file
                for write in islice(self._writes, 5):
                    await connection.send("PUT", *write)
                    entered += 1
                    await asyncio.sleep(0.1)
                file = api.get(f"files/{file['id']}/").json()
        return (seconds := perf_counter() - start), entered / seconds

    async def seconds_until_current(self) -> float:
        start = perf_counter()
        while not self._web[0].api.get(self.standings).json()["current"]:
            await asyncio.sleep(0.05)
        return perf_counter() - start

    async def delays(self, viewers: int, seconds: int) -> tuple[list[float], float]:
        """From sending a hand to each page that it changes, and the bytes of a mean message."""
        await self.seconds_until_current()
        first = self._web[0].api.get(self.standings).json()["version"]
        seen: list[tuple[float, int, int]] = []
        watching = [await self._watch(number, seen) for number in range(viewers)]
        # A run may show a hand that came after it read its version. So a further second of
        # hands follows those that are timed, and brings a version that covers them all.
        timed = HANDS_A_SECOND * seconds
        sent = await self.enter_at_a_steady_pace(timed + HANDS_A_SECOND)
        await self.seconds_until_current()
        await asyncio.sleep(2)
        for task in watching:
            task.cancel()
        await asyncio.wait(watching)
        # Each hand raises the version by one, so a version stands for the hands since the last.
        versions = sorted({first, *(version for _, version, _ in seen)})
        assert versions[-1] >= first + timed, f"hands never showed: {first} {versions}"
        delays = [
            at - sent[hand - first]
            for at, version, _size in seen
            for hand in range(versions[bisect_left(versions, version) - 1], version)
            if hand < first + timed
        ]
        return delays, sum(size for _, _, size in seen) / len(seen)

    async def enter_at_a_steady_pace(self, count: int, rate: int = HANDS_A_SECOND) -> list[float]:
        async def enter(server: Server) -> None:
            async with Connection(server.port) as connection:
                await connection.send("PUT", *next(self._writes))

        start, sent = perf_counter(), []
        async with asyncio.TaskGroup() as hands:
            for number, server in zip(range(count), cycle(self._web)):
                await asyncio.sleep(start + number / rate - perf_counter())
                sent.append(perf_counter())
                hands.create_task(enter(server))
        return sent

    async def _watch(self, number: int, seen: list[tuple[float, int, int]]) -> asyncio.Task[None]:
        """Viewers are spread evenly over all pages, both languages and the web processes."""
        page, language = number % self._pages + 1, ("de", "en")[number // self._pages % 2]
        server = self._web[number // 50 % len(self._web)]
        url = server.socket_url(f"ws/{self.standings}?page={page}&language={language}")
        socket = await connect(url, proxy=None, ping_interval=None)
        await socket.recv()

        async def listen() -> None:
            async with socket:
                async for text in socket:
                    (version,) = re.findall(r'"version": ?(\d+)', str(text[:60]))
                    seen.append((perf_counter(), int(version), len(text)))

        return asyncio.create_task(listen())

    def _hands(self) -> Iterator[Write]:
        """The tables take turns, in groups that play their lists to the end."""
        for start in range(0, len(self._tables), 2 * WRITERS):
            for number in range(1, GAMES + 1):
                for table, _token in self._tables[start : start + 2 * WRITERS]:
                    hand = hand_of(table, number) | {"entry_id": token_hex(16)}
                    yield f"/api/v1/tables/{table}/hands/{number}/", hand, self._phones[table]
