"""A new password: by the old one, by a mailed link, or by one that a club's admin hands over."""

from django.contrib.auth.password_validation import validate_password
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from clubs.access import member_for, visitor_of
from clubs.models import Role, User
from clubs.services.passwords import (
    operators_link,
    password_change,
    reset_issue,
    reset_link,
    reset_mails_send,
    reset_redeem,
)
from support.api import Body
from support.bounds import Bounds, bounds_of
from support.code_attempts import guesser_of
from support.routes import Route
from support.tokens import SENT_TOKEN

SENT_PASSWORD = Bounds(max_length=200)


def _new_password() -> serializers.CharField:
    return serializers.CharField(
        trim_whitespace=False, validators=[validate_password], **SENT_PASSWORD
    )


class PasswordLinkBody(Body):
    link = serializers.CharField()


class ForgottenBody(Body):
    email = serializers.EmailField(**bounds_of(User, "email"))


class NewPasswordBody(Body):
    token = serializers.CharField(help_text="The last part of the link.", **SENT_TOKEN)
    uid = serializers.CharField(
        required=False, help_text="Of a mailed link: the part before the token.", **SENT_TOKEN
    )
    password = _new_password()


class ChangedPasswordBody(Body):
    password = serializers.CharField(trim_whitespace=False, help_text="As proof.", **SENT_PASSWORD)
    new_password = _new_password()


class OwnPassword(Route):
    @extend_schema(request=ChangedPasswordBody, responses={204: None})
    def put(self, request: Request) -> Response:
        """The account's sessions and its API token end."""
        password_change(user=visitor_of(request).account, **ChangedPasswordBody.read(request))
        return Response(status=204)


class PasswordLink(Route):
    @extend_schema(request=None, responses={201: PasswordLinkBody})
    def post(self, request: Request, club_id: int, member_id: int) -> Response:
        """For admins: a link with which the member chooses a new password."""
        visitor = visitor_of(request)
        member = member_for(visitor, club_id, member_id, Role.ADMIN)
        if link := operators_link(member=member, by=visitor.account):
            return Response({"link": link}, 201)
        reset_issue(member=member)
        return Response({"link": reset_link(member)}, 201)


class Forgotten(Route):
    permission_classes = [AllowAny]

    @extend_schema(request=ForgottenBody, responses={204: None})
    def post(self, request: Request) -> Response:
        """Mail a link. The answer is the same whether or not an account has the address."""
        reset_mails_send(asker=request.META["REMOTE_ADDR"], **ForgottenBody.read(request))
        return Response(status=204)


class NewPassword(Route):
    permission_classes = [AllowAny]

    @extend_schema(request=NewPasswordBody, responses={204: None})
    def post(self, request: Request) -> Response:
        """Spend a link. The account's sessions and its API token end."""
        reset_redeem(guesser=guesser_of(request), **NewPasswordBody.read(request))
        return Response(status=204)
