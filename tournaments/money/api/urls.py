from django.urls import include, path

from tournaments.api import money, money_files

of_a_tournament = [
    path("money/", money.Plan.as_view()),
    path("money/cash/", money.Cash.as_view()),
    path("money/cash.pdf", money_files.CashPdf.as_view(), name="cash-pdf"),
    path("money/cash.xlsx", money_files.CashWorkbook.as_view(), name="cash-xlsx"),
    path("money/prizes.pdf", money_files.PrizesPdf.as_view(), name="prizes-pdf"),
    path("results.pdf", money_files.ResultsPdf.as_view(), name="results-pdf"),
    path("results.xlsx", money_files.ResultsWorkbook.as_view(), name="results-xlsx"),
    path("results.csv", money_files.ResultsCsv.as_view(), name="results-csv"),
    path("certificates.pdf", money_files.CertificatesPdf.as_view(), name="certificates-pdf"),
]

urlpatterns = [
    path("tournaments/<int:tournament_id>/", include(of_a_tournament)),
    path("entrants/<int:entrant_id>/money/", money.AccountTerms.as_view()),
    path("entrants/<int:entrant_id>/money/settled/", money.AccountSettled.as_view()),
    path("tables/<int:table_id>/settlement/", money.ListSettlement.as_view()),
    path("lists/<int:list_id>/settlement/", money.ListSettlement.as_view()),
]
