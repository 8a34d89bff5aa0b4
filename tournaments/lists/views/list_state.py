"""What the entry page's script needs to know of a list in order to work without a network."""

from typing import Any

from django.urls import reverse
from django.utils.translation import get_language, gettext

from support.models import Restore
from tournaments.lists.access import ListAccess
from tournaments.lists.selectors.gaps import epoch_of, key_of
from tournaments.lists.selectors.history import summary_of
from tournaments.lists.selectors.sheets import Sheet
from tournaments.lists.views.values import values_digest
from tournaments.series.states import is_writable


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
        "layout": f"{score_list.seats} {score_list.house_rules} {score_list.is_online}",
        "api": f"/api/v1/lists/{score_list.pk}/",
        "socketUrl": f"/ws/lists/{score_list.pk}/",
        "sheetUrl": reverse("list-sheet", args=[score_list.pk]),
        "game": score_list.game,
        "valuesUrl": f"{reverse(values)}?{get_language()}-{values_digest()}" if values else "",
        "version": score_list.version,
        "writable": bool(access.author) and (freely or with_reason) and not score_list.is_paper,
        "needsReason": with_reason and not freely,
        "atDesk": access.at_desk,
        "games": score_list.games,
        "bockGames": score_list.bock_games,
        "turns": [[turn.dealer, turn.playing] for turn in sheet.turns],
        "occupants": [
            {**who.span._asdict(), "name": who.shown_name, "person": who.person_id}
            for who in sheet.occupants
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
