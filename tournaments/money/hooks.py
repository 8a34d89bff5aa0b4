from tournaments import hooks
from tournaments.selectors.list_money import list_money
from tournaments.services.money import money_take_over

hooks.ON_NEW_EVENING.append(money_take_over)
hooks.LIST_FOOTERS.append(list_money)
