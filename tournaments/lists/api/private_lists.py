"""Lists that friends keep without a club."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from clubs.api.doubts import WithDoubts, with_doubts
from clubs.inquiry import Inquiry
from clubs.models import WHOLE_NAME
from skatcore.skat.listing import HOUSE_RULES
from support.api import Body
from support.bounds import A_FEW, bounds_of
from support.routes import Line, Route, Some
from tournaments.lists.api.links import LinkBody, link_held
from tournaments.lists.api.list_route import ListRoute
from tournaments.lists.api.lists import ListBody, changed_list
from tournaments.lists.api.terms import TermsField
from tournaments.lists.services.lists import LIST_LIMIT, list_create
from tournaments.lists.services.private_lists import list_change, list_delete, list_start_again
from tournaments.models import ScoreList, Scoring, Series
from tournaments.models.currency import Currency
from tournaments.models.entry import GAME_NUMBER


class NewListBody(Body):
    names = serializers.ListField(child=Line(**WHOLE_NAME), **A_FEW)
    title = Line(required=False, allow_blank=True, **bounds_of(ScoreList, "title"))
    games = serializers.IntegerField(
        required=False,
        allow_null=True,
        help_text="Without it the list is open-ended.",
        **GAME_NUMBER,
    )
    count = serializers.ChoiceField(Series.Count.choices, required=False)
    scoring = serializers.ChoiceField(Scoring.choices, required=False)
    house_rules = Some(HOUSE_RULES, required=False)
    options = TermsField()
    currency = serializers.ChoiceField(Currency.choices, required=False)


class ListChangeBody(Body):
    names = serializers.ListField(child=Line(**WHOLE_NAME), required=False, **A_FEW)
    title = Line(required=False, allow_blank=True, **bounds_of(ScoreList, "title"))
    currency = serializers.ChoiceField(Currency.choices, required=False)


class NewLinkBody(LinkBody, WithDoubts):
    pass


class Lists(Route):
    permission_classes = [AllowAny]

    @extend_schema(request=NewListBody, responses={201: NewLinkBody})
    def post(self, request: Request) -> Response:
        """Keep a list without a club. The session cookie in the answer opens it."""
        settings = NewListBody.read(request)
        if not request.user.is_staff:
            LIST_LIMIT.spend(request.META["REMOTE_ADDR"])
        inquiry = Inquiry()
        link = link_held(request, list_create(inquiry=inquiry, **settings))
        return Response(with_doubts(link, inquiry.questions), 201)


class Names(ListRoute):
    @extend_schema(request=ListChangeBody, responses=ListBody)
    def patch(self, request: Request, **ids: int) -> Response:
        """Change a private list's names by seat, its title or its currency."""
        list_change(**self.by_a_writer(), **ListChangeBody.read(request))
        return changed_list(self.access.score_list)


class Again(ListRoute):
    @extend_schema(request=None, responses={201: LinkBody})
    def post(self, request: Request, **ids: int) -> Response:
        """Start a new private list with the same people and rules."""
        self.writer()
        if not request.user.is_staff:
            LIST_LIMIT.spend(request.META["REMOTE_ADDR"])
        return Response(
            link_held(request, list_start_again(score_list=self.access.score_list)), 201
        )


class Delete(ListRoute):
    @extend_schema(request=None, responses={204: None})
    def post(self, request: Request, **ids: int) -> Response:
        """Delete a private list for good."""
        list_delete(**self.by_a_writer())
        return Response(status=204)
