"""The club's cash book, for admins. Every amount is in cents."""

from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from clubs.access import club_for, visitor_of
from clubs.api.dues import of_a_year
from clubs.exports.cash import dues_report
from clubs.letterhead import letterhead_of
from clubs.models import Club, Role
from support.api import Body
from support.bounds import bounds_of
from support.downloads import download
from support.file_routes import file_schema
from support.money import AMOUNTS
from support.pdf import report_pdf
from support.routes import Cents, Id, Line, Route
from support.spreadsheet import workbook
from tournaments.models import CashEntry
from tournaments.money.api.plan import Share
from tournaments.money.book import services
from tournaments.money.book.exports import cash_book_report
from tournaments.money.book.selectors import booked_line, cash_book
from tournaments.money.services import PERCENT


class BalanceBody(Body):
    cents = Cents()
    year_pot = Cents(default=0, help_text="The part of `cents` that is the year pot's.")


class CashLineBody(Body):
    entry = serializers.IntegerField(
        source="entry.pk", allow_null=True, help_text="Null for dues and events."
    )
    reverses = serializers.IntegerField(source="entry.reverses_id", allow_null=True)
    day = serializers.DateField(allow_null=True)
    text = serializers.CharField()
    cents = serializers.IntegerField(help_text="Negative: paid out.")
    year_pot = serializers.IntegerField()


class CashBookBody(Body):
    opening = serializers.IntegerField(source="opening.cents")
    opening_year_pot = serializers.IntegerField(source="opening.year_pot")
    lines = CashLineBody(many=True)
    income = serializers.IntegerField()
    expenses = serializers.IntegerField()
    closing = serializers.IntegerField(source="closing.cents")
    closing_year_pot = serializers.IntegerField(source="closing.year_pot")
    is_closed = serializers.BooleanField()
    warnings = serializers.ListField(child=serializers.CharField())


class CashEntryBody(Body):
    kind = serializers.ChoiceField(services.BY_HAND)
    day = serializers.DateField(default=timezone.localdate)
    purpose = Line(**bounds_of(CashEntry, "purpose"))
    cents = serializers.IntegerField(**services.AMOUNT)
    is_year_pot = serializers.BooleanField(default=False)


class PayoutBody(Body):
    season = Id()
    day = serializers.DateField(default=timezone.localdate)
    cents = serializers.IntegerField(**services.AMOUNT)
    shares = serializers.ListField(
        child=Share(**PERCENT),
        default=list,
        help_text="Percentages by place. Empty: by the turnout.",
        **AMOUNTS,
    )
    whole_euros = serializers.BooleanField(default=False)


def _club(request: Request, club_id: int) -> Club:
    return club_for(visitor_of(request), club_id, Role.ADMIN)


@of_a_year
class Book(Route):
    @extend_schema(responses=CashBookBody)
    def get(self, request: Request, club_id: int, year: int) -> Response:
        return Response(CashBookBody(cash_book(_club(request, club_id), year)).data)


@of_a_year
class Opening(Route):
    @extend_schema(request=BalanceBody, responses={204: None})
    def put(self, request: Request, club_id: int, year: int) -> Response:
        services.opening_set(club=_club(request, club_id), year=year, **BalanceBody.read(request))
        return Response(status=204)


@of_a_year
class Closing(Route):
    @extend_schema(request=None, responses={204: None})
    def put(self, request: Request, club_id: int, year: int) -> Response:
        """Fix this year and those before it. To reopen them, reverse the year's last line."""
        services.year_close(club=_club(request, club_id), year=year)
        return Response(status=204)


class Entries(Route):
    @extend_schema(request=CashEntryBody, responses={201: CashLineBody})
    def post(self, request: Request, club_id: int) -> Response:
        entry = services.entry_book(club=_club(request, club_id), **CashEntryBody.read(request))
        return Response(CashLineBody(booked_line(entry)).data, status=201)


class Reversal(Route):
    @extend_schema(request=None, responses={204: None})
    def put(self, request: Request, club_id: int, cash_entry_id: int) -> Response:
        """A payout is reversed as a whole."""
        entry = get_object_or_404(_club(request, club_id).cash_entries, pk=cash_entry_id)
        services.entry_reverse(entry=entry)
        return Response(status=204)


class Payouts(Route):
    @extend_schema(request=PayoutBody, responses={201: CashLineBody(many=True)})
    def post(self, request: Request, club_id: int) -> Response:
        """Pay out the year pot by the ranks of a closed season."""
        club, said = _club(request, club_id), PayoutBody.read(request)
        season = get_object_or_404(club.seasons, pk=said.pop("season"))
        lines = [booked_line(each) for each in services.year_pot_pay_out(season=season, **said)]
        return Response(CashLineBody(lines, many=True).data, status=201)


@of_a_year
class BookPdf(Route):
    @file_schema("pdf")
    def get(self, request: Request, club_id: int, year: int) -> HttpResponse:
        club = _club(request, club_id)
        file = report_pdf(cash_book_report(cash_book(club, year)), letterhead=letterhead_of(club))
        return download(file, club, _("Cash book"), year, extension="pdf")


@of_a_year
class BookWorkbook(Route):
    @file_schema("xlsx")
    def get(self, request: Request, club_id: int, year: int) -> HttpResponse:
        """A second sheet shows who has paid the dues."""
        club = _club(request, club_id)
        book = cash_book_report(cash_book(club, year))
        file = workbook({_("Cash book"): book, _("Dues"): dues_report(club, year)})
        return download(file, club, _("Cash book"), year, extension="xlsx")
