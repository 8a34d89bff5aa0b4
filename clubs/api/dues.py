"""For admins. Amounts are cents."""

from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from clubs.access import club_for, visitor_of
from clubs.exports.cash import cash_reports
from clubs.models import Due, Member, Role
from clubs.selectors import dues_of
from clubs.services.dues import CHARGE, due_remove, due_set, dues_charge
from support.api import Body
from support.bounds import bounds_of
from support.downloads import CONTENT_TYPES, download
from support.routes import Route
from support.spreadsheet import workbook

of_a_year = extend_schema(parameters=[OpenApiParameter("year", int, OpenApiParameter.PATH)])


class ChargeBody(Body):
    cents = serializers.IntegerField(write_only=True, **CHARGE)
    charged = serializers.IntegerField(read_only=True, help_text="How many members.")


class DueBody(Body):
    member = serializers.IntegerField(source="member_id", read_only=True)
    name = serializers.CharField(source="member", read_only=True)
    cents = serializers.IntegerField(**bounds_of(Due, "cents"))
    paid_on = serializers.DateField(default=None, allow_null=True)


@of_a_year
class Dues(Route):
    @extend_schema(responses=DueBody(many=True))
    def get(self, request: Request, club_id: int, year: int) -> Response:
        return self.page(DueBody, dues_of(club_for(visitor_of(request), club_id, Role.ADMIN), year))

    @extend_schema(request=ChargeBody, responses=ChargeBody)
    def post(self, request: Request, club_id: int, year: int) -> Response:
        """Charge every member of that year who has no amount yet."""
        club = club_for(visitor_of(request), club_id, Role.ADMIN)
        return Response({"charged": dues_charge(club=club, year=year, **ChargeBody.read(request))})


@of_a_year
class OneDue(Route):
    @extend_schema(request=DueBody, responses=DueBody)
    def put(self, request: Request, club_id: int, year: int, member_id: int) -> Response:
        member = _member(request, club_id, member_id)
        return Response(DueBody(due_set(member=member, year=year, **DueBody.read(request))).data)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, club_id: int, year: int, member_id: int) -> Response:
        due_remove(member=_member(request, club_id, member_id), year=year)
        return Response(status=204)


@of_a_year
class CashReport(Route):
    @extend_schema(responses={(200, CONTENT_TYPES["xlsx"]): OpenApiTypes.BINARY})
    def get(self, request: Request, club_id: int, year: int) -> HttpResponse:
        club = club_for(visitor_of(request), club_id, Role.ADMIN)
        file = workbook(cash_reports(club, year))
        return download(file, club, _("Cash report"), year, extension="xlsx")


def _member(request: Request, club_id: int, member_id: int) -> Member:
    """Also an anonymised one, whose dues stay in the books."""
    club = club_for(visitor_of(request), club_id, Role.ADMIN)
    return get_object_or_404(club.members, pk=member_id)
