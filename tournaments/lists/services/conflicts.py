"""A hand whose sender saw another list than the one that is stored."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from skatcore.competition.lineup import MOST_GAMES_ON_A_LIST
from support.refusals import ConflictError, LockedError
from tournaments.lists.selectors.totals import occupant_at
from tournaments.lists.services.author import Author
from tournaments.lists.services.booking import booked
from tournaments.lists.services.ledger import Ledger, open_ledger
from tournaments.models import Entry, ListEvent, ScoreList

MOST_REFUSALS_OF_A_GAME = 10


class PlayersChangedError(ConflictError):
    """The sender means other people than those who sit there now."""


def require_players(ledger: Ledger, number: int, meant: Sequence[int] | None) -> None:
    seated = [who for who in ledger.occupants if who.span.covers(number)]
    players = [who.person_id for who in seated]
    if meant is not None and list(meant) != players:
        raise PlayersChangedError(
            "The players at this table have changed. In game %(number)s they are: %(names)s.",
            number=number,
            names=", ".join(who.name for who in seated),
            details={"players": players},
        )


def require_current(ledger: Ledger, current: Entry | None, replaces: int | None, sent: Any) -> None:
    if current is None or current.revision == replaces:
        return
    stored = ledger.read(current.data) if current.data else None
    raise ConflictError(
        "Game %(number)s has been entered differently in the meantime.",
        number=current.number,
        details={
            "current": {"revision": current.revision, **_version(ledger, current.number, stored)},
            "sent": _version(ledger, current.number, sent),
        },
    )


def _version(ledger: Ledger, number: int, hand: Any) -> dict[str, Any]:
    if hand is None:
        return {"hand": None, "value": None, "summary": ""}

    def name_of(seat: int) -> str:
        return str(occupant_at(ledger.occupants, seat, number) or "")

    return {
        "hand": hand.to_data(),
        "value": booked(ledger, number, hand)["value"],
        "summary": ledger.game.summary(hand, name_of),
    }


@contextmanager
def refusal_kept(
    score_list: ScoreList, author: Author, number: int, data: Mapping[str, Any]
) -> Iterator[None]:
    """A phone's hand that comes too late goes into the log, and the desk is told."""
    try:
        yield
    except PlayersChangedError:
        raise  # The desk must not take it over for people who never played it.
    except (ConflictError, LockedError):
        if author.source == Entry.Source.TABLE and 0 < number <= MOST_GAMES_ON_A_LIST:
            with open_ledger(score_list, author) as ledger:
                refusal_note(ledger, number, ledger.read(data).to_data())
        raise


def refusal_note(ledger: Ledger, number: int, hand: Mapping[str, Any]) -> None:
    """Lets the hand wait for the desk, once."""
    known = ledger.score_list.events.filter(number=number)[:MOST_REFUSALS_OF_A_GAME]
    same = [event.what for event in known if event.hand == hand]
    is_told = same.count(ListEvent.What.REFUSED) > same.count(ListEvent.What.SETTLED)
    if not is_told and len(known) < MOST_REFUSALS_OF_A_GAME:
        ledger.log(ListEvent.What.REFUSED, number=number, hand=hand)
        ledger.update_list(in_conflict=True)
