from django.urls import include, path

from tournaments.money import views
from tournaments.money.book import views as book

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

of_the_cash_book = [
    path("", book.book, name="cash-book"),
    path("<year:year>/", book.book, name="cash-book"),
    path("<year:year>/opening/", book.opening, name="cash-book-opening"),
    path("<year:year>/closing/", book.closing, name="cash-book-closing"),
    path("entries/<int:cash_entry_id>/reversal/", book.reversal, name="cash-book-reversal"),
    path("payout/", book.payout, name="cash-book-payout"),
]

urlpatterns = [
    path("clubs/<int:club_id>/cash-book/", include(of_the_cash_book)),
    path("tournaments/<int:tournament_id>/", include(of_a_tournament)),
    path("entrants/<int:entrant_id>/money/", include(of_an_account)),
    path("lists/<int:list_id>/settlement/", views.list_rate, name="list-rate"),
]
