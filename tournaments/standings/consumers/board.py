"""The open standings pages of one tournament in this process, served together.

After a change the standings are read once and each page is compared once, however many look at it.
"""

import asyncio
import json
import logging
from collections import defaultdict
from contextlib import suppress
from typing import Any, NamedTuple, Protocol

from channels.db import database_sync_to_async
from channels.layers import get_channel_layer
from django.http import Http404
from django.utils import translation

from tournaments.divisions.selectors import division_called
from tournaments.standings.selectors.standings import Rankings
from tournaments.standings.selectors.standings_reader import StandingsReader
from tournaments.standings.views.standings_html import page_pieces, page_slice
from tournaments.topics import standings_topic

logger = logging.getLogger(__name__)
# Without any message it looks by itself, since messages are lost while Redis is down.
QUIET_SECONDS = 5


class Part(NamedTuple):
    scope: str
    page: int
    division: str
    language: str
    in_public: bool


class Viewer(Protocol):
    part: Part

    def show(self, text: str) -> None:
        """Never waits: one stalled phone must not hold up the hall."""

    def check_access(self) -> None: ...


class Board:
    def __init__(self, tournament_id: int) -> None:
        self._id = tournament_id
        self._viewers: defaultdict[Part, set[Viewer]] = defaultdict(set)
        self._newcomers: set[Viewer] = set()
        self._shown: dict[Part, list[str]] = {}
        self._reader = StandingsReader(tournament_id)
        self._rankings: Rankings | None = None
        self._wanted = asyncio.Event()
        self._tasks = [asyncio.create_task(self._listen()), asyncio.create_task(self._serve())]

    @classmethod
    def join(cls, tournament_id: int, viewer: Viewer) -> "Board":
        if tournament_id not in _boards:
            _boards[tournament_id] = cls(tournament_id)
        board = _boards[tournament_id]
        board._viewers[viewer.part].add(viewer)
        board._newcomers.add(viewer)
        board._wanted.set()
        return board

    def leave(self, viewer: Viewer) -> None:
        self._newcomers.discard(viewer)
        self._viewers[viewer.part].discard(viewer)
        if not self._viewers[viewer.part]:
            del self._viewers[viewer.part]
        if not self._viewers:
            del _boards[self._id]
            for task in self._tasks:
                task.cancel()

    async def _listen(self) -> None:
        layer: Any = get_channel_layer()
        while True:
            try:
                await self._follow(layer, await layer.new_channel())
            except Exception as error:
                logger.warning("The standings are not hearing of changes: %r", error)
                await asyncio.sleep(QUIET_SECONDS)

    async def _follow(self, layer: Any, channel: str) -> None:
        await layer.group_add(standings_topic(self._id), channel)
        try:
            while True:
                self._wanted.set()
                if (await layer.receive(channel))["type"] == "live.access":
                    for viewer in set().union(*self._viewers.values()):
                        viewer.check_access()
        finally:
            await layer.group_discard(standings_topic(self._id), channel)

    async def _serve(self) -> None:
        # Not on the thread that all sockets share, where it would hold up the card tables.
        read = database_sync_to_async(self._read, thread_sensitive=False)
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._wanted.wait(), QUIET_SECONDS)
            self._wanted.clear()
            try:
                self._send(*await read(list(self._viewers)))
            except Exception as error:
                logger.warning("The standings could not be read: %r", error)

    def _read(self, parts: list[Part]) -> tuple[int, dict[Part, list[str]]]:
        rankings = self._reader.read()
        pages = dict(self._shown) if rankings is self._rankings else {}
        for part in set(parts) - pages.keys():
            with translation.override(part.language), suppress(Http404):
                rankings.tournament.in_public = part.in_public
                division = division_called(rankings.tournament, part.division)
                table = rankings.table(part.scope, page_slice(part.page), division)
                pages[part] = page_pieces(rankings, table, part.page)
        self._rankings = rankings
        return rankings.version, {part: pages[part] for part in parts if part in pages}

    def _send(self, version: int, pages: dict[Part, list[str]]) -> None:
        for part, pieces in pages.items():
            viewers, before = self._viewers.get(part, set()), self._shown.get(part, [])
            new = viewers & self._newcomers if before else viewers
            for group, known in ((new, []), (viewers - new, before)):
                if group and pieces != known:
                    text = _message(version, pieces, known)
                    for viewer in group:
                        viewer.show(text)
            self._newcomers -= new
        self._shown = pages


_boards: dict[int, Board] = {}


def _message(version: int, pieces: list[str], known: list[str]) -> str:
    """A piece that the viewer has already is sent as its index among those."""
    indexes = {piece: index for index, piece in enumerate(known)}
    sent = [indexes.get(piece, piece) for piece in pieces]
    return json.dumps(
        {"event": "changed", "version": version, "pieces": sent}, separators=(",", ":")
    )
