"""Lists and standings as PDF and Excel files."""

from collections.abc import Callable

from django.http import HttpResponse
from django.urls import path
from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.views import APIView

from clubs.access import visitor_of
from support.api import Body, validated
from support.downloads import CONTENT_TYPES, download
from support.pdf import report_pdf
from support.spreadsheet import workbook
from tournaments.access.lists import list_access
from tournaments.access.tournaments import desk_series, standings_tournament
from tournaments.exports.invitations import invitations_to
from tournaments.exports.list_content import place_of
from tournaments.exports.list_pdf import lists_pdf
from tournaments.exports.list_workbook import list_workbook
from tournaments.exports.standings import standings_name, standings_report
from tournaments.selectors.ranking import OVERALL
from tournaments.selectors.sheets import sheet_of, sheets_of_series
from tournaments.selectors.standings import StandingsTable, fresh_standings

Handler = Callable[..., HttpResponse]


class ListQuery(Body):
    blank = serializers.BooleanField(default=False, help_text="Leave the results out.")


class StandingsQuery(Body):
    series = serializers.IntegerField(
        required=False, min_value=1, help_text="The number of one series. Without it: overall."
    )


def _file_schema(extension: str, query: type[Body]) -> Callable[[Handler], Handler]:
    responses = {(200, CONTENT_TYPES[extension]): OpenApiTypes.BINARY}
    return extend_schema(tags=["files"], parameters=[query], responses=responses)


def _wants_blank(request: Request) -> bool:
    return bool(validated(ListQuery(data=request.query_params))["blank"])


def _standings(request: Request, tournament_id: int) -> StandingsTable:
    tournament = standings_tournament(visitor_of(request), tournament_id)
    query = validated(StandingsQuery(data=request.query_params))
    return fresh_standings(tournament, str(query.get("series", OVERALL)))


class FileView(APIView):
    # A table's link and a public results page have no account: `tournaments.access` decides.
    permission_classes = [AllowAny]


class ListPdf(FileView):
    """The Skat list. Before play, whoever may write to it also gets its QR code and short code."""

    @_file_schema("pdf", ListQuery)
    def get(self, request: Request, **lookup: int) -> HttpResponse:
        access = list_access(visitor_of(request), **lookup)
        blank = _wants_blank(request)
        sheet = sheet_of(access.score_list)
        invitations = invitations_to([sheet]) if access.author else None
        file = lists_pdf([sheet], blank=blank, invitations=invitations)
        return download(file, sheet.title, sheet.date, *place_of(sheet), extension="pdf")


class ListWorkbook(FileView):
    """The Skat list as an Excel workbook."""

    @_file_schema("xlsx", ListQuery)
    def get(self, request: Request, **lookup: int) -> HttpResponse:
        sheet = sheet_of(list_access(visitor_of(request), **lookup).score_list)
        file = list_workbook(sheet, blank=_wants_blank(request))
        return download(file, sheet.title, sheet.date, *place_of(sheet), extension="xlsx")


class SeriesListsPdf(FileView):
    """The lists of all tables of a series in one file, for the organizer."""

    @_file_schema("pdf", ListQuery)
    def get(self, request: Request, series_id: int) -> HttpResponse:
        series = desk_series(visitor_of(request), series_id)
        blank = _wants_blank(request)
        sheets = sheets_of_series(series)
        file = lists_pdf(sheets, blank=blank, invitations=invitations_to(sheets))
        return download(file, series.tournament, series.tournament.date, series, extension="pdf")


class StandingsPdf(FileView):
    """The standings, ranked afresh."""

    @_file_schema("pdf", StandingsQuery)
    def get(self, request: Request, tournament_id: int) -> HttpResponse:
        standings = _standings(request, tournament_id)
        return _standings_file(report_pdf(standings_report(standings)), standings, "pdf")


class StandingsWorkbook(FileView):
    """The standings as an Excel workbook, ranked afresh."""

    @_file_schema("xlsx", StandingsQuery)
    def get(self, request: Request, tournament_id: int) -> HttpResponse:
        standings = _standings(request, tournament_id)
        file = workbook({_("Standings"): standings_report(standings)})
        return _standings_file(file, standings, "xlsx")


def _standings_file(file: bytes, standings: StandingsTable, extension: str) -> HttpResponse:
    tournament = standings.tournament
    name = [tournament, tournament.date, *standings_name(standings)]
    return download(file, *name, extension=extension)


_STANDINGS = "tournaments/<int:tournament_id>/standings"
urlpatterns = [
    path("tables/<int:table_id>/list.pdf", ListPdf.as_view(), name="table-list-pdf"),
    path("tables/<int:table_id>/list.xlsx", ListWorkbook.as_view(), name="table-list-xlsx"),
    path("lists/<int:list_id>/list.pdf", ListPdf.as_view(), name="list-pdf"),
    path("lists/<int:list_id>/list.xlsx", ListWorkbook.as_view(), name="list-xlsx"),
    path("series/<int:series_id>/lists.pdf", SeriesListsPdf.as_view(), name="series-lists-pdf"),
    path(f"{_STANDINGS}.pdf", StandingsPdf.as_view(), name="standings-pdf"),
    path(f"{_STANDINGS}.xlsx", StandingsWorkbook.as_view(), name="standings-xlsx"),
]
