"""Who may read, write and speak at a table, and what each of them is shown."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.db.models import Q
from django.utils.functional import cached_property
from django.utils.translation import gettext

from play.access.rooms import RoomAccess
from play.chat.models import MESSAGE_LENGTH, ChatMessage, ChatMode, Mute, SeriesChat
from play.chat.phrases import EMOJI, NOTICES, PHRASES
from play.selectors.scene import Player, Scene, scene_of
from tournaments.models import Series

MESSAGES_SHOWN = 50


def series_mode(series: Series) -> str:
    chosen = SeriesChat.objects.filter(series=series).first()
    return chosen.mode if chosen else ChatMode.PHRASES


@dataclass(frozen=True)
class Company:
    """The table's company, as one visitor stands in it at this moment."""

    access: RoomAccess

    @cached_property
    def scene(self) -> Scene:
        return scene_of(self.access.room.pk)

    @property
    def series(self) -> Series | None:
        table = self.scene.score_list.series_table
        return table.series if table else None

    @cached_property
    def mode(self) -> str:
        return series_mode(self.series) if self.series else ChatMode.FREE

    @cached_property
    def people(self) -> list[Player]:
        scene = self.scene
        shown = scene.players_in(scene.deal.number) if scene.deal else scene.players
        return [each for each in shown if each.seat.pk and not each.seat.level]

    @cached_property
    def seat_id(self) -> int | None:
        """Whoever has left the table, or holds a link that was replaced, is a spectator."""
        held = self.access.seat
        is_seated = held is not None and any(each.seat.token == held.token for each in self.people)
        return self.access.seat_id if is_seated else None

    @property
    def takes_part(self) -> bool:
        """A spectator of a series may sit at another table, perhaps over the same cards."""
        return self.mode != ChatMode.OFF and (self.series is None or self.seat_id is not None)

    @property
    def may_read(self) -> bool:
        # An organizer may be playing too, and so has to wait.
        is_over = self.series is not None and self.series.state == Series.State.FINISHED
        return self.takes_part or (is_over and self.access.is_host)

    @property
    def may_speak(self) -> bool:
        return self.mode == ChatMode.FREE and self.seat_id is not None


def chat_of(company: Company) -> dict[str, Any]:
    you = company.seat_id
    muted = list(Mute.objects.filter(listener=you).values_list("speaker", flat=True)) if you else []
    speakers: list[dict[str, Any]] = [
        {"speaker": each.seat.pk, "seat": each.number, "name": each.occupant.name}
        for each in company.people
    ]
    if company.series is None:
        speakers.append({"speaker": None, "seat": None, "name": gettext("Spectators")})
    return {
        "event": "chat",
        "mode": str(company.mode if company.takes_part else ChatMode.OFF),
        "you": you,
        "voice": company.may_speak,
        "longest": MESSAGE_LENGTH,
        "phrases": [
            {"phrase": key, "text": str(text), "emoji": key in EMOJI}
            for key, text in PHRASES.items()
        ],
        "speakers": [each | {"muted": each["speaker"] in muted} for each in speakers],
        "messages": _messages(company, muted) if company.may_read else [],
    }


def _messages(company: Company, muted: Sequence[int | None]) -> list[dict[str, Any]]:
    heard = ChatMessage.objects.filter(room=company.access.room)
    for speaker in muted:
        heard = heard.exclude(Q(speaker=speaker) & ~Q(phrase__in=NOTICES))
    names = {each.seat.pk: each.occupant.name for each in company.scene.everyone}
    return [
        {
            "id": message.pk,
            "speaker": message.speaker_id,
            "name": names.get(message.speaker_id or 0) or gettext("Spectator"),
            "text": message.text or str((PHRASES | NOTICES)[message.phrase]),
            "said_at": message.said_at.isoformat(),
        }
        for message in reversed(heard.order_by("-pk")[:MESSAGES_SHOWN])
    ]
