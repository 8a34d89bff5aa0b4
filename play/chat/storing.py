"""Storing and announcing a message, also the table's own. The caller has checked it."""

from datetime import timedelta

from play.chat.models import ChatMessage
from play.selectors.scene import Scene
from support.live import publish

KEPT_FOR = timedelta(days=7)


def chat_topic(room_id: int) -> str:
    return f"chat.{room_id}"


def message_store(scene: Scene, *, speaker_id: int | None, text: str = "", phrase: str) -> None:
    ChatMessage.objects.create(
        room=scene.room,
        speaker_id=speaker_id,
        text=text,
        phrase=phrase,
        said_at=scene.now,
        expires_at=None if scene.score_list.series_table else scene.now + KEPT_FOR,
    )
    publish(chat_topic(scene.room.pk), "chat")
