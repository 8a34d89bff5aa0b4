"""A list as it stands."""

from typing import Any

from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from skatcore.skat.listing import HOUSE_RULES
from support.api import Body
from support.routes import Some
from tournaments.lists.api.hands import BookedBody, HandBody, booked
from tournaments.lists.api.known import KnownField
from tournaments.lists.api.list_route import ListRoute
from tournaments.lists.selectors.differences import comparison_of
from tournaments.lists.selectors.sheets import Sheet, sheet_of
from tournaments.models import CardGame, Entry, ScoreList, Scoring
from tournaments.models.currency import Currency


class ListedHandBody(HandBody, BookedBody):
    """A line of the list."""

    number = serializers.IntegerField()
    dealer = serializers.IntegerField()


class RemovedBody(Body):
    number = serializers.IntegerField()
    revision = serializers.IntegerField()


class TotalBody(Body):
    id = serializers.IntegerField(help_text="Of this player on this seat.")
    seat = serializers.IntegerField()
    first_game = serializers.IntegerField()
    last_game = serializers.IntegerField(allow_null=True)
    name = serializers.CharField()
    person = serializers.IntegerField(source="person_id")
    entrant = serializers.IntegerField(source="entrant_id", allow_null=True)
    points = KnownField(source="known.points", help_text="The plain list.")
    won = KnownField(source="known.won")
    lost = KnownField(source="known.lost")
    bonus = KnownField(source="known.bonus", help_text="Earned by the others' losses.")
    total = KnownField(source="known.total", help_text="Seeger-Fabian.")


class FiguresBody(Body):
    points = KnownField()
    won = KnownField()
    lost = KnownField()
    total = KnownField()


class DifferenceBody(Body):
    id = serializers.IntegerField(source="occupant.pk", help_text="Of this player on this seat.")
    seat = serializers.IntegerField(source="occupant.seat")
    name = serializers.CharField(source="occupant.name")
    paper = FiguresBody()
    games = FiguresBody(help_text="What the games on the list add up to.")
    differing = serializers.ListField(child=serializers.CharField())


class ListedRulingBody(Body):
    number = serializers.IntegerField()
    seat = serializers.SerializerMethodField()
    ruling = serializers.CharField(source="data.ruling")
    points = serializers.IntegerField(source="data.points")
    reason = serializers.CharField()

    def get_seat(self, entry: Entry) -> int:
        return int(entry.effects[0][0])


class ListBody(Body):
    list = serializers.IntegerField(source="score_list.pk")
    table = serializers.IntegerField(source="table.pk", allow_null=True)
    game = serializers.ChoiceField(CardGame.choices, source="score_list.game")
    options = serializers.DictField(source="score_list.options")
    title = serializers.CharField()
    version = serializers.IntegerField(source="score_list.version")
    games = serializers.IntegerField(source="score_list.games", allow_null=True)
    scoring = serializers.ChoiceField(Scoring.choices, source="score_list.scoring")
    house_rules = Some(HOUSE_RULES, source="score_list.house_rules")
    bock_games = serializers.ListField(
        child=serializers.IntegerField(), source="score_list.bock_games"
    )
    ramsch_deals = serializers.ListField(
        child=serializers.IntegerField(),
        source="score_list.ramsch_deals",
        help_text="Of Ramsch rounds. A game with `redeal` shares its deal with the next.",
    )
    currency = serializers.ChoiceField(Currency.choices, source="score_list.currency")
    held_games = serializers.ListField(
        child=serializers.IntegerField(),
        source="score_list.held_games",
        help_text="Played here, but not yet at every table of a duplicate series.",
    )
    passed = KnownField(source="known_passed")
    is_paper = serializers.BooleanField(source="score_list.is_paper")
    is_disputed = serializers.BooleanField(
        source="score_list.is_disputed", help_text="There are differences, and nobody has chosen."
    )
    differences = serializers.SerializerMethodField()
    signed_at = serializers.DateTimeField(source="score_list.signed_at", allow_null=True)
    closed_after = serializers.IntegerField(source="score_list.closed_after", allow_null=True)
    rulings = ListedRulingBody(many=True)
    hands = serializers.SerializerMethodField()
    removed = serializers.SerializerMethodField()
    totals = TotalBody(source="occupants", many=True)

    @extend_schema_field(ListedHandBody(many=True))
    def get_hands(self, sheet: Sheet) -> Any:
        seats = sheet.score_list.seats
        return [
            {"number": number, "dealer": entry.dealer, **booked(entry, seats), **entry.data}
            for number, entry in sheet.hand_entries.items()
            if entry.data
        ]

    @extend_schema_field(DifferenceBody(many=True))
    def get_differences(self, sheet: Sheet) -> Any:
        comparison = comparison_of(sheet)
        return DifferenceBody(comparison.differences if comparison else [], many=True).data

    @extend_schema_field(RemovedBody(many=True))
    def get_removed(self, sheet: Sheet) -> Any:
        removals = [entry for entry in sheet.hand_entries.values() if not entry.data]
        return RemovedBody(removals, many=True).data


class OneList(ListRoute):
    @extend_schema(responses=ListBody)
    def get(self, request: Request, **ids: int) -> Response:
        """To enter a removed game again, send its revision from `removed` as `replaces`."""
        return Response(ListBody(sheet_of(self.access.score_list)).data)


def changed_list(score_list: ScoreList) -> Response:
    score_list.refresh_from_db()
    return Response(ListBody(sheet_of(score_list)).data)
