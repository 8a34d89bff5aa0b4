"""A list's log."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from support.api import Body
from tournaments.lists.api.hands import HandBody
from tournaments.lists.api.list_route import ListRoute
from tournaments.lists.selectors.sheets import visible_entries
from tournaments.models import Entry, ListEvent


class LoggedBody(Body):
    origin = serializers.ChoiceField(Entry.Source.choices, source="source")
    author = serializers.SerializerMethodField(help_text="Only the desk sees who it was.")
    reason = serializers.CharField()
    created_at = serializers.DateTimeField()

    def get_author(self, logged: Entry | ListEvent) -> str | None:
        return logged.author_name or None if self.context["view"].access.at_desk else None


class RevisionBody(LoggedBody):
    kind = serializers.ChoiceField(Entry.Kind.choices)
    number = serializers.IntegerField()
    revision = serializers.IntegerField()
    is_current = serializers.BooleanField()
    change = serializers.ChoiceField(Entry.Change.choices)
    said = serializers.JSONField(source="data", allow_null=True, help_text="Null: removed.")
    value = serializers.IntegerField()


class EventBody(LoggedBody):
    what = serializers.ChoiceField(ListEvent.What.choices)
    number = serializers.IntegerField(allow_null=True)
    seat = serializers.IntegerField(allow_null=True)
    hand = HandBody(allow_null=True)


class History(ListRoute):
    @extend_schema(responses=RevisionBody(many=True))
    def get(self, request: Request, **ids: int) -> Response:
        """Every revision of the hands, the totals from paper and the rulings, the oldest first."""
        entries = visible_entries([self.access.score_list]).select_related("author", "assistant")
        return self.page(RevisionBody, entries.order_by("pk"))


class Events(ListRoute):
    @extend_schema(responses=EventBody(many=True))
    def get(self, request: Request, **ids: int) -> Response:
        """The rest of the log: sign-off, changes of players, hands that came too late."""
        events = self.access.score_list.events.select_related("author", "assistant")
        return self.page(EventBody, events.order_by("pk"))
