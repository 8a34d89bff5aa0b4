"""The socket of an online table. After every change each viewer gets one whole snapshot."""

import json
import time
from collections import deque
from typing import Any

from channels.db import database_sync_to_async
from django.core.exceptions import ObjectDoesNotExist, PermissionDenied
from django.utils import translation

from clubs.access import visitor_of_socket
from play.access.rooms import RoomAccess, room_access
from play.access.series import compared_series
from play.selectors.scene import Scene, scene_of
from play.selectors.shared_scenes import known_scene, shared_scene
from play.selectors.snapshot import snapshot
from play.services.moves import move_make, ready_say
from play.services.presence import presence_begin, presence_end
from play.services.rounds import round_start, rounds_end
from skatcore.errors import RuleError, UnreadableError
from support.code_attempts import guesser_of_socket
from support.consumers import PING, REFUSED, TopicConsumer
from support.refusals import TooManyError, message_of
from tournaments.topics import list_topic, standings_topic

LONGEST_MESSAGE = 500
MOST_MESSAGES_A_SECOND = 50
TOO_FAST = 4429


class RoomConsumer(TopicConsumer):
    access: RoomAccess | None = None
    sent_version = -1
    is_closed = False

    def __init__(self) -> None:
        super().__init__()
        self.arrivals: deque[float] = deque(maxlen=MOST_MESSAGES_A_SECOND)

    def admit(self, **route: Any) -> list[str]:
        visitor, seat = visitor_of_socket(self.scope), self.query.get("seat", "")
        try:
            access = room_access(visitor, guesser=guesser_of_socket(self.scope), seat=seat, **route)
        except TooManyError:
            raise PermissionDenied from None
        self.access = self.access or access  # a socket keeps the seat that it began with
        return [access.room.topic, list_topic(access.room.score_list_id)]

    async def close(self, code: int | bool | None = None, reason: str | None = None) -> None:
        self.is_closed = True
        await super().close(code, reason)

    async def dispatch(self, message: dict[str, Any]) -> None:
        # What was already on its way must not act for a visitor who has been turned away.
        if not self.is_closed or message["type"] == "websocket.disconnect":
            await super().dispatch(message)

    async def catch_up(self) -> None:
        if self.access and self.access.seat:
            await database_sync_to_async(presence_begin)(
                seat=self.access.seat, key=self.channel_name
            )
        await self._show()

    async def disconnect(self, code: int) -> None:
        if self.access and self.access.seat:
            await database_sync_to_async(presence_end)(key=self.channel_name)

    async def receive(self, text_data: str | None = None, *args: Any, **kwargs: Any) -> None:
        if self.access is None:
            return
        if self._is_flooded():
            await self.close(TOO_FAST)
        elif text_data == PING:
            await super().receive(text_data)
        else:
            await self._answer(self.access, text_data or "")

    async def _answer(self, access: RoomAccess, text: str) -> None:
        try:
            reason = await database_sync_to_async(self._obey)(access, text)
        except ObjectDoesNotExist:  # a new draw has taken the table away
            await self.close(REFUSED)
            return
        if reason:
            await self.send_json({"event": "refused", "reason": reason})
            await self._show()

    async def live_table(self, message: dict[str, Any]) -> None:
        if message["version"] > self.sent_version:
            await self._show(message["version"])

    async def live_changed(self, message: dict[str, Any]) -> None:
        """The list has changed."""
        await self._show()

    async def _show(self, version: int | None = None) -> None:
        assert self.access
        known = known_scene(self.access.room, version) if version else None
        try:
            if known and not known.score_list.held_games:  # the tallies of those are read apart
                table = self._snapshot(known)
            else:
                table = await database_sync_to_async(self._read_snapshot)(version)
        except (ObjectDoesNotExist, PermissionDenied):
            await self.close(REFUSED)
        else:
            self.sent_version = table["version"]
            await self.send_json(table)

    def _read_snapshot(self, version: int | None) -> dict[str, Any]:
        assert self.access
        room = self.access.room
        return self._snapshot(shared_scene(room, version) if version else scene_of(room.pk))

    def _snapshot(self, scene: Scene) -> dict[str, Any]:
        assert self.access
        seat = self.access.seat
        if seat and seat.token not in (player.seat.token for player in scene.everyone):
            raise PermissionDenied  # the link has been replaced, or the seating has changed
        with translation.override(self.language):
            return snapshot(scene, self.access.seat_id)

    def _obey(self, access: RoomAccess, text: str) -> str:
        """Returns the reason for a refusal."""
        room_id, seat_id = access.room.pk, access.seat_id
        try:
            match _read(text):
                case {"type": "act", "deal": int(deal), "moves": int(moves), "action": str(action)}:
                    move_make(
                        room_id=room_id, seat_id=seat_id, deal=deal, moves=moves, action=action
                    )
                case {"type": "ready", "deal": int(deal)}:
                    ready_say(room_id=room_id, seat_id=seat_id, deal=deal)
                case {"type": "round", "kind": str(kind), "first": int(first)}:
                    round_start(room_id=room_id, seat_id=seat_id, kind=kind, first=first)
                case {"type": "end_rounds", "kind": str(kind)}:
                    rounds_end(room_id=room_id, seat_id=seat_id, kind=kind)
                case _:
                    raise UnreadableError("The table did not understand that message.")
        except RuleError as error:
            with translation.override(self.language):
                return message_of(error)
        return ""

    def _is_flooded(self) -> bool:
        now = time.monotonic()
        flooded = len(self.arrivals) == MOST_MESSAGES_A_SECOND and now - self.arrivals[0] < 1
        self.arrivals.append(now)
        return flooded


class ComparisonConsumer(TopicConsumer):
    def admit(self, **route: Any) -> list[str]:
        series = compared_series(visitor_of_socket(self.scope), **route)
        return [standings_topic(series.tournament_id)]


def _read(text: str) -> Any:
    try:
        return json.loads(text) if len(text) <= LONGEST_MESSAGE else None
    except ValueError:
        return None
