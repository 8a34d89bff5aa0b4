"""Totals from paper, rulings, and changes of players: what only the desk does to a list."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from clubs.models import NAME_LENGTH
from skatcore.competition.lineup import MOST_GAMES_ON_A_LIST
from skatcore.skat.rulings import RULINGS
from support.api import Body, validated
from support.routes import Id, Line
from tournaments.api.list_route import ListRoute
from tournaments.api.lists import ListBody, changed_list
from tournaments.forms.paper import MOST_POINTS
from tournaments.games import game_of
from tournaments.services.paper import team_totals_enter, totals_enter, totals_remove
from tournaments.services.rulings import ruling_add, ruling_withdraw
from tournaments.services.seat_changes import seats_change


class Count(serializers.IntegerField):
    def __init__(self, *, required: bool = True) -> None:
        super().__init__(min_value=0, max_value=MOST_GAMES_ON_A_LIST, required=required)


class ColumnBody(Body):
    points = serializers.IntegerField(min_value=-MOST_POINTS, max_value=MOST_POINTS)
    won = Count()
    lost = Count()
    total = serializers.IntegerField(
        min_value=-MOST_POINTS, max_value=MOST_POINTS, required=False, allow_null=True
    )


class NoteBody(Body):
    note = Line(max_length=200, required=False, allow_blank=True)
    replaces = Id(required=False, help_text="Answer 409 unless this is the current revision.")


class TotalsBody(NoteBody):
    seats = serializers.ListField(child=ColumnBody(), max_length=50)
    passed = Count()


class TeamTotalsBody(NoteBody):
    points = serializers.JSONField(required=False, help_text="The card points of each team.")
    matches = serializers.JSONField(required=False, help_text="How many each team made.")
    games = serializers.JSONField(required=False, help_text="Each with the teams' `scores`.")


class AnyTotalsBody(TeamTotalsBody):
    """Skat: `seats` and `passed`. Jass: `points` and `matches`. Watten: `games`."""

    seats = serializers.ListField(child=ColumnBody(), required=False)
    passed = Count(required=False)


class ReasonBody(Body):
    reason = Line(max_length=200, default="", allow_blank=True)


class RulingBody(ReasonBody):
    occupant = Id(help_text="An `id` from the list's `totals`.")
    ruling = serializers.ChoiceField(RULINGS)
    points = serializers.IntegerField(min_value=0, max_value=MOST_POINTS, required=False)
    entry_id = serializers.CharField(max_length=64, required=False)


class SeatsBody(ReasonBody):
    from_game = Count()
    leaver = Id(required=False, help_text="An `id` from the list's `totals`.")
    entrant = Id(required=False)
    stand_in = Line(max_length=NAME_LENGTH, required=False)
    goes_home = serializers.BooleanField(default=True, help_text="The leaver plays no more series.")


def reason_of(request: Request) -> str:
    """From the query or the body, since some clients send no body with DELETE."""
    reason: str = validated(ReasonBody(data=request.data or request.query_params))["reason"]
    return reason


class Totals(ListRoute):
    @extend_schema(request=AnyTotalsBody, responses=ListBody)
    def put(self, request: Request, **ids: int) -> Response:
        """They count in place of any hands. A `note` accepts a mismatch."""
        desk = self.by_the_desk()
        if game_of(self.access.score_list).has_teams:
            said = TeamTotalsBody.read(request)
            noted = {name: said.pop(name) for name in ("note", "replaces") if name in said}
            team_totals_enter(**desk, data=said, **noted)
        else:
            totals_enter(**desk, **TotalsBody.read(request))
        return changed_list(self.access.score_list)

    @extend_schema(parameters=[ReasonBody], responses={200: ListBody})
    def delete(self, request: Request, **ids: int) -> Response:
        """The hands count again."""
        totals_remove(**self.by_the_desk(), reason=reason_of(request))
        return changed_list(self.access.score_list)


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
    @extend_schema(request=SeatsBody, responses=ListBody)
    def post(self, request: Request, **ids: int) -> Response:
        """Someone leaves, or comes, or both: then it is a substitution."""
        seats_change(**self.by_the_desk(), **SeatsBody.read(request))
        return changed_list(self.access.score_list)
