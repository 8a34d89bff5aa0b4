"""What the entry page's script needs to know of a list in order to work without a network."""

from typing import Any

from django.urls import reverse
from django.utils.translation import get_language, gettext

from skatcore.competition.tally import Tally
from support.models import Restore
from tournaments.lists.access import ListAccess
from tournaments.lists.selectors.gaps import epoch_of, key_of
from tournaments.lists.selectors.history import summary_of
from tournaments.lists.selectors.sheets import Sheet
from tournaments.lists.views.values import own_values, values_digest
from tournaments.series.states import is_writable

# The fields for which the pad's buttons were made.
_LAYOUT = ("seats", "house_rules", "is_online", "scoring", "options")


def list_state(sheet: Sheet, access: ListAccess, restore: Restore | None) -> dict[str, Any]:
    score_list = sheet.score_list
    freely = is_writable(score_list, correcting=False) and not score_list.is_online
    organizes = access.author is not None and access.author.organizes
    with_reason = organizes and is_writable(score_list, correcting=True)
    values = sheet.game.pad_values
    held = {"revision": 0, "hand": {}, "summary": gettext("held back"), "held": True}
    return {
        "key": key_of(score_list),
        "epoch": epoch_of(restore),
        "layout": " ".join(str(getattr(score_list, name)) for name in _LAYOUT),
        "api": f"/api/v1/lists/{score_list.pk}/",
        "socketUrl": f"/ws/lists/{score_list.pk}/",
        "sheetUrl": reverse("list-sheet", args=[score_list.pk]),
        "game": score_list.game,
        "valuesUrl": f"{reverse(values)}?{get_language()}-{values_digest()}" if values else "",
        "ownValues": own_values(score_list) if values else {},
        "version": score_list.version,
        "isPaper": score_list.is_paper,
        "writable": bool(access.author) and (freely or with_reason) and not score_list.is_paper,
        "needsReason": with_reason and not freely,
        "atDesk": access.at_desk,
        "games": score_list.games,
        "bockGames": score_list.bock_games,
        "ramschDeals": score_list.ramsch_deals,
        "redeals": score_list.redeals,
        "turns": [[turn.dealer, turn.playing, len(turn.present)] for turn in sheet.turns],
        "occupants": [
            {**who.span._asdict(), "name": who.shown_name, "person": who.person_id}
            | {"ruled": _beyond(who.tally, played)}
            for who, played in zip(sheet.occupants, sheet.played_tallies, strict=True)
        ],
        "lines": {
            number: {
                "revision": entry.revision,
                "id": entry.entry_id,
                "hand": entry.data,
                "summary": summary_of(sheet, entry),
            }
            for number, entry in sheet.hand_entries.items()
        }
        | dict.fromkeys(score_list.held_games, held),
    }


def _beyond(final: Tally, played: Tally) -> dict[str, int]:
    """What rulings have added to the games."""
    return {name: getattr(final, name) - figure for name, figure in played._asdict().items()}
