"""Entering, correcting, inserting and removing hands, whoever sends them."""

from collections.abc import Mapping, Sequence
from typing import Any

from skatcore.competition.lineup import MOST_GAMES_ON_A_LIST
from skatcore.errors import IllegalError
from tournaments.lists.services.author import Author
from tournaments.lists.services.booking import booked, hands_rebook
from tournaments.lists.services.conflicts import refusal_kept, require_current, require_players
from tournaments.lists.services.ledger import HAND, Ledger, open_ledger
from tournaments.lists.services.moving import move_bock, move_hand, move_ramsch
from tournaments.models import Entry, ScoreList

Change = Entry.Change
_BEYOND = MOST_GAMES_ON_A_LIST + 1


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
        refusal_kept(score_list, author, number, data),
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
        require_current(ledger, current, replaces, hand)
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
        require_current(ledger, ledger.current.get((HAND, number)), replaces, hand)
        if not regroup:
            _require_same_games(ledger, number - 0.5, hand)
        hands = ledger.hands
        free = next(n for n in range(number, len(ledger.turns) + 2) if n not in hands)
        is_redeal = content["data"].get("redeal", False)
        if free > len(ledger.turns) + is_redeal:
            raise IllegalError("The list is full. Remove a game before inserting one.")
        moved = range(number, free + 1 if free < max(hands, default=0) else _BEYOND)
        if not is_redeal:
            move_ramsch(ledger, moved, 1)
        shifted = [n + (number <= n < free) for n in ledger.score_list.redeals]
        ledger.set_redeals([*shifted, number] if is_redeal else shifted)
        for source in reversed(range(number, free)):
            move_hand(ledger, hands[source], source + 1)
        # A forgotten Bock game is part of the round that it opens.
        first = number + 1 if content["data"].get("bock") else number
        move_bock(ledger, range(first, moved.stop), 1)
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
        require_current(ledger, current, replaces, None)
        if not regroup:
            _require_same_games(ledger, number, None)
        if close_gap and not (current and current.said.get("redeal")):
            move_ramsch(ledger, range(number + 1, _BEYOND), -1)
        removal = ledger.revise(HAND, number, Change.REMOVED, entry_id=entry_id)
        for source in range(number + 1, last + 1):
            if source in hands:
                move_hand(ledger, hands[source], source - 1)
                if source + 1 not in hands:
                    ledger.revise(HAND, source, Change.MOVED)
        if close_gap:
            move_bock(ledger, range(number + 1, _BEYOND), -1)
        return _with_the_later(ledger, removal)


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
