from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from clubs.access import visitor_of
from support.api import Body, validated
from support.bounds import bounds_of
from support.downloads import download
from support.file_routes import file_schema
from support.routes import Line, Route
from support.spreadsheet import workbook
from tournaments.cut.exports import qualifiers_report
from tournaments.cut.selectors import Field
from tournaments.cut.services import cut_make, cut_take_back
from tournaments.divisions.access import asked_division
from tournaments.events.access.tournaments import desk_tournament
from tournaments.models import Cut, Division


class CutBody(Body):
    id = serializers.IntegerField(read_only=True)
    after = serializers.IntegerField(read_only=True, help_text="The number of a series.")
    keep = serializers.IntegerField(**bounds_of(Cut, "keep"))
    division = Line(
        required=False,
        allow_null=True,
        help_text="A name. Without it: those who are in no division.",
        **bounds_of(Division, "name"),
    )
    keep_tied = serializers.BooleanField(
        default=False, write_only=True, help_text="All who share the rank on the line stay."
    )
    despite_open = serializers.BooleanField(
        default=False, write_only=True, help_text="Even though lists are not complete."
    )


class QualifiersQuery(Body):
    stand_bys = serializers.BooleanField(default=False, help_text="Those who stand by instead.")


class Cuts(Route):
    @extend_schema(responses=CutBody(many=True))
    def get(self, request: Request, tournament_id: int) -> Response:
        tournament = desk_tournament(visitor_of(request), tournament_id)
        return self.page(CutBody, tournament.cuts.select_related("division"))

    @extend_schema(request=CutBody, responses={201: CutBody})
    def post(self, request: Request, tournament_id: int) -> Response:
        """Keeps the best after the last series that has started."""
        tournament = desk_tournament(visitor_of(request), tournament_id)
        said = CutBody.read(request)
        division = asked_division(tournament, said.pop("division", None) or "")
        return Response(CutBody(cut_make(field=Field(tournament, division), **said)).data, 201)


class OneCut(Route):
    @extend_schema(responses={204: None})
    def delete(self, request: Request, tournament_id: int, cut_id: int) -> Response:
        """Until the next series starts."""
        tournament = desk_tournament(visitor_of(request), tournament_id)
        cut_take_back(cut=get_object_or_404(tournament.cuts, pk=cut_id))
        return Response(status=204)


class QualifiersWorkbook(Route):
    @file_schema("xlsx", QualifiersQuery)
    def get(self, request: Request, tournament_id: int) -> HttpResponse:
        """Of all divisions, for the entrant import of the next level."""
        tournament = desk_tournament(visitor_of(request), tournament_id)
        query = validated(QualifiersQuery(data=request.query_params))
        name = _("Standing by") if query["stand_bys"] else _("Qualifiers")
        file = workbook({name: qualifiers_report(tournament, standing_by=query["stand_bys"])})
        return download(file, tournament, tournament.date, name, extension="xlsx")
