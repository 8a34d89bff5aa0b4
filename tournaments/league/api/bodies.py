"""Leagues, matches and their results as they are asked for, and as they are shown."""

from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers

from clubs.api.doubts import WithDoubts
from clubs.models import WHOLE_NAME
from skatcore.competition.fixtures import MOST_TEAMS
from skatcore.competition.league import MATCH_POINTS, TEAM_SIZE
from skatcore.competition.teams import MOST_RESERVES
from support.api import Body
from support.bounds import bounds_of
from support.routes import Id, Line
from tournaments.league.services import sheets
from tournaments.lists.api.known import KnownField
from tournaments.models import League, LeagueTeam, Match


def _names(most: int, **options: Any) -> serializers.ListField:
    return serializers.ListField(child=Line(**WHOLE_NAME), max_length=most, **options)


def _figures(**options: Any) -> serializers.ListField:
    return serializers.ListField(child=serializers.IntegerField(allow_null=True), **options)


def _halves(**options: Any) -> serializers.ListField:
    return serializers.ListField(child=serializers.FloatField(allow_null=True), **options)


class LeagueBody(Body):
    id = serializers.IntegerField(read_only=True)
    club = serializers.IntegerField(source="club_id", read_only=True)
    name = Line(**bounds_of(League, "name"))
    series_per_match = serializers.IntegerField(
        required=False, **bounds_of(League, "series_per_match")
    )
    is_public = serializers.BooleanField(required=False)
    is_led = serializers.BooleanField(required=False, help_text="The pages offer a leader's tools.")
    promoted = serializers.IntegerField(required=False, **bounds_of(League, "promoted"))
    relegated = serializers.IntegerField(required=False, **bounds_of(League, "relegated"))


class NewLeagueBody(LeagueBody):
    teams = serializers.ListField(
        child=Line(**bounds_of(LeagueTeam, "name")), max_length=MOST_TEAMS, required=False
    )


class LeagueTeamBody(Body):
    id = serializers.IntegerField(read_only=True)
    name = Line(**bounds_of(LeagueTeam, "name"))
    venue = Line(required=False, allow_blank=True, **bounds_of(LeagueTeam, "venue"))
    is_own = serializers.BooleanField(
        required=False, help_text="By default, whether the name holds the club's name."
    )


class MatchDayBody(Body):
    day = serializers.IntegerField(**bounds_of(Match, "day"))
    date = serializers.DateField()


class MatchDateBody(MatchDayBody):
    time = serializers.TimeField(required=False, allow_null=True)
    host = Id(required=False, allow_null=True)
    venue = Line(required=False, allow_blank=True, **bounds_of(Match, "venue"))


class NewMatchBody(MatchDayBody):
    teams = serializers.ListField(child=Id(), max_length=len(MATCH_POINTS))
    elsewhere = serializers.BooleanField(
        default=False, help_text="Then it gets no tournament, and takes the teams' totals."
    )


class MatchBody(MatchDateBody):
    date = serializers.DateField(allow_null=True, help_text="Null in fixtures without dates.")
    host = Id(source="host_id", allow_null=True)
    venue = Line(source="place", allow_blank=True)
    id = serializers.IntegerField()
    league = serializers.IntegerField(source="league_id")
    tournament = serializers.IntegerField(source="tournament_id", allow_null=True)
    teams = serializers.SerializerMethodField()

    def get_teams(self, match: Match) -> list[int]:
        return [side.team_id for side in match.sides.all()]


class OnePerTeamBody(Body):
    def validate_teams(self, teams: list[dict[str, Any]]) -> dict[int, dict[str, Any]]:
        by_id = {each.pop("team"): each for each in teams}
        if len(by_id) < len(teams):
            raise serializers.ValidationError(_("A team is named twice."))
        return by_id


class TeamNamesBody(Body):
    team = Id()
    players = _names(TEAM_SIZE, help_text="Names, or member numbers. None: the team is absent.")
    reserves = _names(MOST_RESERVES, required=False)


class NewLineUpsBody(OnePerTeamBody):
    """A team that is left out keeps its line-up."""

    teams = serializers.ListField(child=TeamNamesBody(), max_length=len(MATCH_POINTS))


class TeamTotalsBody(Body):
    team = Id()
    totals = serializers.ListField(
        child=serializers.IntegerField(allow_null=True, **sheets.TEAM_POINTS),
        help_text="By series. Null: absent.",
        **sheets.TEAM_TOTALS,
    )


class MatchTotalsBody(OnePerTeamBody):
    """A team that is left out was absent."""

    teams = serializers.ListField(child=TeamTotalsBody(), max_length=len(MATCH_POINTS))


class NamedEntrantBody(Body):
    entrant = serializers.IntegerField(source="pk")
    name = serializers.CharField()


class LineUpBody(Body):
    team = serializers.IntegerField(source="team.pk")
    players = NamedEntrantBody(many=True)
    reserves = NamedEntrantBody(many=True)


class LineUpsBody(WithDoubts):
    teams = LineUpBody(many=True)


class TeamPlaceBody(Body):
    rank = serializers.IntegerField(source="place.rank")
    team = serializers.IntegerField(source="team.pk")
    name = serializers.CharField(source="team.name")
    match_points = serializers.FloatField(source="place.match_points")
    playing_points = serializers.IntegerField(source="place.playing_points")
    series_played = serializers.IntegerField(source="place.series_played")


class LeagueRowBody(TeamPlaceBody):
    by_day = _halves(help_text="Match points, in the order of `days`.")
    deducted = serializers.IntegerField(help_text="Match points, already taken off.")
    move = serializers.CharField(allow_null=True, help_text="`up`, `down`, or `tied` on a line.")


class LeagueTableBody(Body):
    days = serializers.ListField(child=serializers.IntegerField())
    rows = LeagueRowBody(many=True)


class PlayerLineBody(Body):
    entrant = serializers.IntegerField(source="entrant.pk", allow_null=True)
    name = serializers.CharField(source="person.name")
    totals = _figures(help_text="By series. Null: did not play.")
    won = KnownField()
    lost = KnownField()
    total = serializers.IntegerField()


class TeamBlockBody(TeamPlaceBody):
    totals = _figures(help_text="By series. Null: absent.")
    series_points = _halves(source="match_points", help_text="By series. Null: still in play.")
    players = PlayerLineBody(many=True)


class MatchReportBody(Body):
    in_play = serializers.BooleanField(source="result.is_in_play")
    teams = TeamBlockBody(source="blocks", many=True)
    stand_ins = serializers.ListField(child=serializers.CharField())
