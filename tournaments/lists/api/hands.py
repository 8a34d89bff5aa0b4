from collections.abc import Callable
from typing import Any

from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from skatcore.competition.tally import Tally
from skatcore.skat.hand import GAMES
from support.api import Body, validated
from support.bounds import bounds_of
from support.routes import Id, Line
from tournaments.lists.api.list_route import ListRoute
from tournaments.lists.services.hands import hand_enter, hand_insert, hand_remove
from tournaments.models import Entry
from tournaments.models.score_list import MOST_SEATS


class HandBody(Body):
    """Seats count from 1. Flags default to false, and implied ones may be left out.

    A deal of Jass has only `points` and `match`. Watten has `team` and `points`, or `scores`.
    """

    # These fields are for the schema. Only `skatcore` checks a hand.
    game = serializers.ChoiceField(GAMES, required=False)
    declarer = serializers.IntegerField(required=False)
    matadors = serializers.IntegerField(required=False, help_text="Negative for “without”.")
    won = serializers.BooleanField(required=False)
    bid = serializers.IntegerField(required=False, help_text="An overbid game is booked as lost.")
    hand = serializers.BooleanField(required=False)
    schneider = serializers.BooleanField(required=False)
    schneider_announced = serializers.BooleanField(required=False)
    schwarz = serializers.BooleanField(required=False)
    schwarz_announced = serializers.BooleanField(required=False)
    ouvert = serializers.BooleanField(required=False)
    kontra = serializers.BooleanField(required=False)
    re = serializers.BooleanField(required=False)
    bock = serializers.BooleanField(required=False)
    points = serializers.JSONField(
        required=False,
        help_text="Ramsch: card points per seat; the loser's are enough. "
        "Jass: per team, one of which may be null. Watten: what the hand was worth.",
    )
    entries = serializers.ListField(
        child=serializers.IntegerField(),
        required=False,
        help_text="Each seat's entry on a free line, or in a Ramsch from paper, "
        "without `points` and before pushes and Bock.",
    )
    pushes = serializers.IntegerField(required=False, help_text="Schieberamsch: 0 to 3.")
    redeal = serializers.BooleanField(
        required=False, help_text="A Grand Hand in place of a Ramsch: the dealer deals again."
    )
    name = serializers.CharField(required=False, help_text="Of a group's own game.")
    worth = serializers.IntegerField(required=False, help_text="That game's fixed value.")
    note = serializers.CharField(required=False, help_text="Why a free line is written.")
    match = serializers.BooleanField(required=False)
    mode = serializers.CharField(required=False, help_text="Jass online: what was trumps.")
    weis = serializers.ListField(child=serializers.IntegerField(), required=False)
    stoeck = serializers.ListField(child=serializers.IntegerField(), required=False)
    cut_short = serializers.BooleanField(required=False)
    comeback = serializers.BooleanField(required=False, help_text="Watten: Zurückschneidern.")
    team = serializers.IntegerField(required=False, help_text="1 is seats 1 and 3.")
    scores = serializers.ListField(
        child=serializers.IntegerField(), required=False, help_text="A whole game, per team."
    )
    no_trick = serializers.ListField(
        child=serializers.IntegerField(), required=False, help_text="Ramsch: seats without a trick."
    )


class ChangeBody(Body):
    entry_id = serializers.CharField(
        required=False,
        allow_blank=True,
        help_text="Your own id, for safe retries.",
        **bounds_of(Entry, "entry_id"),
    )
    replaces = Id(default=None, allow_null=True, help_text="The game's current revision.")
    reason = Line(required=False, allow_blank=True, **bounds_of(Entry, "reason"))
    players = serializers.ListField(
        child=Id(),
        required=False,
        max_length=MOST_SEATS,
        help_text="Each seat's `person` in this game. Answer 409 if others sit there now.",
    )
    regroup = serializers.BooleanField(
        default=True,
        help_text="Watten: false refuses a change that moves later hands into another game.",
    )


class SentHandBody(HandBody, ChangeBody):
    """A hand, and what it replaces."""


class RemovalBody(ChangeBody):
    close_gap = serializers.BooleanField(default=False, help_text="The later games move up.")


class BookedBody(Body):
    value = serializers.IntegerField(help_text="The declarer's signed list entry.")
    entries = serializers.ListField(child=serializers.IntegerField(), help_text="Per seat.")
    revision = serializers.IntegerField()


class VersionBody(Body):
    revision = serializers.IntegerField(required=False)
    hand = HandBody(allow_null=True)
    value = serializers.IntegerField(allow_null=True)
    summary = serializers.CharField()


class ConflictBody(Body):
    detail = serializers.CharField()
    current = VersionBody(required=False)
    sent = VersionBody(required=False)
    players = serializers.ListField(
        child=serializers.IntegerField(),
        required=False,
        help_text="In place of the two versions, if the `players` that you named have changed.",
    )


ANSWERS = {200: BookedBody, 409: ConflictBody}
EXAMPLE = OpenApiExample(
    "Hearts without 1, Schneider",
    {"game": "hearts", "declarer": 2, "matadors": -1, "schneider": True, "won": True},
    request_only=True,
)


def booked(entry: Entry, seats: int) -> dict[str, Any]:
    points = {seat: Tally(*tally).points for seat, _number, *tally in entry.effects}
    entries = [points.get(seat, 0) for seat in range(1, seats + 1)]
    return {"value": entry.value, "entries": entries, "revision": entry.revision}


class HandRoute(ListRoute):
    def book(self, service: Callable[..., Entry], number: int) -> Response:
        author, score_list = self.writer(), self.access.score_list
        change = ChangeBody(data=self.request.data)
        options = validated(change)
        hand = {name: sent for name, sent in self.request.data.items() if name not in change.fields}
        entry = service(score_list=score_list, number=number, data=hand, author=author, **options)
        return Response(booked(entry, score_list.seats))


class OneHand(HandRoute):
    @extend_schema(request=SentHandBody, responses=ANSWERS, examples=[EXAMPLE])
    def put(self, request: Request, number: int, **ids: int) -> Response:
        """Enter a hand, or correct it with `replaces`. A retry changes nothing."""
        return self.book(hand_enter, number)

    @extend_schema(parameters=[RemovalBody], responses=ANSWERS)
    def delete(self, request: Request, number: int, **ids: int) -> Response:
        """Undo a hand. The parameters may also come in the body."""
        author, score_list = self.writer(), self.access.score_list
        options = validated(RemovalBody(data=request.query_params))
        options |= RemovalBody.read(request, partial=True)
        entry = hand_remove(score_list=score_list, number=number, author=author, **options)
        return Response(booked(entry, score_list.seats))


class InsertHand(HandRoute):
    @extend_schema(request=SentHandBody, responses=ANSWERS, examples=[EXAMPLE])
    def post(self, request: Request, number: int, **ids: int) -> Response:
        """Put a forgotten game before this one, whose revision `replaces` names."""
        return self.book(hand_insert, number)
