"""A guest whose browser has forgotten the seat takes it back."""

from clubs.models import User
from play.chat.phrases import SEAT_TAKEN_BACK
from play.chat.storing import message_store
from play.models import Room, Seat
from play.selectors.returning import seats_to_take_back
from play.services.turns import changing
from skatcore.errors import IllegalError
from support.live import publish
from support.refusals import ConflictError
from support.tokens import new_token


def seat_take_back(*, room: Room, number: int, user: User | None) -> Seat:
    """The earlier token ends, so that nobody can keep looking into someone else's cards."""
    with changing(room.pk) as scene:
        player = next((each for each in seats_to_take_back(scene) if each.number == number), None)
        if player is None:
            raise IllegalError("Only its own link or account opens this seat.", field="seat")
        if player.connected:
            raise ConflictError(
                "%(name)s is at the table just now. If that is you, close the other window first.",
                name=player.occupant.name,
            )
        seat = player.seat
        seat.token, seat.user, seat.profile = new_token(), user, None
        seat.save(update_fields=["token", "user", "profile"])
        publish(room.topic, "access")
        # The code proves little, so the table is told and can judge who has come.
        message_store(scene, speaker_id=seat.pk, phrase=SEAT_TAKEN_BACK)
        return seat
