"""Signing off, closing, and what passes between a table and the desk."""

from django.http import Http404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from support.api import Body
from tournaments.lists.api.links import LinkBody
from tournaments.lists.api.list_route import ListRoute
from tournaments.lists.api.lists import ListBody, changed_list
from tournaments.lists.api.referee import Count, ReasonBody
from tournaments.lists.services.closing import list_close, list_reopen, list_sign
from tournaments.lists.services.tables import conflict_settle, link_revoke, referee_call
from tournaments.lists.services.waiting_games import waiting_game_withdraw, waiting_games_take_over
from tournaments.models.entry import GAME_NUMBER


class SignBody(Body):
    version = serializers.IntegerField(
        required=False, help_text="Answer 409 if the list has changed since this version."
    )


class CloseBody(Body):
    after = Count(required=False)


class Sign(ListRoute):
    @extend_schema(request=SignBody, responses=ListBody)
    def post(self, request: Request, **ids: int) -> Response:
        """Lock a complete list. From then on only an organizer corrects it, with a `reason`."""
        list_sign(**self.by_a_writer(), **SignBody.read(request))
        return changed_list(self.access.score_list)


class Close(ListRoute):
    @extend_schema(request=CloseBody, responses=ListBody)
    def post(self, request: Request, **ids: int) -> Response:
        """End the list early: `after` a game, or else after its last hand."""
        list_close(**self.by_a_writer(), **CloseBody.read(request))
        return changed_list(self.access.score_list)


class Reopen(ListRoute):
    @extend_schema(request=ReasonBody, responses=ListBody)
    def post(self, request: Request, **ids: int) -> Response:
        """Take back the sign-off and an early end."""
        list_reopen(**self.by_the_desk(), **ReasonBody.read(request))
        return changed_list(self.access.score_list)


class Revoke(ListRoute):
    @extend_schema(request=None, responses=LinkBody)
    def post(self, request: Request, **ids: int) -> Response:
        """Replace the table's link and code."""
        link_revoke(**self.by_the_desk())
        self.access.score_list.refresh_from_db()
        return Response(LinkBody(self.access.score_list).data)


class Referee(ListRoute):
    @extend_schema(request=None, responses={204: None})
    def post(self, request: Request, **ids: int) -> Response:
        """Call the referee."""
        return self.call(called=True)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, **ids: int) -> Response:
        return self.call(called=False)

    def call(self, *, called: bool) -> Response:
        author, table = self.writer(), self.access.score_list.series_table
        if table is None:
            raise Http404
        referee_call(table=table, author=author, called=called)
        return Response(status=204)


class WithdrawalBody(Body):
    number = serializers.IntegerField(**GAME_NUMBER)
    hand = serializers.DictField()


class Conflict(ListRoute):
    @extend_schema(request=None, responses=ListBody)
    def post(self, request: Request, **ids: int) -> Response:
        """Take over the hands that came too late. 409 if one has a different version."""
        waiting_games_take_over(**self.by_the_desk())
        return changed_list(self.access.score_list)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, **ids: int) -> Response:
        """Tell the desk that a refused hand has been dealt with.

        A body with `number` and `hand` withdraws that hand alone, and leaves the others waiting.
        """
        writer, said = self.by_a_writer(), WithdrawalBody(data=request.data)
        if request.data and said.is_valid(raise_exception=True):
            number, hand = said.validated_data["number"], said.validated_data["hand"]
            waiting_game_withdraw(**writer, number=number, data=hand)
        else:
            conflict_settle(**writer)
        return Response(status=204)
