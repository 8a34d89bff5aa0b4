from collections.abc import Mapping

from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.authentication import SessionAuthentication
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from clubs.access import sign_in
from clubs.api.accounts import AccountBody
from clubs.api.passwords import SENT_PASSWORD
from clubs.forms import AccountForm
from clubs.models import User
from clubs.selectors import open_invitations
from clubs.services.accounts import account_sign_up, invitation_accept
from support.api import Body
from support.bounds import bounds_of
from support.routes import Route
from support.tokens import SENT_TOKEN


class SignUpBody(Body):
    username = serializers.CharField(**bounds_of(User, "username"))
    password = serializers.CharField(trim_whitespace=False, **SENT_PASSWORD)
    email = serializers.EmailField(allow_blank=True, default="", **bounds_of(User, "email"))
    invitation = serializers.CharField(default="", help_text="Its link's token.", **SENT_TOKEN)


class SignUp(Route):
    permission_classes = [AllowAny]

    @extend_schema(request=SignUpBody, responses={201: AccountBody})
    def post(self, request: Request) -> Response:
        """With an invitation, or where the operator allows it.

        Signs the session in, so it needs a CSRF token.
        """
        is_invited = isinstance(request.data, Mapping) and request.data.get("invitation")
        if not (is_invited or settings.OPEN_SIGN_UP):
            raise PermissionDenied
        SessionAuthentication().enforce_csrf(request)
        said = SignUpBody.read(request)
        # First, or anyone could ask which user names are taken.
        token = said["invitation"]
        member = (
            get_object_or_404(open_invitations(), invitation_token=token) if is_invited else None
        )
        form = AccountForm(said | dict.fromkeys(["password1", "password2"], said["password"]))
        if not form.is_valid():
            raise serializers.ValidationError(
                {name.rstrip("12"): list(map(str, found)) for name, found in form.errors.items()}
            )
        user = form.save(commit=False)
        if member:
            invitation_accept(member=member, user=user)
        else:
            account_sign_up(user=user, address=request.META["REMOTE_ADDR"])
        sign_in(request, user)
        return Response(AccountBody(user).data, 201)
