from django.db import transaction
from django.utils import timezone

from play.access.rooms import RoomAccess
from play.chat.models import MESSAGE_LENGTH, ChatMessage, ChatMode, Mute, SeriesChat
from play.chat.phrases import PHRASES
from play.chat.selectors import Company
from play.chat.storing import chat_topic, message_store
from play.models import Room
from play.services.turns import locked
from skatcore.errors import IllegalError, UnreadableError
from support.live import publish
from support.refusals import TooManyError
from support.text import tidy
from support.throttle import Limit
from tournaments.models import Series

# For each seat, and for a room's spectators together.
MESSAGES = Limit("chat", times=12, minutes=1)


def chat_say(*, access: RoomAccess, text: str = "", phrase: str = "") -> None:
    text = tidy(text)
    _check_readable(text, phrase)
    room = access.room
    # Under the table's lock, so that no deal begins between the check and the message.
    with locked(room.pk) as scene:
        company = Company(access)
        _check_allowed(company, text)
        try:
            MESSAGES.spend(f"{room.pk}:{company.seat_id}")
        except TooManyError:
            raise TooManyError("That is too many messages. Please wait a minute.") from None
        message_store(scene, speaker_id=company.seat_id, text=text, phrase=phrase)


def chat_mute(*, access: RoomAccess, speaker: int | None, muted: bool) -> None:
    """For this listener alone. No `speaker` means the spectators."""
    company = Company(access)
    listener = company.seat_id
    if listener is None:
        raise IllegalError("Only the players at the table can mute someone.")
    if speaker == listener or speaker not in [None, *(each.seat.pk for each in company.people)]:
        raise IllegalError("You can mute only the others at this table.")
    if muted:
        Mute.objects.get_or_create(listener_id=listener, speaker_id=speaker)
    else:
        Mute.objects.filter(listener=listener, speaker=speaker).delete()
    publish(chat_topic(access.room.pk), "chat", only_for=listener)


@transaction.atomic
def series_chat_choose(*, series: Series, mode: str) -> None:
    if mode not in ChatMode.values:
        raise UnreadableError("Choose what the players may write.")
    SeriesChat.objects.update_or_create(series=series, defaults={"mode": mode})
    for room in Room.objects.filter(score_list__table__series=series):
        publish(chat_topic(room.pk), "chat")


def chat_sweep() -> None:
    old = ChatMessage.objects.filter(expires_at__lte=timezone.now())
    if old.exists():  # most sweeps need not wait for the write lock
        old.delete()


def _check_readable(text: str, phrase: str) -> None:
    if bool(text) == bool(phrase) or (phrase and phrase not in PHRASES):
        raise UnreadableError("Write a message, or choose one of the phrases.")
    if len(text) > MESSAGE_LENGTH:
        raise UnreadableError("A message may have %(most)s characters.", most=MESSAGE_LENGTH)


def _check_allowed(company: Company, text: str) -> None:
    if company.mode == ChatMode.OFF:
        raise IllegalError("The organizer has turned the chat off.")
    if not company.takes_part:
        raise IllegalError("In a series, only the players at a table can write there.")
    if text and company.mode == ChatMode.PHRASES:
        raise IllegalError("The organizer allows quick phrases only.")
    if company.seat_id is None and company.scene.running:
        raise IllegalError("Spectators can write only between deals.")
