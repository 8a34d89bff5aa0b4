"""The table's socket with its company. A client asks for that with `?chat=1`."""

import json
from typing import Any

from channels.db import database_sync_to_async
from django.core.exceptions import ObjectDoesNotExist
from django.utils import translation

from play.chat.selectors import Company, chat_of
from play.chat.services import chat_mute, chat_say
from play.chat.storing import chat_topic
from play.chat.voice import VoiceLine, voice_topic
from play.consumers import TOO_FAST, RoomConsumer
from skatcore.errors import RuleError, UnreadableError
from support.consumers import REFUSED
from support.refusals import message_of

LONGEST_SIGNAL = 12_000
TYPES = ("say", "mute", "voice", "signal")


class ChatConsumer(RoomConsumer):
    line: VoiceLine | None = None
    seating: object = None

    def admit(self, **route: Any) -> list[str]:
        topics = super().admit(**route)
        if not (self.access and self.query.get("chat")):
            return topics
        room_id = self.access.room.pk
        self.line = self.line or VoiceLine(self, room_id)
        return [*topics, chat_topic(room_id), *([voice_topic(room_id)] if self.access.seat else [])]

    async def send_json(self, content: Any, close: bool = False) -> None:
        await super().send_json(content, close)
        if self.line and content["event"] == "table":
            # Who may talk follows from who sits here, so a mere move costs the chat no query.
            seating = content["you"], [(s["name"], s["computer"]) for s in content["seats"]]
            if seating != self.seating:
                self.seating = seating
                await self._show_chat()

    async def receive(self, text_data: str | None = None, *args: Any, **kwargs: Any) -> None:
        message = _read(text_data or "")
        if self.line is None or message is None:
            await super().receive(text_data, *args, **kwargs)
        elif self._is_flooded():
            await self.close(TOO_FAST)
        else:
            try:
                await self._talk(self.line, message)
            except RuleError as error:
                with translation.override(self.language):
                    reason = message_of(error)
                await self.send_json({"event": "chat_refused", "reason": reason})

    async def disconnect(self, code: int) -> None:
        await super().disconnect(code)
        if self.line:
            await self.line.leave()

    async def live_chat(self, message: dict[str, Any]) -> None:
        if self.access and message.get("only_for") in (None, self.access.seat_id):
            await self._show_chat()

    async def live_voice(self, message: dict[str, Any]) -> None:
        if self.line:
            await self.line.hear(message)

    async def _talk(self, line: VoiceLine, message: dict[str, Any]) -> None:
        assert self.access
        match message:
            case {"type": "say", "text": str(text)}:
                await database_sync_to_async(chat_say)(access=self.access, text=text)
                await self.send_json({"event": "said", "text": text})
            case {"type": "say", "phrase": str(phrase)}:
                await database_sync_to_async(chat_say)(access=self.access, phrase=phrase)
            case {"type": "mute", "speaker": int() | None as speaker, "muted": bool(muted)}:
                mute = database_sync_to_async(chat_mute)
                await mute(access=self.access, speaker=speaker, muted=muted)
            case {"type": "voice", "on": True}:
                await line.join(muted=message.get("muted") is True)
            case {"type": "voice", "on": False}:
                await line.leave()
            case {"type": "signal", "to": str(to), "data": str(data)} if (to + data).isascii():
                await line.signal(to=to, data=data)
            case _:
                raise UnreadableError("The table did not understand that message.")

    async def _show_chat(self) -> None:
        assert self.line
        try:
            chat = await database_sync_to_async(self._chat)()
        except ObjectDoesNotExist:
            await self.close(REFUSED)
        else:
            await self.send_json(chat)
            await self.line.permit(chat["you"] if chat["voice"] else None)

    def _chat(self) -> dict[str, Any]:
        assert self.access
        with translation.override(self.language):
            return chat_of(Company(self.access))


def _read(text: str) -> dict[str, Any] | None:
    """None for whatever is not the chat's business."""
    try:
        message = json.loads(text) if len(text) <= LONGEST_SIGNAL else None
    except (ValueError, RecursionError):
        return None
    return message if isinstance(message, dict) and message.get("type") in TYPES else None
