"""The standings as PDF and Excel files."""

from django.http import HttpResponse
from django.utils.translation import gettext as _
from rest_framework.request import Request

from clubs.access import visitor_of
from clubs.letterhead import letterhead_of
from support.downloads import download
from support.file_routes import FileRoute, file_schema
from support.pdf import report_pdf
from support.spreadsheet import workbook
from tournaments.events.access.tournaments import standings_tournament
from tournaments.standings.api.standings import StandingsQuery, scope_of
from tournaments.standings.exports.standings import standings_name, standings_report
from tournaments.standings.selectors.standings import StandingsTable, fresh_standings


def _standings(request: Request, tournament_id: int) -> StandingsTable:
    tournament = standings_tournament(visitor_of(request), tournament_id)
    return fresh_standings(tournament, scope_of(request))


class StandingsPdf(FileRoute):
    """The standings, ranked afresh."""

    @file_schema("pdf", StandingsQuery)
    def get(self, request: Request, tournament_id: int) -> HttpResponse:
        standings = _standings(request, tournament_id)
        letterhead = letterhead_of(standings.tournament.club, standings.tournament.venue)
        file = report_pdf(standings_report(standings, for_paper=True), letterhead=letterhead)
        return _standings_file(file, standings, "pdf")


class StandingsWorkbook(FileRoute):
    """The standings as an Excel workbook, ranked afresh."""

    @file_schema("xlsx", StandingsQuery)
    def get(self, request: Request, tournament_id: int) -> HttpResponse:
        standings = _standings(request, tournament_id)
        file = workbook({_("Standings"): standings_report(standings)})
        return _standings_file(file, standings, "xlsx")


def _standings_file(file: bytes, standings: StandingsTable, extension: str) -> HttpResponse:
    tournament = standings.tournament
    name = [tournament, tournament.date, *standings_name(standings)]
    return download(file, *name, extension=extension)
