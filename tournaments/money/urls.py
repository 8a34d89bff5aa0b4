from django.urls import include, path

from tournaments.views import money

of_a_tournament = [
    path("money/", money.cash, name="cash"),
    path("money/prizes/", money.prizes, name="prizes"),
    path("money/plan/", money.plan, name="money-plan"),
]

of_an_account = [
    path("", money.terms, name="account-terms"),
    path("settle/", money.settle, name="account-settle"),
    path("reopen/", money.reopen, name="account-reopen"),
]

urlpatterns = [
    path("tournaments/<int:tournament_id>/", include(of_a_tournament)),
    path("entrants/<int:entrant_id>/money/", include(of_an_account)),
    path("lists/<int:list_id>/settlement/", money.list_rate, name="list-rate"),
]
