"""Opening a list by its token or its short code."""

from typing import Any

from django.middleware.csrf import get_token
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from support.api import Body
from support.code_attempts import guesser_of
from support.routes import Route
from support.tokens import TOKEN_LENGTH, TYPED_CODE, hold_token
from tournaments.lists.services.codes import code_redeem
from tournaments.models import ScoreList


class LinkBody(Body):
    id = serializers.IntegerField(read_only=True)
    token = serializers.CharField(max_length=TOKEN_LENGTH, help_text="The end of the list's link.")


class CodeBody(Body):
    code = serializers.CharField(**TYPED_CODE)


class OpenByCode(Route):
    permission_classes = [AllowAny]

    @extend_schema(request=CodeBody, responses=LinkBody)
    def post(self, request: Request) -> Response:
        """Exchange a table's short code for a session cookie."""
        score_list = code_redeem(guesser=guesser_of(request), **CodeBody.read(request))
        return Response(link_held(request, score_list))


class OpenList(Route):
    permission_classes = [AllowAny]

    @extend_schema(request=LinkBody, responses=LinkBody)
    def post(self, request: Request) -> Response:
        """Exchange the token of a list or a table for a session cookie."""
        return Response(link_held(request, get_object_or_404(ScoreList, **LinkBody.read(request))))


def link_held(request: Request, score_list: ScoreList) -> Any:
    hold_token(request.session, score_list.token)
    get_token(request)  # sets the CSRF cookie, which this session now needs in order to write
    return LinkBody(score_list).data
