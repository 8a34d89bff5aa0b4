"""Who has to pay, in words."""

from django.utils.translation import gettext as _

from skatcore.competition.settlement import payments, settle
from skatcore.skat.bierlachs import payers
from support.money import amount_text
from tournaments.lists.selectors.sheets import Sheet


def list_settlement(sheet: Sheet) -> list[int] | None:
    """What each player of a private list gets, by the scoring that ranks. None without a rate."""
    score_list = sheet.score_list
    if not score_list.cents_per_point:
        return None
    totals = [who.points if score_list.is_plain else who.total for who in sheet.occupants]
    return settle(totals, score_list.cents_per_point)


def outcome_note(sheet: Sheet) -> str:
    return " ".join([*bierlachs_payers(sheet), *who_pays_whom(sheet)])


def who_pays_whom(sheet: Sheet) -> list[str]:
    score_list, people = sheet.score_list, sheet.occupants
    return [
        _("%(payer)s pays %(payee)s %(amount)s.")
        % {
            "payer": people[payer].shown_name,
            "payee": people[payee].shown_name,
            "amount": amount_text(cents, score_list.get_currency_display()),
        }
        for payer, payee, cents in payments(list_settlement(sheet) or [])
    ]


def bierlachs_payers(sheet: Sheet) -> list[str]:
    if not sheet.score_list.is_bierlachs:
        return []
    limit = sheet.score_list.terms.limit
    return [
        _("%(name)s has reached %(limit)s and pays.") % {"name": who.shown_name, "limit": limit}
        for who in payers({who: who.points for who in sheet.occupants}, limit)
    ]
