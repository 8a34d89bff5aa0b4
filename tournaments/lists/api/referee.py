"""Rulings and changes of players: what only the desk does to a list."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from clubs.api.doubts import WithDoubts, with_doubts
from clubs.inquiry import Inquiry
from clubs.models import WHOLE_NAME
from skatcore.skat.rulings import RULINGS
from support.api import Body, validated
from support.bounds import bounds_of
from support.routes import Id, Line
from tournaments.lists.api.list_route import ListRoute
from tournaments.lists.api.lists import ListBody, changed_list
from tournaments.lists.services.rulings import ruling_add, ruling_withdraw
from tournaments.models import Entry
from tournaments.models.entry import GAME_COUNT, UNSIGNED_POINTS
from tournaments.series.services.seat_changes import seats_change


class Count(serializers.IntegerField):
    def __init__(self, *, required: bool = True) -> None:
        super().__init__(required=required, **GAME_COUNT)


class ReasonBody(Body):
    reason = Line(default="", allow_blank=True, **bounds_of(Entry, "reason"))


class RulingBody(ReasonBody):
    occupant = Id(help_text="An `id` from the list's `totals`.")
    ruling = serializers.ChoiceField(RULINGS)
    points = serializers.IntegerField(required=False, **UNSIGNED_POINTS)
    entry_id = serializers.CharField(required=False, **bounds_of(Entry, "entry_id"))


class SeatsBody(ReasonBody):
    from_game = Count()
    leaver = Id(required=False, help_text="An `id` from the list's `totals`.")
    entrant = Id(required=False)
    stand_in = Line(required=False, **WHOLE_NAME)
    goes_home = serializers.BooleanField(default=True, help_text="The leaver plays no more series.")
    remove_totals = serializers.BooleanField(
        default=False, help_text="Take totals from paper off the list, to be entered again."
    )


class ReseatedListBody(ListBody, WithDoubts):
    pass


def reason_of(request: Request) -> str:
    """From the query or the body, since some clients send no body with DELETE."""
    reason: str = validated(ReasonBody(data=request.data or request.query_params))["reason"]
    return reason


class Rulings(ListRoute):
    @extend_schema(request=RulingBody, responses=ListBody)
    def post(self, request: Request, **ids: int) -> Response:
        """Award a game worth `points`, take off penalty `points`, or score the series zero."""
        ruling_add(**self.by_the_desk(), **RulingBody.read(request))
        return changed_list(self.access.score_list)


class OneRuling(ListRoute):
    @extend_schema(parameters=[ReasonBody], responses={200: ListBody})
    def delete(self, request: Request, number: int, **ids: int) -> Response:
        ruling_withdraw(**self.by_the_desk(), number=number, reason=reason_of(request))
        return changed_list(self.access.score_list)


class Seats(ListRoute):
    @extend_schema(request=SeatsBody, responses=ReseatedListBody)
    def post(self, request: Request, **ids: int) -> Response:
        """Someone leaves, or comes, or both: then it is a substitution."""
        inquiry = Inquiry()
        seats_change(**self.by_the_desk(), inquiry=inquiry, **SeatsBody.read(request))
        return Response(with_doubts(changed_list(self.access.score_list).data, inquiry.questions))
