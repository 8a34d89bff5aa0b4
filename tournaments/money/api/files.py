"""The cash sheet, the prize list, the final results and certificates as files, for the desk."""

from django.http import HttpResponse
from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.request import Request

from clubs.access import visitor_of
from skatcore.errors import IllegalError
from support.api import Body, validated
from support.bounds import Bounds, bounds_of
from support.csv_file import csv_file
from support.downloads import download
from support.file_routes import file_schema
from support.pdf import report_pdf
from support.report import Report
from support.routes import Line, Route
from support.spreadsheet import workbook
from tournaments.events.access.tournaments import desk_tournament
from tournaments.events.letterhead import event_letterhead
from tournaments.models import Division, SideRanking, Tournament
from tournaments.money.exports.cash import cash_reports, prizes_report
from tournaments.money.exports.certificates import MOST_PLACES, certificates_pdf
from tournaments.money.exports.results import results_report, results_reports
from tournaments.money.selectors.cash import CashSheet, cash_sheet
from tournaments.standings.api.standings import division_of
from tournaments.standings.selectors.standings import fresh_standings

CERTIFIED_PLACES = Bounds(min_value=1, max_value=MOST_PLACES)


class CertificatesQuery(Body):
    ranking = serializers.ChoiceField(
        SideRanking.Kind.choices, required=False, help_text="Without it: all players."
    )
    division = Line(
        required=False,
        allow_blank=True,
        help_text="A name. Without it: each.",
        **bounds_of(Division, "name"),
    )
    places = serializers.IntegerField(default=3, **CERTIFIED_PLACES)
    text_only = serializers.BooleanField(
        default=False, help_text="For preprinted paper: no heading, logo or ornament."
    )


class DeskFile(Route):
    tournament: Tournament

    def sheet(self, tournament_id: int) -> CashSheet:
        self.tournament = desk_tournament(visitor_of(self.request), tournament_id)
        return cash_sheet(self.tournament)

    def send(self, content: bytes, name: str, extension: str) -> HttpResponse:
        return download(content, self.tournament, self.tournament.date, name, extension=extension)

    def send_pdf(self, name: str, *reports: Report) -> HttpResponse:
        letterhead = event_letterhead(self.tournament)
        return self.send(report_pdf(*reports, letterhead=letterhead), name, "pdf")


class CashPdf(DeskFile):
    @file_schema("pdf")
    def get(self, request: Request, tournament_id: int) -> HttpResponse:
        reports = cash_reports(self.sheet(tournament_id))
        return self.send_pdf(_("Cash sheet"), *reports.values())


class CashWorkbook(DeskFile):
    @file_schema("xlsx")
    def get(self, request: Request, tournament_id: int) -> HttpResponse:
        return self.send(workbook(cash_reports(self.sheet(tournament_id))), _("Cash sheet"), "xlsx")


class PrizesPdf(DeskFile):
    @file_schema("pdf")
    def get(self, request: Request, tournament_id: int) -> HttpResponse:
        """Before play it lists the prizes for the turnout, and later their winners too."""
        return self.send_pdf(_("Prizes"), prizes_report(self.sheet(tournament_id)))


class ResultsPdf(DeskFile):
    @file_schema("pdf")
    def get(self, request: Request, tournament_id: int) -> HttpResponse:
        """The standings with prizes, each side ranking, and the prize list."""
        reports = results_reports(self.sheet(tournament_id), for_paper=True)
        return self.send_pdf(_("Results"), *reports.values())


class ResultsWorkbook(DeskFile):
    @file_schema("xlsx")
    def get(self, request: Request, tournament_id: int) -> HttpResponse:
        """The standings with prizes, each side ranking, and the prize list."""
        return self.send(workbook(results_reports(self.sheet(tournament_id))), _("Results"), "xlsx")


class ResultsCsv(DeskFile):
    @file_schema("csv")
    def get(self, request: Request, tournament_id: int) -> HttpResponse:
        """The standings with prizes."""
        return self.send(csv_file(results_report(self.sheet(tournament_id))), _("Results"), "csv")


class CertificatesPdf(DeskFile):
    @file_schema("pdf", CertificatesQuery)
    def get(self, request: Request, tournament_id: int) -> HttpResponse:
        """One page for each player down to the rank `places`."""
        self.tournament = desk_tournament(visitor_of(request), tournament_id)
        query = validated(CertificatesQuery(data=request.query_params))
        ranking = self.tournament.side_rankings.filter(kind=query.get("ranking")).first()
        if query.get("ranking") and ranking is None:
            raise IllegalError("The tournament has no such ranking.", field="ranking")
        standings = fresh_standings(self.tournament, division=division_of(request, self.tournament))
        file = certificates_pdf(standings, ranking, query["places"], text_only=query["text_only"])
        return self.send(file, _("Certificates"), "pdf")
