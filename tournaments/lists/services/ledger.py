"""The one way to write to a list: lock it, add revisions, and settle its totals."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from django.db import transaction

from skatcore.competition.lineup import MOST_GAMES_ON_A_LIST, Turn
from skatcore.competition.tally import Booking
from skatcore.errors import IllegalError
from support.bounds import require_bounds
from support.prepared import insert_row, update_row
from support.queue import enqueue
from support.refusals import LockedError
from tournaments.games import game_of
from tournaments.lists.selectors import list_rows
from tournaments.lists.selectors.sheets import turns_of
from tournaments.lists.selectors.totals import (
    counts_of,
    final_tallies,
    in_force,
    is_decided,
    unknown_figures,
)
from tournaments.lists.services.announcing import list_announce
from tournaments.lists.services.author import Author
from tournaments.models import Entry, ListEvent, Occupant, ScoreList
from tournaments.series import states
from tournaments.standings.services.standings import results_changed

HAND, TOTALS, RULING = Entry.Kind.HAND, Entry.Kind.TOTALS, Entry.Kind.RULING
RELEASE_TASK = "tournaments.release"


class Ledger:
    """A locked list with its occupants and the current revision of each entry.

    Every write adds revisions, and `settle` then sums the whole list again.
    """

    def __init__(self, score_list: ScoreList, author: Author, reason: str, entry_id: str) -> None:
        self.score_list = score_list
        self.game = game_of(score_list)
        self.author = author
        self.reason = reason
        self.occupants = list_rows.occupants(score_list.pk)
        entries = list_rows.current_entries(score_list.pk)
        rows: list[Occupant | Entry] = [*self.occupants, *entries]
        for row in rows:
            row.score_list = score_list
        self.current = {(entry.kind, entry.number): entry for entry in entries}
        # What the sender's id has stored before, if this is a retry.
        sent = list_rows.sent_entry(score_list.pk, entry_id) if entry_id else []
        self.known = next(iter(sent), None)
        if self.known and self.known.is_held:
            self.require_released(self.known.number, self.known.number)
        self.changed = False
        self.dealers_moved = False

    @property
    def turns(self) -> tuple[Turn, ...]:
        return turns_of(self.score_list, self.occupants)

    @property
    def hands(self) -> dict[int, Entry]:
        return {entry.number: entry for entry in self.in_force(HAND)}

    def read(self, data: Mapping[str, Any]) -> Any:
        return self.game.read_hand(data, self.score_list)

    def hands_before(self, number: int) -> Iterator[Any]:
        yield from (self.read(entry.said) for n, entry in sorted(self.hands.items()) if n < number)

    def in_force(self, kind: Entry.Kind) -> list[Entry]:
        return in_force(self.current.values(), kind)

    def occupant(self, occupant_id: int, field: str = "occupant") -> Occupant:
        for occupant in self.occupants:
            if occupant.pk == occupant_id:
                return occupant
        raise IllegalError("This player is not on the list.", field=field)

    def require_released(self, first: int = 1, last: int = MOST_GAMES_ON_A_LIST) -> None:
        """Ask before looking at these games: even a refusal could give a result away."""
        for number in self.score_list.held_games:
            if first <= number <= last:
                raise IllegalError(
                    "Game %(number)s is held back until every table has played it. "
                    "Make this change after that.",
                    number=number,
                )

    def release(self, last: int) -> None:
        due = self.score_list.entries.filter(is_held=True, number__lte=last)
        self.changed |= bool(due.update(is_held=False))
        for entry in self.current.values():
            entry.is_held &= entry.number > last

    def require_reason(self) -> None:
        if not self.reason:
            raise IllegalError("Give a reason. It goes into the list’s history.", field="reason")

    def require_open_at(self, number: int) -> None:
        last = self.score_list.closed_after
        if last is not None and number > last:
            raise LockedError("This list was closed after game %(number)s.", number=last)
        if is_decided(self.score_list, self.current.values()) and number > max(self.hands):
            raise IllegalError(
                "The Bierlachs ended with game %(number)s.", field="number", number=max(self.hands)
            )

    def require_writable(self, kind: Entry.Kind = HAND) -> None:
        correcting = self.author.organizes and bool(self.reason)
        states.require_writable(self.score_list, correcting=correcting)
        if kind == HAND and self.score_list.is_paper:
            raise LockedError("The desk has entered this list from paper. Those totals count.")
        from_table = self.author.source == Entry.Source.ONLINE
        if self.score_list.is_online and not (from_table or correcting):
            raise IllegalError(
                "This list is played online. Only an organizer can correct it, with a reason."
            )

    def revise(self, kind: Entry.Kind, number: int, change: Entry.Change, **content: Any) -> Entry:
        """Add a revision. Without content it is a removal."""
        before = self.current.get((kind, number))
        if before and change in (Entry.Change.CORRECTED, Entry.Change.REBOOKED):
            content["is_duplicate"] = before.is_duplicate
        if before:
            update_row(before, is_current=False)
        place = {"kind": kind, "number": number, "revision": before.revision + 1 if before else 1}
        entry = insert_row(
            Entry(score_list=self.score_list, change=change, **place, **self._signature, **content)
        )
        self.current[kind, number] = entry
        self.changed = True
        if kind == HAND:
            others = set(self.score_list.redeals) - {number}
            self.set_redeals(others | {number} if entry.said.get("redeal") else others)
        return entry

    def set_redeals(self, numbers: Collection[int]) -> None:
        """At once, since they decide who deals the games that are booked next."""
        if sorted(numbers) != self.score_list.redeals:
            self.update_list(redeals=sorted(numbers))
            self.dealers_moved = True

    def log(self, what: ListEvent.What, **details: Any) -> None:
        self.score_list.events.create(what=what, **self._signature, **details)
        self.changed = True

    @property
    def _signature(self) -> dict[str, Any]:
        author = self.author
        who = {"source": author.source, "author": author.user, "assistant": author.assistant}
        return {**who, "reason": self.reason}

    def update_list(self, **values: Any) -> None:
        update_row(self.score_list, **values)
        self.changed = True

    def settle(self) -> None:
        score_list = self.score_list
        tallies = final_tallies(self.occupants, self.current.values())
        counts = counts_of(score_list, self.turns, self.current.values())
        unknowns = unknown_figures(self.occupants, self.current.values())
        for occupant, tally, unknown in zip(self.occupants, tallies, unknowns, strict=True):
            if (occupant.tally, occupant.unknown) != (tally, unknown):
                update_row(occupant, **tally._asdict(), unknown=unknown)
        if score_list.is_disputed and not counts["is_paper"]:
            self.update_list(is_disputed=False)
        self.update_list(version=score_list.version + 1, **counts)
        list_announce(score_list.pk, is_online=score_list.is_online, version=score_list.version)
        if table := score_list.series_table:
            results_changed(tournament_id=table.series.tournament_id)
            if table.series.duplicate:
                enqueue(RELEASE_TASK, table.series_id)


@contextmanager
def open_ledger(
    score_list: ScoreList, author: Author, reason: str = "", entry_id: str = ""
) -> Iterator[Ledger]:
    require_bounds(Entry, reason=reason.strip(), entry_id=entry_id)
    with transaction.atomic():
        ledger = Ledger(list_rows.locked.one(score_list.pk), author, reason.strip(), entry_id)
        yield ledger
        if ledger.changed:
            ledger.settle()


def effect_rows(booking: Booking, number: int) -> list[list[int]]:
    return [[seat, number, *tally] for seat, tally in sorted(booking.effects.items())]
