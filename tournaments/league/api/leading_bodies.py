"""Fixtures, sheets, deductions and the players' ranking."""

from typing import Any

from rest_framework import serializers
from rest_framework.request import Request

from clubs.models import WHOLE_NAME, Person
from skatcore.competition.fixtures import MOST_DAYS
from skatcore.competition.league import MATCH_POINTS
from skatcore.competition.match_sheet import PlayerResult
from support.api import Body
from support.bounds import bounds_of
from support.routes import Id, Line
from tournaments.league.api.bodies import OnePerTeamBody
from tournaments.league.services import sheets
from tournaments.models import Deduction, Match, MatchSheet


class FixturesBody(Body):
    days = serializers.IntegerField(help_text="How many match days.", **bounds_of(Match, "day"))
    dates = serializers.ListField(
        child=serializers.DateField(), required=False, max_length=MOST_DAYS
    )
    time = serializers.TimeField(required=False, allow_null=True)


class CalendarQuery(Body):
    team = Id(required=False, help_text="Only this team's matches.")


class HostLinkBody(Body):
    token = serializers.CharField(allow_null=True)
    link = serializers.CharField(allow_null=True)


class SheetPlayerBody(Body):
    name = Line(**WHOLE_NAME)
    totals = serializers.ListField(
        child=serializers.IntegerField(allow_null=True, **sheets.PLAYER_POINTS),
        default=list,
        help_text="By series. Null: did not play.",
        **sheets.TEAM_TOTALS,
    )
    won = serializers.IntegerField(required=False, allow_null=True, **sheets.PLAYER_GAMES)
    lost = serializers.IntegerField(required=False, allow_null=True, **sheets.PLAYER_GAMES)
    pass_number = Line(required=False, allow_blank=True, **bounds_of(Person, "pass_number"))


class SheetTeamBody(Body):
    team = Id()
    players = serializers.ListField(child=SheetPlayerBody(), **sheets.TEAM_PLAYERS)
    totals = serializers.ListField(child=serializers.IntegerField(allow_null=True), read_only=True)


class NewSheetBody(OnePerTeamBody):
    """A team that is left out was absent."""

    teams = serializers.ListField(child=SheetTeamBody(), max_length=len(MATCH_POINTS))
    note = Line(default="", allow_blank=True, **bounds_of(MatchSheet, "note"))

    @classmethod
    def said(cls, request: Request) -> dict[str, Any]:
        body = cls.read(request)
        players = {
            pk: [PlayerResult(**each) for each in team["players"]]
            for pk, team in body["teams"].items()
        }
        return {"players": players, "note": body["note"]}


class SheetBody(Body):
    id = serializers.IntegerField()
    state = serializers.CharField(help_text="`sent`, `accepted`, `returned` or `replaced`.")
    by_host = serializers.BooleanField()
    sent_at = serializers.DateTimeField(allow_null=True)
    decided_at = serializers.DateTimeField(allow_null=True)
    note = serializers.CharField()
    answer = serializers.CharField()
    teams = SheetTeamBody(many=True)


class ReturnBody(Body):
    answer = Line(**bounds_of(MatchSheet, "answer"))


class HostedTeamBody(Body):
    team = serializers.IntegerField(source="team_id")
    name = serializers.CharField(source="team.name")


class HostedMatchBody(Body):
    league = serializers.CharField(source="league.name")
    series = serializers.IntegerField(source="league.series_per_match")
    day = serializers.IntegerField()
    date = serializers.DateField(allow_null=True)
    teams = HostedTeamBody(source="sides", many=True)


class DeductionBody(Body):
    id = serializers.IntegerField(read_only=True)
    team = Id(source="team_id")
    match_points = serializers.IntegerField(required=False, **bounds_of(Deduction, "match_points"))
    playing_points = serializers.IntegerField(
        required=False, **bounds_of(Deduction, "playing_points")
    )
    reason = Line(**bounds_of(Deduction, "reason"))
    made_on = serializers.DateField(read_only=True)
    withdrawn_on = serializers.DateField(read_only=True, allow_null=True)


class PlayerRowBody(Body):
    rank = serializers.IntegerField()
    name = serializers.CharField(source="row.person.name")
    teams = serializers.ListField(source="row.teams", child=serializers.CharField())
    series = serializers.IntegerField(source="row.series")
    won = serializers.IntegerField(source="row.won", allow_null=True)
    lost = serializers.IntegerField(source="row.lost", allow_null=True)
    total = serializers.IntegerField(source="row.total")


class PlayerRankingBody(Body):
    rows = PlayerRowBody(many=True)
