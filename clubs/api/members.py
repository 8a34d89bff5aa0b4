from typing import Any

from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from clubs.access import club_for, member_for, visitor_of
from clubs.api.clubs import ClubBody
from clubs.api.doubts import WithDoubts, with_doubts
from clubs.exports.members import members_download
from clubs.inquiry import Inquiry
from clubs.models import PERSON_FIELDS, Member, Person, Role, Salutation
from clubs.selectors import members_of, open_invitations
from clubs.services.accounts import invitation_accept, invitation_issue
from clubs.services.members import member_update
from clubs.services.new_members import member_admit
from support.api import Body, validated
from support.bounds import bounds_of
from support.downloads import CONTENT_TYPES
from support.routes import Line, Route
from support.tokens import TOKEN_LENGTH


class MemberBody(Body):
    id = serializers.IntegerField(read_only=True)
    first_name = Line(required=False, allow_blank=True, **bounds_of(Person, "first_name"))
    last_name = Line(**bounds_of(Person, "last_name"))
    salutation = serializers.ChoiceField(Salutation.choices, required=False, allow_blank=True)
    birth_date = serializers.DateField(required=False, allow_null=True)
    member_number = Line(required=False, allow_blank=True, **bounds_of(Member, "member_number"))
    pass_number = Line(required=False, allow_blank=True, **bounds_of(Person, "pass_number"))
    email = serializers.EmailField(required=False, allow_blank=True, **bounds_of(Member, "email"))
    phone = Line(required=False, allow_blank=True, **bounds_of(Member, "phone"))
    joined_on = serializers.DateField(required=False, allow_null=True)
    left_on = serializers.DateField(
        required=False, allow_null=True, help_text="From that day the member is not active."
    )
    by_initials = serializers.BooleanField(required=False, help_text="On public pages.")
    person = serializers.IntegerField(source="person_id", read_only=True)
    role = serializers.ChoiceField(Role.choices, required=False)
    is_active = serializers.BooleanField(default=True)
    has_account = serializers.BooleanField(source="user_id", read_only=True)

    def to_representation(self, member: Member) -> dict[str, Any]:
        personal = {name: getattr(member.person, name) for name in PERSON_FIELDS}
        return super().to_representation(
            vars(member) | personal | {"user_id": bool(member.user_id)}
        )


class AddedMemberBody(MemberBody, WithDoubts):
    pass


class MemberQuery(Body):
    search = serializers.CharField(
        required=False, allow_blank=True, **bounds_of(Person, "last_name")
    )
    active = serializers.BooleanField(required=False, allow_null=True)


class InvitationBody(Body):
    token = serializers.CharField(max_length=TOKEN_LENGTH)


class Members(Route):
    @extend_schema(parameters=[MemberQuery], responses=MemberBody(many=True))
    def get(self, request: Request, club_id: int) -> Response:
        """By surname. `search` looks in names and member numbers."""
        club = club_for(visitor_of(request), club_id, Role.ORGANIZER)
        query = validated(MemberQuery(data=request.query_params))
        return self.page(MemberBody, members_of(club, **query))

    @extend_schema(request=MemberBody, responses={201: AddedMemberBody})
    def post(self, request: Request, club_id: int) -> Response:
        """For admins."""
        club = club_for(visitor_of(request), club_id, Role.ADMIN)
        inquiry = Inquiry()
        member, _is_new = member_admit(club=club, inquiry=inquiry, **MemberBody.read(request))
        return Response(with_doubts(MemberBody(member).data, inquiry.questions), 201)


class ExportQuery(Body):
    former = serializers.BooleanField(default=False, help_text="With the former members.")


class MembersExport(Route):
    extension = ""

    @extend_schema(
        parameters=[ExportQuery],
        responses={(200, CONTENT_TYPES[each]): OpenApiTypes.BINARY for each in ("xlsx", "csv")},
    )
    def get(self, request: Request, club_id: int) -> HttpResponse:
        """In a form that imports again."""
        club = club_for(visitor_of(request), club_id, Role.ORGANIZER)
        former = validated(ExportQuery(data=request.query_params))["former"]
        return members_download(club, self.extension, with_former=former)


class OneMember(Route):
    @extend_schema(responses=MemberBody)
    def get(self, request: Request, club_id: int, member_id: int) -> Response:
        member = member_for(visitor_of(request), club_id, member_id, Role.ORGANIZER)
        return Response(MemberBody(member).data)

    @extend_schema(request=MemberBody, responses=MemberBody)
    def patch(self, request: Request, club_id: int, member_id: int) -> Response:
        """For admins. `is_active` false deactivates."""
        member = member_for(visitor_of(request), club_id, member_id, Role.ADMIN)
        member_update(member=member, **MemberBody.read(request, partial=True))
        return Response(MemberBody(member).data)


class Invitation(Route):
    @extend_schema(request=None, responses={201: InvitationBody})
    def post(self, request: Request, club_id: int, member_id: int) -> Response:
        """For admins. The token replaces any earlier one."""
        member = member_for(visitor_of(request), club_id, member_id, Role.ADMIN)
        invitation_issue(member=member)
        return Response({"token": member.invitation_token}, 201)


class AcceptInvitation(Route):
    @extend_schema(request=InvitationBody, responses=ClubBody)
    def post(self, request: Request) -> Response:
        """Join a club with the account that you have."""
        token = InvitationBody.read(request)["token"]
        member = get_object_or_404(open_invitations(), invitation_token=token)
        invitation_accept(member=member, user=visitor_of(request).account)
        return Response(ClubBody(member.club).data)
