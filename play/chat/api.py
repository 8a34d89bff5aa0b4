from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from clubs.access import visitor_of
from play.api.rooms import RoomRoute
from play.chat.models import ChatMessage, ChatMode
from play.chat.phrases import PHRASES
from play.chat.selectors import Company, chat_of
from play.chat.services import chat_mute, chat_say, series_chat_choose
from support.api import Body
from support.bounds import bounds_of
from support.routes import Id, Line, Route
from tournaments.events.access.tournaments import desk_series


class ChatMessageBody(Body):
    text = Line(required=False, **bounds_of(ChatMessage, "text"))
    phrase = serializers.ChoiceField(list(PHRASES), required=False, help_text="Instead of `text`.")


class MuteBody(Body):
    speaker = Id(allow_null=True, help_text="From `speakers`. Null means all spectators.")
    muted = serializers.BooleanField()


class SeriesChatBody(Body):
    chat = serializers.ChoiceField(ChatMode.values, source="mode")


class Chat(RoomRoute):
    @extend_schema(responses=OpenApiTypes.OBJECT)
    def get(self, request: Request, code: str) -> Response:
        """The chat as you see it now: the same message that the socket sends."""
        return Response(chat_of(Company(self.access)))

    @extend_schema(request=ChatMessageBody, responses={201: OpenApiTypes.OBJECT})
    def post(self, request: Request, code: str) -> Response:
        chat_say(access=self.access, **ChatMessageBody.read(request))
        return Response(chat_of(Company(self.access)), 201)


class Mutes(RoomRoute):
    @extend_schema(request=MuteBody, responses=OpenApiTypes.OBJECT)
    def put(self, request: Request, code: str) -> Response:
        """Stop reading and hearing someone, or start again. Nobody else is told."""
        chat_mute(access=self.access, **MuteBody.read(request))
        return Response(chat_of(Company(self.access)))


class ChatOfSeries(Route):
    @extend_schema(request=SeriesChatBody, responses=SeriesChatBody)
    def put(self, request: Request, series_id: int) -> Response:
        """Choose what may be said at the online tables of this series."""
        series, choice = desk_series(visitor_of(request), series_id), SeriesChatBody.read(request)
        series_chat_choose(series=series, **choice)
        return Response(SeriesChatBody(choice).data)
