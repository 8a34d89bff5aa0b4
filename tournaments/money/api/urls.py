from django.urls import include, path

from tournaments.money.api import cash, cash_book, files, plan, settlement

of_a_tournament = [
    path("money/", plan.Plan.as_view()),
    path("money/cash/", cash.Cash.as_view()),
    path("money/cash.pdf", files.CashPdf.as_view(), name="cash-pdf"),
    path("money/cash.xlsx", files.CashWorkbook.as_view(), name="cash-xlsx"),
    path("money/prizes.pdf", files.PrizesPdf.as_view(), name="prizes-pdf"),
    path("results.pdf", files.ResultsPdf.as_view(), name="results-pdf"),
    path("results.xlsx", files.ResultsWorkbook.as_view(), name="results-xlsx"),
    path("results.csv", files.ResultsCsv.as_view(), name="results-csv"),
    path("certificates.pdf", files.CertificatesPdf.as_view(), name="certificates-pdf"),
]

of_the_cash_book = [
    path("<year:year>/", cash_book.Book.as_view()),
    path("<year:year>/opening/", cash_book.Opening.as_view()),
    path("<year:year>/closing/", cash_book.Closing.as_view()),
    path("<year:year>/book.pdf", cash_book.BookPdf.as_view(), name="cash-book-pdf"),
    path("<year:year>/book.xlsx", cash_book.BookWorkbook.as_view(), name="cash-book-xlsx"),
    path("entries/", cash_book.Entries.as_view()),
    path("entries/<int:cash_entry_id>/reversal/", cash_book.Reversal.as_view()),
    path("payouts/", cash_book.Payouts.as_view()),
]

urlpatterns = [
    path("clubs/<int:club_id>/cash-book/", include(of_the_cash_book)),
    path("tournaments/<int:tournament_id>/", include(of_a_tournament)),
    path("entrants/<int:entrant_id>/money/", cash.AccountTerms.as_view()),
    path("entrants/<int:entrant_id>/money/settled/", cash.AccountSettled.as_view()),
    path("tables/<int:table_id>/settlement/", settlement.ListSettlement.as_view()),
    path("lists/<int:list_id>/settlement/", settlement.ListSettlement.as_view()),
]
