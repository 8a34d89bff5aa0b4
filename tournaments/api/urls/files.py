"""Lists and standings as files."""

from django.urls import path

from tournaments.api import files, standings_files

_STANDINGS = "tournaments/<int:tournament_id>/standings"

urlpatterns = [
    path("tables/<int:table_id>/list.pdf", files.ListPdf.as_view(), name="table-list-pdf"),
    path("tables/<int:table_id>/list.xlsx", files.ListWorkbook.as_view(), name="table-list-xlsx"),
    path("lists/<int:list_id>/list.pdf", files.ListPdf.as_view(), name="list-pdf"),
    path("lists/<int:list_id>/list.xlsx", files.ListWorkbook.as_view(), name="list-xlsx"),
    path(
        "series/<int:series_id>/lists.pdf", files.SeriesListsPdf.as_view(), name="series-lists-pdf"
    ),
    path(f"{_STANDINGS}.pdf", standings_files.StandingsPdf.as_view(), name="standings-pdf"),
    path(f"{_STANDINGS}.xlsx", standings_files.StandingsWorkbook.as_view(), name="standings-xlsx"),
]
