"""The standings as PDF and Excel files."""

from django.http import HttpResponse
from django.utils.translation import gettext as _
from rest_framework.request import Request

from clubs.access import visitor_of
from support.downloads import download
from support.file_routes import FileRoute, file_schema
from support.pdf import report_pdf
from support.spreadsheet import workbook
from tournaments.events.access.tournaments import standings_tournament
from tournaments.events.letterhead import event_letterhead
from tournaments.standings.api.standings import StandingsQuery, division_of, scope_of
from tournaments.standings.exports.standings import by_division, standings_name, standings_report
from tournaments.standings.selectors.standings import StandingsTable, fresh_standings


def _standings(request: Request, tournament_id: int) -> StandingsTable:
    tournament = standings_tournament(visitor_of(request), tournament_id)
    return fresh_standings(tournament, scope_of(request), division_of(request, tournament))


class StandingsPdf(FileRoute):
    """The standings, ranked afresh."""

    @file_schema("pdf", StandingsQuery)
    def get(self, request: Request, tournament_id: int) -> HttpResponse:
        standings = _standings(request, tournament_id)
        letterhead = event_letterhead(standings.tournament)
        reports = [standings_report(part, for_paper=True) for part in standings.parts]
        file = report_pdf(*reports, letterhead=letterhead)
        return _standings_file(file, standings, "pdf")


class StandingsWorkbook(FileRoute):
    """The standings as an Excel workbook, ranked afresh."""

    @file_schema("xlsx", StandingsQuery)
    def get(self, request: Request, tournament_id: int) -> HttpResponse:
        standings = _standings(request, tournament_id)
        file = workbook(by_division(standings, _("Standings"), standings_report))
        return _standings_file(file, standings, "xlsx")


def _standings_file(file: bytes, standings: StandingsTable, extension: str) -> HttpResponse:
    tournament = standings.tournament
    name = [tournament, tournament.date, *standings_name(standings)]
    return download(file, *name, extension=extension)
