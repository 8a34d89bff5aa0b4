"""The secrets on a blank list that let a table enter its games."""

from collections.abc import Iterable
from typing import NamedTuple

from support.network import address_for_printing
from tournaments.lists.exports.list_content import is_filled
from tournaments.lists.selectors.sheets import Sheet
from tournaments.models import Series


class Invitation(NamedTuple):
    address: str  # empty while no phone can reach this server
    path: str
    code: str  # empty for a list that belongs to no table


def invitations_to(sheets: Iterable[Sheet]) -> dict[int, Invitation]:
    """By list id, for lists before play. Ask only on behalf of someone who may write to them."""
    waiting = [sheet for sheet in sheets if not is_filled(sheet) and _takes_phones(sheet)]
    address = address_for_printing() if waiting else ""
    return {
        sheet.score_list.pk: Invitation(
            address, sheet.score_list.link_path if address else "", _code(sheet)
        )
        for sheet in waiting
    }


def _takes_phones(sheet: Sheet) -> bool:
    if sheet.table is None:
        return True
    series = sheet.table.series
    return series.state != Series.State.FINISHED and not series.tournament.is_on_paper


def _code(sheet: Sheet) -> str:
    return sheet.table.code if sheet.table else ""
