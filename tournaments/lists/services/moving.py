"""Hands and rounds move when a game is inserted or a gap is closed."""

from skatcore.errors import IllegalError
from skatcore.skat.listing import with_bock_moved
from skatcore.skat.rounds import as_deals, deal_of
from tournaments.lists.selectors.totals import occupant_at
from tournaments.lists.services.booking import booked
from tournaments.lists.services.ledger import HAND, Ledger
from tournaments.models import Entry


def move_hand(ledger: Ledger, entry: Entry, number: int) -> None:
    """The hands before it are still moving, so what depends on them is booked again afterwards."""
    try:
        content = booked(ledger, number, ledger.read(entry.said), alone=True)
    except IllegalError:
        raise IllegalError(
            "Game %(old)s would become game %(new)s, in which one of its players sits out. "
            "Check the position, or correct that game first.",
            field="number",
            old=entry.number,
            new=number,
        ) from None
    _require_same_owner(ledger, entry, number)
    ledger.revise(HAND, number, Entry.Change.MOVED, stood_in=entry.stood_in, **content)


def _require_same_owner(ledger: Ledger, entry: Entry, number: int) -> None:
    """A game names a seat, which may have passed to a substitute between the two places."""
    for seat in (seat for seat, _number, points, *_rest in entry.effects if points):
        was, becomes = (occupant_at(ledger.occupants, seat, n) for n in (entry.number, number))
        if was != becomes:
            raise IllegalError(
                "Game %(old)s would become game %(new)s, and count for %(other)s instead of "
                "%(name)s. Check the position, or remove that game first and enter it again later.",
                field="number",
                old=entry.number,
                new=number,
                name=str(was),
                other=str(becomes or "–"),
            )


def move_bock(ledger: Ledger, moved: range, by: int) -> None:
    if games := ledger.score_list.bock_games:
        ledger.update_list(bock_games=with_bock_moved(games, ledger.turns, moved, by))


def move_ramsch(ledger: Ledger, moved: range, by: int) -> None:
    if deals := ledger.score_list.ramsch_deals:
        redeals = ledger.score_list.redeals
        moved = range(deal_of(moved.start, redeals), deal_of(moved.stop, redeals))
        turns = as_deals(ledger.turns, redeals)
        ledger.update_list(ramsch_deals=with_bock_moved(deals, turns, moved, by))
