"""The league table and match reports, as data and as files. Those of a public league are open."""

from django.http import HttpResponse
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from clubs.access import visitor_of
from clubs.letterhead import letterhead_of
from support.api import validated
from support.downloads import download
from support.file_routes import file_schema
from support.pdf import report_pdf
from support.routes import Route
from support.spreadsheet import workbook
from tournaments.league.access import readable_league, readable_match, readable_players
from tournaments.league.api.bodies import LeagueTableBody, MatchReportBody
from tournaments.league.api.leading_bodies import CalendarQuery, PlayerRankingBody
from tournaments.league.exports.fixtures import fixtures_calendar, fixtures_report
from tournaments.league.exports.match_pdf import match_pdf
from tournaments.league.exports.tables import match_tabs, players_report, table_pages, table_tabs
from tournaments.league.selectors.fixtures import plan_of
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
        file = report_pdf(*table_pages(table), letterhead=letterhead_of(table.league.club))
        return download(file, table.league, _("League table"), extension="pdf")


class TableWorkbook(Results):
    @file_schema("xlsx")
    def get(self, request: Request, league_id: int) -> HttpResponse:
        table = _table(request, league_id)
        file = workbook(table_tabs(table))
        return download(file, table.league, _("League table"), extension="xlsx")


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


class FixturesPdf(Results):
    @file_schema("pdf")
    def get(self, request: Request, league_id: int) -> HttpResponse:
        league = readable_league(visitor_of(request), league_id)
        report = fixtures_report(plan_of(league))
        file = report_pdf(report, letterhead=letterhead_of(league.club))
        return download(file, report.title, report.subtitle, extension="pdf")


class FixturesCalendar(Results):
    @file_schema("ics", CalendarQuery)
    def get(self, request: Request, league_id: int) -> HttpResponse:
        league = readable_league(visitor_of(request), league_id)
        team = validated(CalendarQuery(data=request.query_params)).get("team")
        return download(fixtures_calendar(plan_of(league), team), league, extension="ics")


class Players(Results):
    @extend_schema(responses=PlayerRankingBody)
    def get(self, request: Request, league_id: int) -> Response:
        """By the sum of each player's totals."""
        _league, ranked = readable_players(visitor_of(request), league_id)
        rows = [{"rank": rank, "row": row} for rank, row in ranked]
        return Response(PlayerRankingBody({"rows": rows}).data)


class PlayersPdf(Results):
    @file_schema("pdf")
    def get(self, request: Request, league_id: int) -> HttpResponse:
        league, ranked = readable_players(visitor_of(request), league_id)
        report = players_report(league, ranked)
        file = report_pdf(report, letterhead=letterhead_of(league.club))
        return download(file, report.title, report.subtitle, extension="pdf")


class PlayersWorkbook(Results):
    @file_schema("xlsx")
    def get(self, request: Request, league_id: int) -> HttpResponse:
        report = players_report(*readable_players(visitor_of(request), league_id))
        file = workbook({report.subtitle: report})
        return download(file, report.title, report.subtitle, extension="xlsx")
