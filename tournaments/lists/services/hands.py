"""Entering, correcting, inserting and removing hands, whoever sends them."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from skatcore.competition.lineup import MOST_GAMES_ON_A_LIST, turn_of
from skatcore.errors import IllegalError
from skatcore.skat.listing import with_bock_moved
from skatcore.skat.rounds import as_deals, deal_of
from support.refusals import ConflictError, LockedError, message_of
from tournaments.lists.selectors.totals import occupant_at
from tournaments.lists.services.author import Author
from tournaments.lists.services.ledger import HAND, Ledger, effect_rows, open_ledger
from tournaments.models import Entry, ListEvent, ScoreList

Change = Entry.Change
_BEYOND = MOST_GAMES_ON_A_LIST + 1
MOST_REFUSALS_OF_A_GAME = 10


class PlayersChangedError(ConflictError):
    """The sender means other people than those who sit there now."""


def hand_enter(
    *,
    score_list: ScoreList,
    number: int,
    data: Mapping[str, Any],
    author: Author,
    entry_id: str = "",
    replaces: int | None = None,
    reason: str = "",
    stood_in: Sequence[int] = (),
    hold: bool = False,
    players: Sequence[int] | None = None,
    regroup: bool = True,
) -> Entry:
    """A retry changes nothing, whatever has happened to the list since.

    `hold` keeps a deal of a duplicate series from all readers until it is released.
    `players` are the people whom the sender takes to be at the table in this game, by seat.
    Without `regroup`, a change that moves other hands into another game of Watten is refused.
    """
    with (
        _refusal_kept(score_list, author, number, data),
        open_ledger(score_list, author, reason, entry_id) as ledger,
    ):
        if ledger.known:
            return ledger.known
        hand = ledger.read(data)
        require_players(ledger, number, players)
        current = ledger.current.get((HAND, number))
        ledger.require_released(number, number)
        if current and current.data == hand.to_data():
            return current
        ledger.require_writable()
        ledger.require_open_at(number)
        content = booked(ledger, number, hand) | {"is_duplicate": hold, "is_held": hold}
        _require_current(ledger, current, replaces, hand)
        if not regroup:
            _require_same_games(ledger, number, hand)
        change = Change.CORRECTED if current and current.data else Change.ENTERED
        content["stood_in"] = current.stood_in if current and current.data else list(stood_in)
        return _with_the_later(
            ledger, ledger.revise(HAND, number, change, entry_id=entry_id, **content)
        )


def hand_insert(
    *,
    score_list: ScoreList,
    number: int,
    data: Mapping[str, Any],
    author: Author,
    entry_id: str = "",
    replaces: int | None = None,
    reason: str = "",
    players: Sequence[int] | None = None,
    regroup: bool = True,
) -> Entry:
    """Put a forgotten game before game `number`, whose revision `replaces` names."""
    with open_ledger(score_list, author, reason, entry_id) as ledger:
        if ledger.known:
            return ledger.known
        hand = ledger.read(data)
        require_players(ledger, number, players)
        ledger.require_writable()
        content = booked(ledger, number, hand)
        ledger.require_released(number)
        _require_current(ledger, ledger.current.get((HAND, number)), replaces, hand)
        if not regroup:
            _require_same_games(ledger, number - 0.5, hand)
        hands = ledger.hands
        free = next(n for n in range(number, len(ledger.turns) + 2) if n not in hands)
        is_redeal = content["data"].get("redeal", False)
        if free > len(ledger.turns) + is_redeal:
            raise IllegalError("The list is full. Remove a game before inserting one.")
        moved = range(number, free + 1 if free < max(hands, default=0) else _BEYOND)
        if not is_redeal:
            _move_ramsch(ledger, moved, 1)
        shifted = [n + (number <= n < free) for n in ledger.score_list.redeals]
        ledger.set_redeals([*shifted, number] if is_redeal else shifted)
        for source in reversed(range(number, free)):
            _move(ledger, hands[source], source + 1)
        # A forgotten Bock game is part of the round that it opens.
        first = number + 1 if content["data"].get("bock") else number
        _move_bock(ledger, range(first, moved.stop), 1)
        inserted = ledger.revise(HAND, number, Change.INSERTED, entry_id=entry_id, **content)
        return _with_the_later(ledger, inserted)


def hand_remove(
    *,
    score_list: ScoreList,
    number: int,
    replaces: int | None,
    author: Author,
    close_gap: bool = False,
    entry_id: str = "",
    reason: str = "",
    players: Sequence[int] | None = None,
    regroup: bool = True,
) -> Entry:
    """Undo a hand. With `close_gap`, the later games move up, and their Bock rounds with them.

    That also closes a gap in which nothing was ever entered.
    """
    with open_ledger(score_list, author, reason, entry_id) as ledger:
        if ledger.known:
            return ledger.known
        require_players(ledger, number, players)
        current = ledger.current.get((HAND, number))
        hands = ledger.hands
        last = max([number, *hands]) if close_gap else number
        if current is None and not 0 < number < last:
            raise IllegalError(
                "Game %(number)s has not been entered.", field="number", number=number
            )
        ledger.require_released(number, last)
        if current and current.data is None and last == number:
            return current
        ledger.require_writable()
        _require_current(ledger, current, replaces, None)
        if not regroup:
            _require_same_games(ledger, number, None)
        if close_gap and not (current and current.said.get("redeal")):
            _move_ramsch(ledger, range(number + 1, _BEYOND), -1)
        removal = ledger.revise(HAND, number, Change.REMOVED, entry_id=entry_id)
        for source in range(number + 1, last + 1):
            if source in hands:
                _move(ledger, hands[source], source - 1)
                if source + 1 not in hands:
                    ledger.revise(HAND, source, Change.MOVED)
        if close_gap:
            _move_bock(ledger, range(number + 1, _BEYOND), -1)
        return _with_the_later(ledger, removal)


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


def _require_same_games(ledger: Ledger, place: float, hand: Any) -> None:
    """`place` is the number of the hand, or lies between two. No `hand` is a removal."""
    before: dict[float, Any] = {n: ledger.read(entry.said) for n, entry in ledger.hands.items()}
    after = {at: each for at, each in (before | {place: hand}).items() if each is not None}
    if ledger.game.regroups(ledger.score_list, before, after):
        raise IllegalError(
            "This change would move later hands into another game of the round.", field="regroup"
        )


def _with_the_later(ledger: Ledger, changed: Entry) -> Entry:
    if ledger.game.is_cumulative or ledger.dealers_moved:
        hands_rebook(ledger, changed.number)
    return changed


def _move(ledger: Ledger, entry: Entry, number: int) -> None:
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
    ledger.revise(HAND, number, Change.MOVED, stood_in=entry.stood_in, **content)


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


def _move_bock(ledger: Ledger, moved: range, by: int) -> None:
    if games := ledger.score_list.bock_games:
        ledger.update_list(bock_games=with_bock_moved(games, ledger.turns, moved, by))


def _move_ramsch(ledger: Ledger, moved: range, by: int) -> None:
    if deals := ledger.score_list.ramsch_deals:
        redeals = ledger.score_list.redeals
        moved = range(deal_of(moved.start, redeals), deal_of(moved.stop, redeals))
        turns = as_deals(ledger.turns, redeals)
        ledger.update_list(ramsch_deals=with_bock_moved(deals, turns, moved, by))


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


def _require_current(
    ledger: Ledger, current: Entry | None, replaces: int | None, sent: Any
) -> None:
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
            ledger.revise(HAND, number, Change.REBOOKED, stood_in=entry.stood_in, **content)


@contextmanager
def _refusal_kept(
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
