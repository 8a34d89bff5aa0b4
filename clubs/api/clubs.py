from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from clubs.access import club_for, clubs_of, visitor_of
from clubs.models import Club, Feature, Role
from clubs.services.clubs import club_create, club_update
from support.api import Body
from support.bounds import bounds_of
from support.routes import Line, Route, Some


class ClubBody(Body):
    id = serializers.IntegerField(read_only=True)
    name = Line(**bounds_of(Club, "name"))
    features = Some(Feature.values, required=False, help_text="What the club's pages also offer.")
    association_number = Line(
        required=False, allow_blank=True, **bounds_of(Club, "association_number")
    )
    is_demo = serializers.BooleanField(read_only=True)


class Clubs(Route):
    @extend_schema(responses=ClubBody(many=True))
    def get(self, request: Request) -> Response:
        """The clubs that you belong to."""
        return self.page(ClubBody, clubs_of(visitor_of(request)))

    @extend_schema(request=ClubBody, responses={201: ClubBody})
    def post(self, request: Request) -> Response:
        """Found a club, with yourself as its admin."""
        club = club_create(founder=visitor_of(request).account, **ClubBody.read(request))
        return Response(ClubBody(club).data, 201)


class OneClub(Route):
    @extend_schema(responses=ClubBody)
    def get(self, request: Request, club_id: int) -> Response:
        return Response(ClubBody(club_for(visitor_of(request), club_id, Role.MEMBER)).data)

    @extend_schema(request=ClubBody, responses=ClubBody)
    def patch(self, request: Request, club_id: int) -> Response:
        """For admins."""
        club = club_for(visitor_of(request), club_id, Role.ADMIN)
        club_update(club=club, **ClubBody.read(request, partial=True))
        return Response(ClubBody(club).data)
