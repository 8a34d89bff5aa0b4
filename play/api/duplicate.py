"""A duplicate series' ranking and deals, for whoever may see the standings."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from clubs.access import visitor_of
from play.access.series import compared_series, released_deal
from play.selectors.duplicate import cards_of
from support.api import Body
from support.routes import Route
from tournaments.series.selectors.duplicate import comparison_of


class MarkBody(Body):
    entrant = serializers.IntegerField(source="occupant.entrant_id", allow_null=True)
    name = serializers.CharField(source="occupant.name")
    seat = serializers.IntegerField(source="occupant.seat")
    points = serializers.IntegerField(source="mark.points", help_text="`better` less `worse`.")
    better = serializers.IntegerField(source="mark.better")
    equal = serializers.IntegerField(source="mark.equal")
    worse = serializers.IntegerField(source="mark.worse")
    lead = serializers.IntegerField(source="mark.lead", help_text="It breaks ties.")


class DuplicateRowBody(MarkBody):
    rank = serializers.IntegerField()
    seeger_fabian = serializers.IntegerField(source="occupant.total")


class DealScoreBody(MarkBody):
    seeger_fabian = serializers.IntegerField(source="total")


class OutcomeBody(Body):
    table = serializers.IntegerField(source="sheet.table.number")
    hand = serializers.JSONField(source="entry.data")
    value = serializers.IntegerField(source="entry.value")
    scores = DealScoreBody(many=True, help_text="From forehand on.")


class ComparedDealBody(Body):
    number = serializers.IntegerField()
    cards = serializers.ListField(
        child=serializers.ListField(child=serializers.CharField()),
        help_text="Forehand's, middlehand's and rearhand's, then the skat.",
    )
    outcomes = OutcomeBody(many=True)


class ComparisonBody(Body):
    rows = DuplicateRowBody(many=True)
    deals = serializers.ListField(child=serializers.IntegerField(), help_text="Those released.")
    waiting_for = serializers.ListField(child=serializers.IntegerField(), help_text="Tables.")


class SeriesComparison(Route):
    permission_classes = [AllowAny]

    @extend_schema(responses=ComparisonBody)
    def get(self, request: Request, series_id: int) -> Response:
        """Only a duplicate series has one."""
        comparison = comparison_of(compared_series(visitor_of(request), series_id))
        shown = {
            "rows": comparison.rows,
            "deals": [deal.number for deal in comparison.deals],
            "waiting_for": [table.number for table in comparison.waiting_for],
        }
        return Response(ComparisonBody(shown).data)


class DealComparison(Route):
    permission_classes = [AllowAny]

    @extend_schema(operation_id="series_duplicate_deal", responses=ComparedDealBody)
    def get(self, request: Request, series_id: int, number: int) -> Response:
        """Not found until every table has played it."""
        comparison = comparison_of(compared_series(visitor_of(request), series_id))
        deal = released_deal(comparison, number)
        shown = {"number": number, "cards": cards_of(comparison, deal), "outcomes": deal.outcomes}
        return Response(ComparedDealBody(shown).data)
