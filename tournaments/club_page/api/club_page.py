from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from clubs.access import club_for, visitor_of
from clubs.models import Role
from support.api import Body
from support.bounds import bounds_of
from support.downloads import download
from support.routes import Line, Route
from tournaments.club_page.exports.website import website_of
from tournaments.club_page.selectors.club_page import page_of
from tournaments.club_page.services import date_add, date_remove, page_update
from tournaments.models import ClubDate, ClubPage


class ClubPageBody(Body):
    is_public = serializers.BooleanField()
    about = serializers.CharField(allow_blank=True, **bounds_of(ClubPage, "about"))


class ClubDateBody(Body):
    id = serializers.IntegerField(read_only=True)
    title = Line(**bounds_of(ClubDate, "title"))
    date = serializers.DateField()
    time = serializers.TimeField(required=False, allow_null=True)
    place = Line(required=False, allow_blank=True, **bounds_of(ClubDate, "place"))
    every_weeks = serializers.ChoiceField(ClubDate.Repeat.choices, required=False)
    until = serializers.DateField(required=False, allow_null=True)


class Page(Route):
    @extend_schema(responses=ClubPageBody)
    def get(self, request: Request, club_id: int) -> Response:
        club = club_for(visitor_of(request), club_id, Role.MEMBER)
        return Response(ClubPageBody(page_of(club)).data)

    @extend_schema(request=ClubPageBody, responses=ClubPageBody)
    def patch(self, request: Request, club_id: int) -> Response:
        club = club_for(visitor_of(request), club_id, Role.ORGANIZER)
        page = page_update(club=club, **ClubPageBody.read(request, partial=True))
        return Response(ClubPageBody(page).data)


class Website(Route):
    @extend_schema(tags=["files"], responses={(200, "text/html"): OpenApiTypes.BINARY})
    def get(self, request: Request, club_id: int) -> HttpResponse:
        """Dates, results and season tables as one file that needs no server."""
        club = club_for(visitor_of(request), club_id, Role.MEMBER)
        return download(website_of(club), club.name, extension="html")


class Dates(Route):
    @extend_schema(responses=ClubDateBody(many=True))
    def get(self, request: Request, club_id: int) -> Response:
        club = club_for(visitor_of(request), club_id, Role.MEMBER)
        return self.page(ClubDateBody, club.dates.all())

    @extend_schema(request=ClubDateBody, responses={201: ClubDateBody})
    def post(self, request: Request, club_id: int) -> Response:
        club = club_for(visitor_of(request), club_id, Role.ORGANIZER)
        return Response(ClubDateBody(date_add(club=club, **ClubDateBody.read(request))).data, 201)


class OneDate(Route):
    @extend_schema(responses={204: None})
    def delete(self, request: Request, club_id: int, date_id: int) -> Response:
        club = club_for(visitor_of(request), club_id, Role.ORGANIZER)
        date_remove(club_date=get_object_or_404(club.dates, pk=date_id))
        return Response(status=204)
