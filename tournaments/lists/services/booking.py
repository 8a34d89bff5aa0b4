"""What a hand does to the seats, as the game it is on the list."""

from typing import Any

from skatcore.competition.lineup import turn_of
from skatcore.errors import IllegalError
from support.refusals import message_of
from tournaments.lists.services.ledger import HAND, Ledger, effect_rows
from tournaments.models import Entry


def booked(ledger: Ledger, number: int, hand: Any, *, alone: bool = False) -> dict[str, Any]:
    """The fields of an entry for this hand as game `number`. `alone`: as if none came before."""
    turn = turn_of(ledger.turns, number)
    earlier = () if alone else ledger.hands_before(number)
    booking = ledger.game.book(ledger.score_list, hand, turn, earlier)
    return {
        "data": hand.to_data(),
        "dealer": turn.dealer,
        "value": booking.value,
        "effects": effect_rows(booking, number),
    }


def hands_rebook(ledger: Ledger, first: int) -> None:
    """After the players or the earlier hands changed: book those from game `first` on again."""
    for number, entry in sorted(ledger.hands.items()):
        if number < first:
            continue
        try:
            content = booked(ledger, number, ledger.read(entry.said))
        except IllegalError as error:
            raise IllegalError(
                "Game %(number)s, already on the list, would no longer fit: %(cause)s",
                number=number,
                cause=message_of(error),
            ) from None
        if (content["dealer"], content["effects"]) != (entry.dealer, entry.effects):
            ledger.revise(HAND, number, Entry.Change.REBOOKED, stood_in=entry.stood_in, **content)
