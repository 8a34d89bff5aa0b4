"""The league table and match reports, as data and as files. Those of a public league are open."""

from django.http import HttpResponse
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from clubs.access import visitor_of
from clubs.letterhead import letterhead_of
from support.downloads import download
from support.file_routes import file_schema
from support.pdf import report_pdf
from support.routes import Route
from support.spreadsheet import workbook
from tournaments.league.access import readable_league, readable_match
from tournaments.league.api.bodies import LeagueTableBody, MatchReportBody
from tournaments.league.exports.match_pdf import match_pdf
from tournaments.league.exports.tables import match_tabs, table_report
from tournaments.league.selectors.match_report import MatchReport, report_of
from tournaments.league.selectors.results import LeagueTable, table_of


def _table(request: Request, league_id: int) -> LeagueTable:
    return table_of(readable_league(visitor_of(request), league_id))


def _report(request: Request, match_id: int) -> MatchReport:
    return report_of(readable_match(visitor_of(request), match_id))


class Results(Route):
    permission_classes = [AllowAny]  # `tournaments.league.access` decides


class Table(Results):
    @extend_schema(responses=LeagueTableBody)
    def get(self, request: Request, league_id: int) -> Response:
        """By match points, then playing points, from every series that is decided."""
        return Response(LeagueTableBody(_table(request, league_id)).data)


class TablePdf(Results):
    @file_schema("pdf")
    def get(self, request: Request, league_id: int) -> HttpResponse:
        table = _table(request, league_id)
        report = table_report(table)
        file = report_pdf(report, letterhead=letterhead_of(table.league.club))
        return download(file, report.title, report.subtitle, extension="pdf")


class TableWorkbook(Results):
    @file_schema("xlsx")
    def get(self, request: Request, league_id: int) -> HttpResponse:
        report = table_report(_table(request, league_id))
        file = workbook({_("League table"): report})
        return download(file, report.title, report.subtitle, extension="xlsx")


class Report(Results):
    @extend_schema(responses=MatchReportBody)
    def get(self, request: Request, match_id: int) -> Response:
        return Response(MatchReportBody(_report(request, match_id)).data)


class ReportPdf(Results):
    @file_schema("pdf")
    def get(self, request: Request, match_id: int) -> HttpResponse:
        report = _report(request, match_id)
        return download(match_pdf(report), report.match.league, report.match, extension="pdf")


class ReportWorkbook(Results):
    @file_schema("xlsx")
    def get(self, request: Request, match_id: int) -> HttpResponse:
        report = _report(request, match_id)
        file = workbook(match_tabs(report))
        return download(file, report.match.league, report.match, extension="xlsx")
