from django.urls import include, path

from tournaments.money.api import files, money

of_a_tournament = [
    path("money/", money.Plan.as_view()),
    path("money/cash/", money.Cash.as_view()),
    path("money/cash.pdf", files.CashPdf.as_view(), name="cash-pdf"),
    path("money/cash.xlsx", files.CashWorkbook.as_view(), name="cash-xlsx"),
    path("money/prizes.pdf", files.PrizesPdf.as_view(), name="prizes-pdf"),
    path("results.pdf", files.ResultsPdf.as_view(), name="results-pdf"),
    path("results.xlsx", files.ResultsWorkbook.as_view(), name="results-xlsx"),
    path("results.csv", files.ResultsCsv.as_view(), name="results-csv"),
    path("certificates.pdf", files.CertificatesPdf.as_view(), name="certificates-pdf"),
]

urlpatterns = [
    path("tournaments/<int:tournament_id>/", include(of_a_tournament)),
    path("entrants/<int:entrant_id>/money/", money.AccountTerms.as_view()),
    path("entrants/<int:entrant_id>/money/settled/", money.AccountSettled.as_view()),
    path("tables/<int:table_id>/settlement/", money.ListSettlement.as_view()),
    path("lists/<int:list_id>/settlement/", money.ListSettlement.as_view()),
]
