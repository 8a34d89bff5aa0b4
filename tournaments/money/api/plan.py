"""A tournament's fees and prizes. Every amount is in cents."""

from math import isfinite
from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from clubs.access import visitor_of
from clubs.models import Role
from skatcore.competition.fees import Destination
from skatcore.competition.prizes import PrizeMethod
from support.api import Body
from support.bounds import bounds_of
from support.money import AMOUNTS, CENTS
from support.routes import Cents, Id, Line, Route
from tournaments.events.access.tournaments import desk_tournament, tournament_for
from tournaments.models import MoneyPlan
from tournaments.models.division import MOST_DIVISIONS
from tournaments.money import services
from tournaments.money.selectors.division_pots import goods_by_division
from tournaments.money.selectors.fees import money_plan_of
from tournaments.money.services import GOOD, PERCENT, PLAYERS_PER_PRIZE, SERIES_PREPAID


def _destination(*, required: bool = True) -> serializers.ChoiceField:
    return serializers.ChoiceField([each.value for each in Destination], required=required)


class Share(serializers.FloatField):
    """A whole one stays an integer."""

    def to_internal_value(self, data: Any) -> float:
        if isinstance(data, bool) or not isfinite(number := super().to_internal_value(data)):
            self.fail("invalid")
        return number if number % 1 else int(number)

    def to_representation(self, value: float) -> Any:
        return value if value % 1 else int(value)


def _split() -> serializers.ListField:
    return serializers.ListField(
        child=Share(**PERCENT),
        max_length=len(Destination),
        required=False,
        help_text="Percentages for the prizes, the club and the year pot. Empty: no split.",
    )


class FeesBody(Body):
    entry = Cents()
    entry_to = _destination()
    lost_games = serializers.ListField(
        child=Cents(),
        help_text="For the first, second … lost game of a list. The last one goes on.",
        **AMOUNTS,
    )
    lost_games_to = _destination()
    passed_deal = Cents()
    passed_deals_to = _destination()
    entry_per_series = serializers.BooleanField(required=False)
    list_fee = Cents(required=False)
    list_fee_per_series = serializers.BooleanField(required=False)
    list_fee_to = _destination(required=False)
    series_prepaid = serializers.IntegerField(
        required=False, help_text="How many series `has_paid` covers.", **SERIES_PREPAID
    )
    entry_split = _split()
    list_fee_split = _split()
    lost_games_split = _split()
    passed_deals_split = _split()


class PrizePlanBody(Body):
    method = serializers.ChoiceField([each.value for each in PrizeMethod])
    shares = serializers.ListField(
        child=Share(**CENTS),
        help_text="By place: percentages, cents or multiples of the entry fee, as `method` says. "
        "Percentages may have two decimals.",
        **AMOUNTS,
    )
    goods = serializers.ListField(child=Line(**GOOD), **AMOUNTS)
    players_per_prize = serializers.IntegerField(**PLAYERS_PER_PRIZE)
    whole_euros = serializers.BooleanField()
    consolation = Line(required=False, allow_blank=True, help_text="A good for last place.", **GOOD)
    series_goods = serializers.ListField(
        child=Line(**GOOD),
        required=False,
        allow_null=True,
        help_text="By place in each series. Null: `goods`, where the series' pot buys goods.",
        **AMOUNTS,
    )


class DivisionGoodsBody(Body):
    division = Id()
    goods = serializers.ListField(child=Line(**GOOD), **AMOUNTS)


class MoneyPlanBody(Body):
    fees = FeesBody()
    prizes = PrizePlanBody()
    division_goods = serializers.ListField(
        child=DivisionGoodsBody(),
        required=False,
        max_length=MOST_DIVISIONS,
        help_text="Only with divisions. They take the place of `goods`.",
    )
    series_percent = Share(
        help_text="This part of the pot is shared among the series.",
        **bounds_of(MoneyPlan, "series_percent"),
    )
    top_up = Cents(help_text="Added to the pot by the club or a sponsor.")
    goods_cost = Cents(required=False, allow_null=True, help_text="What the goods really cost.")
    currency = serializers.ChoiceField(MoneyPlan.Currency.choices)


class Plan(Route):
    @extend_schema(responses=MoneyPlanBody)
    def get(self, request: Request, tournament_id: int) -> Response:
        return _plan(money_plan_of(desk_tournament(visitor_of(request), tournament_id)))

    @extend_schema(request=MoneyPlanBody, responses=MoneyPlanBody)
    def patch(self, request: Request, tournament_id: int) -> Response:
        """What is left out stays, also inside `fees` and `prizes`."""
        tournament = tournament_for(visitor_of(request), tournament_id, Role.ORGANIZER)
        changes = MoneyPlanBody.read(request, partial=True)
        return _plan(services.money_plan_update(tournament=tournament, **changes))


def _plan(plan: MoneyPlan) -> Response:
    rules = {"fees": plan.fee_rules.to_data(), "prizes": plan.prize_plan.to_data()}
    goods = [{"division": each.pk, "goods": own} for each, own in goods_by_division(plan).items()]
    by_division = {"division_goods": goods} if goods else {}
    return Response(MoneyPlanBody(vars(plan) | rules | by_division).data)
