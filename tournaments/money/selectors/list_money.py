"""The line of money at the foot of a list."""

from django.utils.translation import gettext as _

from tournaments.hooks import MoneyLine
from tournaments.lists.selectors.outcome import list_settlement
from tournaments.lists.selectors.sheets import Sheet
from tournaments.models import CashAccount
from tournaments.money.selectors.fees import Terms, money_plan_of, owed_on


def list_money(sheet: Sheet) -> MoneyLine | None:
    if fees := list_fees(sheet):
        return MoneyLine(_("Lost-game fee"), fees)
    if balances := list_settlement(sheet):
        currency = sheet.score_list.get_currency_display()
        return MoneyLine(_("Settlement") + f" ({currency})", balances)
    return None


def list_fees(sheet: Sheet) -> list[int | None] | None:
    """None where no lost-game fee is charged. A stand-in pays none.

    A seat has None if the paper did not give its lost games.
    """
    if sheet.table is None:
        return None
    rules = money_plan_of(sheet.table.series.tournament).fee_rules
    if not any(rules.lost_games):
        return None
    accounts = CashAccount.objects.filter(entrant__occupancies__score_list=sheet.score_list)
    terms: dict[int | None, str] = {None: Terms.EXEMPT}
    terms.update(accounts.values_list("entrant", "terms"))
    return [
        None
        if who.known["lost"] is None and own != Terms.EXEMPT
        else owed_on(own, rules, [who.lost]).lost_games
        for who in sheet.occupants
        for own in [terms.get(who.entrant_id, Terms.USUAL)]
    ]
