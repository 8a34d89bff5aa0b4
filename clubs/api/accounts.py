from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from clubs.access import visitor_of
from clubs.models import User
from clubs.services.passwords import account_set_email
from support.api import Body
from support.bounds import bounds_of
from support.routes import Route


class OwnMembershipBody(Body):
    id = serializers.IntegerField()
    club = serializers.IntegerField(source="club_id")
    person = serializers.IntegerField(source="person_id")
    role = serializers.CharField()
    is_active = serializers.BooleanField()


class AccountBody(Body):
    username = serializers.CharField(read_only=True)
    email = serializers.EmailField(allow_blank=True, **bounds_of(User, "email"))
    password = serializers.CharField(write_only=True, trim_whitespace=False, help_text="As proof.")
    memberships = OwnMembershipBody(many=True, read_only=True)


class Account(Route):
    @extend_schema(responses=AccountBody)
    def get(self, request: Request) -> Response:
        return Response(AccountBody(visitor_of(request).account).data)

    @extend_schema(request=AccountBody, responses=AccountBody)
    def put(self, request: Request) -> Response:
        """Set the address to which a link goes if you forget your password."""
        user = visitor_of(request).account
        account_set_email(user=user, **AccountBody.read(request))
        return Response(AccountBody(user).data)
