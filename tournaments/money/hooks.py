from tournaments import hooks
from tournaments.money.new_event import FirstFeesForm
from tournaments.money.selectors.list_money import list_money
from tournaments.money.selectors.prizes_won import prizes_won
from tournaments.money.services import money_take_over

hooks.ON_NEW_EVENING.append(money_take_over)
hooks.NEW_EVENT_FORMS.append(FirstFeesForm)
hooks.PRIZES_WON.append(prizes_won)
hooks.LIST_FOOTERS.append(list_money)
