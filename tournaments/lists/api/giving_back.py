from typing import Any

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from skatcore.competition.lineup import MOST_GAMES_ON_A_LIST
from support.api import Body
from support.bounds import Bounds, bounds_of
from support.models import Restore
from support.routes import Id, Route
from support.tokens import SENT_TOKEN, hold_token
from tournaments.lists.api.list_route import WRITE_LIMIT
from tournaments.lists.selectors.gaps import epoch_of
from tournaments.lists.services.author import Author
from tournaments.lists.services.giving_back import KeptLine, games_give_back
from tournaments.models import Entry, ScoreList
from tournaments.models.entry import GAME_NUMBER
from tournaments.models.score_list import MOST_SEATS

REVISION = Bounds(min_value=1, max_value=1_000_000)
MOST_IDS = 10


class KeptLineBody(Body):
    number = serializers.IntegerField(**GAME_NUMBER)
    revision = serializers.IntegerField(**REVISION)
    hand = serializers.DictField(allow_null=True, allow_empty=False, help_text="Null: undone.")
    players = serializers.ListField(child=Id(), required=False, max_length=MOST_SEATS)
    ids = serializers.ListField(
        child=serializers.CharField(**bounds_of(Entry, "entry_id")),
        required=False,
        max_length=MOST_IDS,
        help_text="The `entry_id` of this revision and of earlier ones.",
    )


class GivenBackBody(Body):
    token = serializers.CharField(**SENT_TOKEN)
    epoch = serializers.DateTimeField(
        allow_null=True, help_text="The last restore before these lines were read."
    )
    lines = serializers.ListField(child=KeptLineBody(), max_length=MOST_GAMES_ON_A_LIST)

    def validate_lines(self, lines: list[dict[str, Any]]) -> list[KeptLine]:
        return list({line["number"]: KeptLine(**line) for line in lines}.values())


class TakenBackBody(Body):
    epoch = serializers.CharField(help_text="The last restore; empty if there was none.")
    revisions = serializers.DictField(
        child=serializers.IntegerField(), help_text="By game, where the list agrees with you."
    )


class GiveBack(Route):
    # The token names the list: a restore may void the session, and give the id to another list.
    permission_classes = [AllowAny]

    @extend_schema(request=GivenBackBody, responses=TakenBackBody)
    def post(self, request: Request) -> Response:
        """Hand in a list as it was before a restore. Without a restore, nothing changes."""
        said = GivenBackBody.read(request)
        score_list = get_object_or_404(ScoreList, token=said.pop("token"))
        WRITE_LIMIT.spend(score_list.pk)
        restore = Restore.latest()
        user = request.user if request.user.is_authenticated else None
        author = Author(Entry.Source.TABLE, user)
        if restore and restore.restored_at != said["epoch"]:
            # Even if the games are refused, so that the page can be loaded again.
            hold_token(request.session, score_list.token)
        revisions = games_give_back(score_list=score_list, author=author, **said)
        return Response({"epoch": epoch_of(restore), "revisions": revisions})
