from tournaments import hooks
from tournaments.money.selectors.list_money import list_money
from tournaments.money.services import money_take_over

hooks.ON_NEW_EVENING.append(money_take_over)
hooks.LIST_FOOTERS.append(list_money)
