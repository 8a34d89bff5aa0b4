"""The games that a list has refused from its phones, and on which nobody has decided yet."""

from collections import Counter
from dataclasses import dataclass

from tournaments.lists.selectors.history import hand_summary
from tournaments.lists.selectors.sheets import Sheet, sheet_of, visible_entries
from tournaments.models import Entry, ListEvent, ScoreList


@dataclass(frozen=True)
class WaitingGame:
    event: ListEvent
    number: int
    summary: str
    # What the list has under this number, perhaps a removal.
    listed: Entry | None
    listed_summary: str
    has_rival: bool  # another version of this game waits too

    @property
    def is_undisputed(self) -> bool:
        return not (self.listed_summary or self.has_rival)


def waiting_games(score_list: ScoreList) -> list[WaitingGame]:
    """In the order of play."""
    if not score_list.in_conflict:
        return []
    events = score_list.events.order_by("pk")
    settled = events.filter(what=ListEvent.What.SETTLED, number=None).last()
    since = events.filter(pk__gt=settled.pk if settled else 0)
    withdrawals = since.filter(what=ListEvent.What.SETTLED)
    refused = since.filter(what=ListEvent.What.REFUSED)
    entries = visible_entries([score_list]).filter(kind=Entry.Kind.HAND, is_current=True)
    listed = {entry.number: entry for entry in entries}
    waiting = [
        (number, event)
        for event in refused.order_by("number", "pk")
        if (number := event.number) and not (number in listed and listed[number].data == event.hand)
        if not any(
            later.pk > event.pk and (later.number, later.hand) == (number, event.hand)
            for later in withdrawals
        )
    ]
    sheet, versions = sheet_of(score_list), Counter(number for number, _event in waiting)
    return [
        WaitingGame(
            event,
            number,
            hand_summary(sheet, event.hand or {}, number),
            listed.get(number),
            _summary(sheet, listed.get(number)),
            has_rival=versions[number] > 1,
        )
        for number, event in waiting
    ]


def _summary(sheet: Sheet, entry: Entry | None) -> str:
    return hand_summary(sheet, entry.data, entry.number) if entry and entry.data else ""
