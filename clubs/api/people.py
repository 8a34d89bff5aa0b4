"""Guests, duplicates and privacy. For admins, unless a route says otherwise."""

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from clubs.access import club_for, guest_for, member_for, own_or_managed, person_for, visitor_of
from clubs.api.members import MemberBody
from clubs.exports.personal import personal_download
from clubs.mentions import KEY_LENGTH, places_naming
from clubs.models import Person, Role
from clubs.selectors import guests_of, visits_of
from clubs.services.anonymising import person_anonymise
from clubs.services.people import (
    guest_join,
    guests_merge,
    members_merge,
    person_show_by_initials,
)
from support.api import Body, validated
from support.bounds import bounds_of
from support.routes import Id, Route

MOST_VISITS = 100
MOST_PLACES = 5000


class PersonBody(Body):
    id = serializers.IntegerField(read_only=True)
    name = serializers.CharField(read_only=True)
    by_initials = serializers.BooleanField(help_text="On public pages.")


class VisitBody(PersonBody):
    event = serializers.SerializerMethodField()
    date = serializers.SerializerMethodField()

    def get_event(self, guest: Person) -> str:
        return str(self.context["visits"][guest.pk][0])

    def get_date(self, guest: Person) -> str:
        return str(self.context["visits"][guest.pk][1])


class GuestQuery(Body):
    search = serializers.CharField(
        required=False, allow_blank=True, **bounds_of(Person, "last_name")
    )


class GuestJoinBody(Body):
    member = Id(required=False, allow_null=True, help_text="Without it, a new member.")
    also = serializers.ListField(
        child=Id(),
        default=list,
        max_length=MOST_VISITS,
        help_text="The same guest on other visits.",
    )


class GuestMergeBody(Body):
    also = serializers.ListField(
        child=Id(), max_length=MOST_VISITS, help_text="The records that disappear."
    )


class MergeBody(Body):
    duplicate = Id(help_text="The member who disappears.")


class NamingPlaceBody(Body):
    key = serializers.CharField()
    where = serializers.CharField()
    before = serializers.CharField()
    name = serializers.CharField()
    after = serializers.CharField()
    is_certain = serializers.BooleanField(help_text="If not, it is replaced only on request.")


class PlacesBody(Body):
    places = NamingPlaceBody(many=True)


class AnonymiseBody(Body):
    also = serializers.ListField(
        child=serializers.CharField(max_length=KEY_LENGTH),
        default=list,
        max_length=MOST_PLACES,
        help_text="The keys of the doubtful places that mean this person.",
    )


class Guests(Route):
    @extend_schema(parameters=[GuestQuery], responses=VisitBody(many=True))
    def get(self, request: Request, club_id: int) -> Response:
        """Whoever has played without being a member, with the latest visit."""
        club = club_for(visitor_of(request), club_id, Role.ADMIN)
        query = validated(GuestQuery(data=request.query_params))
        assert self.pagination_class
        pages = self.pagination_class()
        shown = pages.paginate_queryset(guests_of(club, **query), request, self) or []
        body = VisitBody(shown, many=True, context={"visits": visits_of(club, shown)})
        return pages.get_paginated_response(body.data)


class Join(Route):
    @extend_schema(request=GuestJoinBody, responses=MemberBody)
    def post(self, request: Request, club_id: int, person_id: int) -> Response:
        """Make a guest a member, with the results."""
        visitor = visitor_of(request)
        club, guest = guest_for(visitor, club_id, person_id)
        sent = GuestJoinBody.read(request)
        also = [guest_for(visitor, club_id, pk)[1] for pk in sent["also"]]
        known = sent.get("member") and member_for(visitor, club_id, sent["member"], Role.ADMIN)
        return Response(
            MemberBody(guest_join(club=club, guest=guest, also=also, member=known)).data
        )


class MergeGuests(Route):
    @extend_schema(request=GuestMergeBody, responses=PersonBody)
    def post(self, request: Request, club_id: int, person_id: int) -> Response:
        """This guest takes over the results of other records of the same guest."""
        visitor = visitor_of(request)
        club, guest = guest_for(visitor, club_id, person_id)
        also = [guest_for(visitor, club_id, pk)[1] for pk in GuestMergeBody.read(request)["also"]]
        guests_merge(club=club, guest=guest, also=also)
        return Response(PersonBody(guest).data)


class Merge(Route):
    @extend_schema(request=MergeBody, responses=MemberBody)
    def post(self, request: Request, club_id: int, member_id: int) -> Response:
        """This member takes over the duplicate's results and dues."""
        visitor = visitor_of(request)
        member = member_for(visitor, club_id, member_id, Role.ADMIN)
        duplicate = member_for(visitor, club_id, MergeBody.read(request)["duplicate"], Role.ADMIN)
        members_merge(member=member, duplicate=duplicate)
        return Response(MemberBody(member).data)


class OnePerson(Route):
    @extend_schema(request=PersonBody, responses=PersonBody)
    def put(self, request: Request, club_id: int, person_id: int) -> Response:
        """A guest, or a member's `person`. Members may do this for themselves."""
        person = own_or_managed(visitor_of(request), club_id, person_id)
        person_show_by_initials(club_id=club_id, person=person, **PersonBody.read(request))
        return Response(PersonBody(person).data)


class PersonalData(Route):
    @extend_schema(responses=OpenApiTypes.OBJECT)
    def get(self, request: Request, club_id: int, person_id: int) -> HttpResponse:
        """All that the club has stored about someone. Members may fetch their own."""
        return personal_download(own_or_managed(visitor_of(request), club_id, person_id))


class Anonymise(Route):
    @extend_schema(responses=PlacesBody)
    def get(self, request: Request, club_id: int, person_id: int) -> Response:
        """Where the club's texts name this person, or may do so."""
        club, person = person_for(visitor_of(request), club_id, person_id)
        return Response(PlacesBody({"places": places_naming(club, person)}).data)

    @extend_schema(request=AnonymiseBody, responses=PersonBody)
    def post(self, request: Request, club_id: int, person_id: int) -> Response:
        """Results and dues stay, under a number. There is no way back."""
        club, person = person_for(visitor_of(request), club_id, person_id)
        person_anonymise(club=club, person=person, **AnonymiseBody.read(request))
        return Response(PersonBody(person).data)
