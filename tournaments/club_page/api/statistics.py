from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from clubs.access import club_for, visitor_of
from clubs.models import Role
from support.api import Body, validated
from support.bounds import Bounds
from support.routes import Route
from tournaments.club_page.access import club_player
from tournaments.club_page.selectors.club_statistics import club_statistics
from tournaments.club_page.selectors.player_statistics import player_statistics
from tournaments.lists.api.known import KnownField

YEAR = Bounds(min_value=1900, max_value=9998)


class YearQuery(Body):
    year = serializers.IntegerField(required=False, **YEAR)


class PlayerBody(Body):
    person = serializers.IntegerField(source="person.pk")
    name = serializers.CharField(source="person.name")


class SeriesResultBody(Body):
    tournament = serializers.IntegerField()
    date = serializers.DateField()
    total = KnownField(source="known.total")
    won = KnownField(source="known.won")
    lost = KnownField(source="known.lost")
    games = serializers.IntegerField()


class RecordBody(Body):
    played = serializers.IntegerField()
    won = serializers.IntegerField()


class RivalBody(PlayerBody):
    series = serializers.IntegerField()
    ahead = serializers.IntegerField()
    behind = serializers.IntegerField()


class PlayerStatisticsBody(PlayerBody):
    average = KnownField(help_text="Seeger-Fabian, per 36 games.")
    games = serializers.IntegerField()
    as_declarer = RecordBody()
    as_defender = RecordBody()
    by_game = serializers.DictField(child=RecordBody())
    overbids = serializers.IntegerField()
    results = SeriesResultBody(many=True)
    rivals = RivalBody(many=True)


class FeatBody(PlayerBody):
    points = serializers.IntegerField()
    result = SeriesResultBody()


class RegularBody(PlayerBody):
    evenings = serializers.IntegerField()
    series = serializers.IntegerField()
    average = KnownField()


class ClubStatisticsBody(Body):
    best_series = FeatBody(many=True)
    most_won = FeatBody(many=True)
    highest_games = FeatBody(many=True)
    regulars = RegularBody(many=True)
    attendance = serializers.ListField(
        child=serializers.ListField(), help_text="Pairs of a date and the number of players."
    )


class OfAClub(Route):
    @extend_schema(parameters=[YearQuery], responses=ClubStatisticsBody)
    def get(self, request: Request, club_id: int) -> Response:
        club = club_for(visitor_of(request), club_id, Role.MEMBER)
        query = validated(YearQuery(data=request.query_params))
        return Response(ClubStatisticsBody(club_statistics(club, **query)).data)


class OfAPlayer(Route):
    @extend_schema(parameters=[YearQuery], responses=PlayerStatisticsBody)
    def get(self, request: Request, club_id: int, person_id: int) -> Response:
        """The club's statistics name each `person`."""
        club, person = club_player(visitor_of(request), club_id, person_id)
        query = validated(YearQuery(data=request.query_params))
        return Response(PlayerStatisticsBody(player_statistics(club, person, **query)).data)
