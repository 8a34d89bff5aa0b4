"""The lobby, quick match, the host's door, statistics and the leaderboard."""

from django.core.exceptions import PermissionDenied
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from clubs.access import club_for, visitor_of
from clubs.models import WHOLE_NAME, Role
from play.access.rooms import may_use_rooms, rooms_held
from play.api.bodies import RoomBody, SeatNumberBody
from play.api.rooms import RoomRoute
from play.forms.lobby import AGAINST, PERIODS
from play.joining import ask_for_quick_match, ask_for_rematch
from play.selectors.lobby import lobby_of
from play.selectors.merits import leaderboard, profile_summary
from play.selectors.profiles import own_profile
from play.selectors.rooms import room_summary
from play.services.hosting import door_set, player_remove
from play.services.profiles import leaderboard_choose
from play.services.quick_match import ticket_withdraw
from support.api import Body
from support.routes import Id, Line, Route
from tournaments.models import CardGame


class LobbyRoomBody(Body):
    code = serializers.CharField()
    game = serializers.CharField()
    state = serializers.CharField()
    title = serializers.CharField(help_text="Of a series' table.")
    players = serializers.ListField(child=serializers.CharField())
    open_seats = serializers.IntegerField()
    played = serializers.IntegerField()
    games = serializers.IntegerField(allow_null=True)


class LobbyBody(Body):
    unfinished = LobbyRoomBody(many=True)
    club = LobbyRoomBody(many=True)
    public = LobbyRoomBody(many=True)
    finished = LobbyRoomBody(many=True)


class QuickMatchBody(Body):
    game = serializers.ChoiceField(CardGame.choices, default=CardGame.SKAT)
    name = Line(**WHOLE_NAME)
    computers = serializers.BooleanField(default=False, help_text="Accept the offer.")


class TicketBody(Body):
    code = serializers.CharField(allow_null=True, help_text="Of the room, once you are seated.")
    waiting = serializers.IntegerField()
    seats = serializers.IntegerField()
    offers_computers = serializers.BooleanField()


class DoorBody(Body):
    public = serializers.BooleanField(source="is_public", default=False)
    locked = serializers.BooleanField(source="is_locked", default=False)
    club = Id(source="club_id", allow_null=True, default=None, help_text="Its members find it.")


class OnlineStatisticsBody(Body):
    game = serializers.CharField()
    games_played = serializers.IntegerField()
    games_won_as_declarer = serializers.IntegerField()
    matches = serializers.IntegerField()
    matches_won = serializers.IntegerField()
    best_total = serializers.IntegerField()


class AchievementBody(Body):
    key = serializers.CharField()
    title = serializers.CharField()
    task = serializers.CharField()
    earned_at = serializers.DateTimeField(allow_null=True)


class ProfileBody(Body):
    on_leaderboard = serializers.BooleanField()
    statistics = OnlineStatisticsBody(many=True, read_only=True)
    achievements = AchievementBody(many=True, read_only=True)


class BoardChoiceBody(Body):
    game = serializers.ChoiceField(CardGame.choices, default=CardGame.SKAT)
    period = serializers.ChoiceField(list(PERIODS), default="month")
    against = serializers.ChoiceField(list(AGAINST), default="people")


class BoardPlaceBody(Body):
    rank = serializers.IntegerField()
    name = serializers.CharField()
    wins = serializers.IntegerField()


class BoardBody(Body):
    rows = BoardPlaceBody(many=True)


class GuestRoute(Route):
    permission_classes = [AllowAny]

    def check_permissions(self, request: Request) -> None:
        if not may_use_rooms(visitor_of(request)):
            raise PermissionDenied


class Lobby(GuestRoute):
    @extend_schema(responses=LobbyBody)
    def get(self, request: Request) -> Response:
        visitor = visitor_of(request)
        return Response(LobbyBody(lobby_of(visitor, rooms_held(visitor))).data)


class QuickMatch(GuestRoute):
    @extend_schema(request=QuickMatchBody, responses=TicketBody)
    def put(self, request: Request) -> Response:
        """Wait for a table. Repeat it every second until `code` is set; a place lapses in five."""
        return Response(ask_for_quick_match(request, **QuickMatchBody.read(request)))

    @extend_schema(responses={204: None})
    def delete(self, request: Request) -> Response:
        ticket_withdraw(own=own_profile(visitor_of(request)))
        return Response(status=204)


class Door(RoomRoute):
    @extend_schema(responses=DoorBody)
    def get(self, request: Request, code: str) -> Response:
        self.access.require_host()
        return Response(DoorBody(self.access.room).data)

    @extend_schema(request=DoorBody, responses=DoorBody)
    def put(self, request: Request, code: str) -> Response:
        """The host shows the room in the lobby, or locks it."""
        self.access.require_host()
        wanted = DoorBody.read(request)
        club_id = wanted.pop("club_id")
        club = club_for(visitor_of(request), club_id, Role.MEMBER) if club_id else None
        door_set(room=self.access.room, club=club, **wanted)
        self.access.room.refresh_from_db()
        return Response(DoorBody(self.access.room).data)


class Remove(RoomRoute):
    @extend_schema(request=SeatNumberBody, responses=RoomBody)
    def post(self, request: Request, code: str) -> Response:
        """The host removes a player."""
        self.access.require_host()
        room = self.access.room
        player_remove(room=room, own_seat_id=self.access.seat_id, **SeatNumberBody.read(request))
        return Response(room_summary(room))


class Rematch(RoomRoute):
    @extend_schema(request=None, responses=RoomBody)
    def post(self, request: Request, code: str) -> Response:
        """Take your seat in the rematch. The first to ask opens it."""
        return Response(room_summary(ask_for_rematch(request, self.access)))


class OwnProfile(GuestRoute):
    @extend_schema(responses=ProfileBody)
    def get(self, request: Request) -> Response:
        """Your statistics and achievements."""
        return Response(ProfileBody(profile_summary(own_profile(visitor_of(request)))).data)

    @extend_schema(request=ProfileBody, responses=ProfileBody)
    def put(self, request: Request) -> Response:
        leaderboard_choose(user=visitor_of(request).account, **ProfileBody.read(request))
        return self.get(request)


class Leaderboard(GuestRoute):
    @extend_schema(parameters=[BoardChoiceBody], responses=BoardBody)
    def get(self, request: Request) -> Response:
        choice = BoardChoiceBody(data=request.query_params)
        choice.is_valid(raise_exception=True)
        return Response({"rows": leaderboard(**choice.validated_data)})
