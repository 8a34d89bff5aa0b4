"""Totals from paper."""

from collections.abc import Mapping
from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from support.api import Body
from support.bounds import Bounds, bounds_of
from support.routes import Id, Line
from tournaments.games import game_of
from tournaments.lists.api.list_route import ListRoute
from tournaments.lists.api.lists import ListBody, changed_list
from tournaments.lists.api.referee import ReasonBody, reason_of
from tournaments.models import Entry
from tournaments.models.entry import GAME_COUNT, POINTS
from tournaments.paper.services import (
    IfDifferent,
    partner_totals_enter,
    totals_enter,
    totals_remove,
)

COLUMNS = Bounds(max_length=50)  # only keeps a request small


class ColumnBody(Body):
    """The `total` is enough. The rest is checked where it is given."""

    points = serializers.IntegerField(required=False, allow_null=True, **POINTS)
    won = serializers.IntegerField(required=False, allow_null=True, **GAME_COUNT)
    lost = serializers.IntegerField(required=False, allow_null=True, **GAME_COUNT)
    total = serializers.IntegerField(required=False, allow_null=True, **POINTS)


class NoteBody(Body):
    note = Line(required=False, allow_blank=True, **bounds_of(Entry, "reason"))
    replaces = Id(required=False, help_text="Answer 409 unless this is the current revision.")
    confirmed = serializers.BooleanField(
        required=False, help_text="They count whatever the games say, and leave no conflict."
    )


class TotalsBody(NoteBody):
    seats = serializers.ListField(child=ColumnBody(), **COLUMNS)
    passed = serializers.IntegerField(required=False, allow_null=True, **GAME_COUNT)


class PartnerTotalsBody(NoteBody):
    points = serializers.JSONField(required=False, help_text="The card points of each team.")
    matches = serializers.JSONField(required=False, help_text="How many each team made.")
    games = serializers.JSONField(required=False, help_text="Each with the teams' `scores`.")


class AnyTotalsBody(PartnerTotalsBody):
    """Skat: `seats` and `passed`. Jass: `points` and `matches`. Watten: `games`."""

    seats = serializers.ListField(child=ColumnBody(), required=False)
    passed = serializers.IntegerField(required=False, allow_null=True, **GAME_COUNT)


def _if_different(said: dict[str, Any]) -> IfDifferent:
    return IfDifferent.COUNT if said.pop("confirmed", False) else IfDifferent.DISPUTE


def _enter_skat_totals(request: Request, desk: Mapping[str, Any]) -> None:
    said = TotalsBody.read(request)
    choice = _if_different(said)
    totals_enter(**desk, **said, if_different=choice)


def _enter_partner_totals(request: Request, desk: Mapping[str, Any]) -> None:
    said = PartnerTotalsBody.read(request)
    noted = {name: said.pop(name) for name in ("note", "replaces") if name in said}
    partner_totals_enter(**desk, if_different=_if_different(said), data=said, **noted)


# By a game's `sheet`.
TOTALS_REQUESTS = {"skat": _enter_skat_totals, "partners": _enter_partner_totals}


class Totals(ListRoute):
    @extend_schema(request=AnyTotalsBody, responses=ListBody)
    def put(self, request: Request, **ids: int) -> Response:
        """They count in place of any hands. A `note` accepts a mismatch.

        Where the answer has `differences`, the desk shows a conflict until the totals are sent
        as `confirmed`, or removed.
        """
        desk = self.by_the_desk()
        TOTALS_REQUESTS[game_of(self.access.score_list).sheet](request, desk)
        return changed_list(self.access.score_list)

    @extend_schema(parameters=[ReasonBody], responses={200: ListBody})
    def delete(self, request: Request, **ids: int) -> Response:
        """The hands count again."""
        totals_remove(**self.by_the_desk(), reason=reason_of(request))
        return changed_list(self.access.score_list)
