"""Who changed what on a list."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from support.templatetags.display import score
from tournaments.games.partners import PartnerGame
from tournaments.games.skat_wording import RULING_NAMES
from tournaments.lists.selectors.sheets import Sheet, visible_entries
from tournaments.lists.selectors.totals import occupant_at
from tournaments.models import Entry, ListEvent


@dataclass(frozen=True)
class Change:
    logged: Entry | ListEvent
    heading: str
    summary: str

    @property
    def entry(self) -> Entry | None:
        return self.logged if isinstance(self.logged, Entry) else None


def history_of(sheet: Sheet) -> list[Change]:
    """Newest first."""
    entries = visible_entries([sheet.score_list]).select_related("author", "assistant")
    events = sheet.score_list.events.select_related("author", "assistant")
    changes = [Change(entry, _heading(entry), summary_of(sheet, entry)) for entry in entries]
    changes += [Change(each, each.get_what_display(), _details(sheet, each)) for each in events]
    changes.sort(key=lambda change: (change.logged.created_at, change.logged.pk), reverse=True)
    return changes


def rulings_of(sheet: Sheet) -> list[tuple[Entry, str]]:
    return [(entry, summary_of(sheet, entry)) for entry in sheet.rulings]


def summary_of(sheet: Sheet, entry: Entry) -> str:
    if not entry.data:
        return ""
    if entry.kind == Entry.Kind.RULING:
        return f"{_name(sheet, *entry.effects[0][:2])}: {RULING_NAMES[entry.data['ruling']]}"
    if entry.kind == Entry.Kind.TOTALS and isinstance(sheet.game, PartnerGame):
        return sheet.game.totals_summary(entry.data)
    if entry.kind == Entry.Kind.TOTALS:
        columns = zip(entry.effects, entry.data["seats"], strict=True)
        return ", ".join(f"{_name(sheet, *row[:2])} {_column(**said)}" for row, said in columns)
    return hand_summary(sheet, entry.data, entry.number)


def _column(points: int | None, won: int | None, lost: int | None, total: int | None) -> str:
    """As far as it was typed."""
    counts = "" if won is lost is None else f" ({score(won) or '–'} : {score(lost) or '–'})"
    return score(total if points is None else points) + counts


def _heading(entry: Entry) -> str:
    if entry.kind == Entry.Kind.HAND:
        return _("Game %(number)s") % {"number": entry.number}
    return _("Ruling") if entry.kind == Entry.Kind.RULING else _("Totals from paper")


def _details(sheet: Sheet, event: ListEvent) -> str:
    number = event.number or 0
    said = {"number": number, "seat": event.seat, "name": _name(sheet, event.seat or 0, number)}
    match event.what:
        case ListEvent.What.REFUSED:
            summary = hand_summary(sheet, event.hand or {}, number)
            return _("Game %(number)s: %(summary)s") % {**said, "summary": summary}
        case ListEvent.What.JOINED:
            return _("%(name)s takes seat %(seat)s from game %(number)s.") % said
        case ListEvent.What.LEFT if number:
            return _("%(name)s leaves seat %(seat)s after game %(number)s.") % said
        case ListEvent.What.LEFT:
            return _("Seat %(seat)s") % said
        case ListEvent.What.CLOSED:
            return _("This list was closed after game %(number)s.") % said
    return ""


def hand_summary(sheet: Sheet, data: dict[str, object], number: int) -> str:
    hand = sheet.game.read_hand(data, sheet.score_list)
    return sheet.game.summary(hand, lambda seat: _name(sheet, seat, number))


def _name(sheet: Sheet, seat: int, number: int) -> str:
    return str(occupant_at(sheet.occupants, seat, number) or "")
