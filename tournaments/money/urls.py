from django.urls import include, path

from tournaments.money import views

of_a_tournament = [
    path("money/", views.cash, name="cash"),
    path("money/prizes/", views.prizes, name="prizes"),
    path("money/plan/", views.plan, name="money-plan"),
]

of_an_account = [
    path("", views.terms, name="account-terms"),
    path("settle/", views.settle, name="account-settle"),
    path("reopen/", views.reopen, name="account-reopen"),
]

urlpatterns = [
    path("tournaments/<int:tournament_id>/", include(of_a_tournament)),
    path("entrants/<int:entrant_id>/money/", include(of_an_account)),
    path("lists/<int:list_id>/settlement/", views.list_rate, name="list-rate"),
]
