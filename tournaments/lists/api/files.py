"""Lists as PDF and Excel files."""

from contextlib import ExitStack

from django.http import HttpResponse
from rest_framework import serializers
from rest_framework.request import Request

from clubs.access import visitor_of
from support.api import Body, validated
from support.downloads import download
from support.file_routes import FileRoute, file_schema
from tournaments.events.access.tournaments import desk_series
from tournaments.lists.access import list_access
from tournaments.lists.exports.invitations import invitations_to
from tournaments.lists.exports.list_content import place_of
from tournaments.lists.exports.list_pdf import lists_pdf
from tournaments.lists.exports.list_workbook import list_workbook
from tournaments.lists.selectors.sheets import sheet_of, sheets_of_series
from tournaments.models import Printout
from tournaments.series.services.printouts import tables_printing

LISTS = Printout.Kind.LISTS


class ListQuery(Body):
    blank = serializers.BooleanField(default=False, help_text="Leave the results out.")


def _wants_blank(request: Request) -> bool:
    return bool(validated(ListQuery(data=request.query_params))["blank"])


class ListPdf(FileRoute):
    """The Skat list. Before play, whoever may write to it also gets its QR code and short code."""

    @file_schema("pdf", ListQuery)
    def get(self, request: Request, **lookup: int) -> HttpResponse:
        access = list_access(visitor_of(request), **lookup)
        blank = _wants_blank(request)
        table = access.score_list.series_table
        with ExitStack() as noting:
            if table and access.at_desk:
                printing = tables_printing(series=table.series, kind=LISTS, only=table.number)
                noting.enter_context(printing)
            sheet = sheet_of(access.score_list)
            invitations = invitations_to([sheet]) if access.author else None
            file = lists_pdf([sheet], blank=blank, invitations=invitations)
        return download(file, sheet.title, sheet.date, *place_of(sheet), extension="pdf")


class ListWorkbook(FileRoute):
    """The Skat list as an Excel workbook."""

    @file_schema("xlsx", ListQuery)
    def get(self, request: Request, **lookup: int) -> HttpResponse:
        sheet = sheet_of(list_access(visitor_of(request), **lookup).score_list)
        file = list_workbook(sheet, blank=_wants_blank(request))
        return download(file, sheet.title, sheet.date, *place_of(sheet), extension="xlsx")


class SeriesListsPdf(FileRoute):
    """The lists of all tables of a series in one file, for the organizer."""

    @file_schema("pdf", ListQuery)
    def get(self, request: Request, series_id: int) -> HttpResponse:
        series = desk_series(visitor_of(request), series_id)
        blank = _wants_blank(request)
        with tables_printing(series=series, kind=LISTS):
            sheets = sheets_of_series(series)
            file = lists_pdf(sheets, blank=blank, invitations=invitations_to(sheets))
        return download(file, series.tournament, series.tournament.date, series, extension="pdf")
