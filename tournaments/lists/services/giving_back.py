"""After a restore, phones hand in the list as they last saw it.

Each line comes with its revision, and so does each undo. Of what was written before the restore
the highest revision counts, so the order in which the phones return does not matter.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from support.models import Restore
from tournaments.lists.services.author import Author
from tournaments.lists.services.booking import booked, hands_rebook
from tournaments.lists.services.conflicts import refusal_note, require_players
from tournaments.lists.services.ledger import HAND, Ledger, open_ledger
from tournaments.models import Entry, ScoreList

Change = Entry.Change


@dataclass(frozen=True)
class KeptLine:
    number: int
    revision: int
    hand: Mapping[str, Any] | None  # None: it was undone
    players: Sequence[int] | None = None
    # The `entry_id`s of this revision and of those before it, as far as the phone saw them.
    ids: Sequence[str] = ()


def games_give_back(
    *, score_list: ScoreList, author: Author, epoch: datetime | None, lines: Sequence[KeptLine]
) -> dict[int, int]:
    """All or nothing. `epoch` is the last restore that the phone had seen.

    Returns the list's revision of each game on which it now agrees with the phone.
    """
    restores = list(Restore.objects.order_by("pk").values_list("restored_at", flat=True))
    if not restores or restores[-1] == epoch:
        return {}
    unseen = restores[restores.index(epoch) + 1 :] if epoch in restores else restores
    parted_at = next((at for at in unseen if not epoch or at > epoch), unseen[-1])
    with open_ledger(score_list, author, _("Given back by a phone after a restore")) as ledger:
        ledger.require_released()
        said = {line.number: line.hand and ledger.read(line.hand).to_data() for line in lines}
        history = defaultdict(list)
        for entry in score_list.entries.filter(kind=HAND).order_by("revision"):
            history[entry.number].append(entry)
        stored = []
        # Undos first: in Watten, a game that is gone must not stand in the way of another.
        for line in sorted(lines, key=lambda line: (bool(line.hand), line.number)):
            entries, data = history[line.number], said[line.number] or None
            shared = [e for e in entries if _revision_before(e, line, parted_at)]
            if any(_revision_before(e, line, parted_at) >= line.revision for e in shared):
                continue
            written = [e for e in entries if e in shared or e.change != Change.REBOOKED]
            if not written or written[-1] in shared:
                _store(ledger, line, data)
                stored.append(line.number)
            elif data and data != entries[-1].data:
                # Written anew since the restore, and differently: the desk chooses.
                require_players(ledger, line.number, line.players)
                refusal_note(ledger, line.number, data)
        if stored and ledger.game.is_cumulative:
            hands_rebook(ledger, min(stored))
        if lines:
            _mark_checked(ledger, restores[-1])
    return {
        number: listed.revision
        for number, data in said.items()
        if (listed := ledger.current.get((HAND, number))) and listed.data == data
    }


@transaction.atomic
def gaps_settle(*, score_lists: Sequence[ScoreList], author: Author) -> None:
    """Somebody has asked at these tables, and nothing is missing."""
    if restore := Restore.latest():
        for score_list in score_lists:
            with open_ledger(score_list, author) as ledger:
                _mark_checked(ledger, restore.restored_at)


def _revision_before(entry: Entry, line: KeptLine, parted_at: datetime) -> int:
    """Which revision this entry was on the list that the phone saw; 0 if it was never on it."""
    if entry.created_at < parted_at or entry.entry_id in line.ids:
        return entry.revision
    return entry.given_back or 0


def _store(ledger: Ledger, line: KeptLine, data: Mapping[str, Any] | None) -> None:
    current = ledger.current.get((HAND, line.number))
    ledger.require_writable()
    change, content = Change.REMOVED, {}
    if data:
        ledger.require_open_at(line.number)
        require_players(ledger, line.number, line.players)
        change = Change.CORRECTED if current and current.data else Change.ENTERED
        content = booked(ledger, line.number, ledger.read(data))
    entry = ledger.revise(HAND, line.number, change, given_back=line.revision, **content)
    # It keeps its number, which other phones' waiting changes name.
    if entry.revision < line.revision:
        entry.revision = line.revision
        entry.save(update_fields=["revision"])


def _mark_checked(ledger: Ledger, restored_at: datetime) -> None:
    if ledger.score_list.checked_restore != restored_at:
        ledger.update_list(checked_restore=restored_at)
