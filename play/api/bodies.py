from rest_framework import serializers

from clubs.models import WHOLE_NAME
from play.games import GAMES
from play.models import Level, Move, Pace, Room
from play.services.rooms import OPEN, ROOM_GAMES, SEAT_NUMBER
from support.api import Body
from support.bounds import A_FEW, bounds_of
from support.routes import Line
from support.tokens import SENT_TOKEN
from tournaments.models import ScoreList, Scoring
from tournaments.models.score_list import MOST_SEATS

LONGEST_RULE_NAME = 20


class NewRoomBody(Body):
    game = Line(default="skat", help_text=", ".join(GAMES), **bounds_of(ScoreList, "game"))
    seats = serializers.ListField(
        child=serializers.ChoiceField([OPEN, *Level.values]),
        max_length=MOST_SEATS,
        help_text="Only staff may ask for no open seat.",
    )
    games = serializers.IntegerField(
        default=12,
        help_text="Skat. Jass and Watten play to a target.",
        **ROOM_GAMES,
    )
    speed = serializers.ChoiceField(
        Pace.values, source="pace", default=Pace.NORMAL, help_text="`instant` is for staff."
    )
    turn_clock = serializers.BooleanField(default=False)
    scoring = serializers.ChoiceField(Scoring.choices, default=Scoring.SEEGER_FABIAN)
    house_rules = serializers.ListField(
        child=Line(max_length=LONGEST_RULE_NAME), default=list, **A_FEW
    )
    options = serializers.DictField(
        default=dict, help_text="The rules of Jass or Watten. In Skat, `limit` and `ramsch_cap`."
    )


class RoomSeatBody(Body):
    seat = serializers.IntegerField()
    name = serializers.CharField()
    computer = serializers.CharField(allow_null=True, help_text="Its level.")
    open = serializers.BooleanField()


class RoomBody(Body):
    code = serializers.CharField()
    game = serializers.CharField()
    link = serializers.CharField()
    list = serializers.IntegerField()
    state = serializers.CharField(help_text=", ".join(Room.State.values))
    finished = serializers.BooleanField()
    games = serializers.IntegerField(allow_null=True)
    played = serializers.IntegerField()
    speed = serializers.CharField()
    turn_clock = serializers.BooleanField()
    options = serializers.DictField()
    seats = RoomSeatBody(many=True)
    scores = serializers.ListField(child=serializers.IntegerField())


class OwnRoomBody(Body):
    code = serializers.CharField()
    state = serializers.CharField()
    list = serializers.IntegerField(source="score_list_id")


class JoinBody(Body):
    name = Line(default="", help_text="An entrant needs none.", **WHOLE_NAME)
    seat = serializers.IntegerField(
        required=False, help_text="Only this one. Seats 1 and 3 are partners.", **SEAT_NUMBER
    )


class LevelBody(Body):
    level = serializers.ChoiceField(Level.values, default=Level.NORMAL)


class ReadyBody(Body):
    deal = serializers.IntegerField(help_text="The number of the deal on the table.")


class MoveBody(ReadyBody):
    moves = serializers.IntegerField(help_text="How many moves that deal had when you chose.")
    action = serializers.CharField(**bounds_of(Move, "action"))


class SeatTokenBody(Body):
    token = Line(help_text="The last part of a seat link.", **SENT_TOKEN)


class OnlineBody(Body):
    speed = serializers.ChoiceField(
        Pace.values, source="pace", required=False, help_text="`instant` is for staff."
    )
    turn_clock = serializers.BooleanField(required=False)
    waits_for_absent = serializers.BooleanField(
        required=False, help_text="Pause, where otherwise a computer would stand in."
    )


class OfflineBody(Body):
    at_once = serializers.BooleanField(default=False, help_text="Throw in the deal in play.")


class SeatNumberBody(Body):
    seat = serializers.IntegerField(source="number")


class ComputerBody(SeatNumberBody, LevelBody):
    pass


class SeatLinkBody(RoomSeatBody):
    link = serializers.CharField(help_text="Empty once the seat is taken.")
    substituted = serializers.BooleanField(help_text="The computer plays for the entrant.")


class SeatLinksBody(Body):
    code = serializers.CharField(allow_null=True, help_text="Null unless the table is online.")
    seats = SeatLinkBody(many=True)
