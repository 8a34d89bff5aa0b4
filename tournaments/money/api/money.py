"""Fees, prizes and the cash sheet. Every amount is in cents."""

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
from skatcore.competition.settlement import payments
from support.api import Body
from support.bounds import bounds_of
from support.money import AMOUNTS, CENTS
from support.routes import Cents, Id, Line, Route
from tournaments.events.access.tournaments import desk_entrant, desk_tournament, tournament_for
from tournaments.lists.api.known import KnownField
from tournaments.lists.api.list_route import ListRoute
from tournaments.lists.selectors.outcome import list_settlement
from tournaments.lists.selectors.sheets import sheet_of
from tournaments.models import CashAccount, MoneyPlan, ScoreList
from tournaments.models.division import MOST_DIVISIONS
from tournaments.money import services
from tournaments.money.selectors.cash import cash_sheet
from tournaments.money.selectors.division_pots import goods_by_division
from tournaments.money.selectors.fees import money_plan_of
from tournaments.money.selectors.list_money import list_fees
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


class CashRowBody(Body):
    entrant = serializers.IntegerField(source="entrant.pk")
    name = serializers.CharField(source="entrant.name")
    terms = serializers.ChoiceField(CashAccount.Terms.choices, source="account.terms")
    entry = serializers.IntegerField(source="fees.entry")
    list_fee = serializers.IntegerField(source="fees.list_fee")
    side_stakes = serializers.IntegerField()
    lost_games = serializers.IntegerField(source="fees.lost_games")
    passed_deals = serializers.IntegerField(source="fees.passed_deals")
    lacks_counts = serializers.BooleanField(
        help_text="A paper list gave no lost or passed games, so their fees are missing."
    )
    prize = serializers.IntegerField()
    goods = serializers.ListField(child=serializers.CharField())
    prepaid = serializers.IntegerField(help_text="The entry and list fee paid at check-in.")
    balance = serializers.IntegerField(help_text="What the entrant gets; negative: pays.")
    open = serializers.IntegerField(help_text="The part of the balance not yet settled.")
    settled = serializers.BooleanField(source="is_settled")


class PrizeBody(Body):
    place = serializers.IntegerField()
    cents = serializers.IntegerField()
    goods = serializers.CharField()
    winner = serializers.CharField(help_text="Empty before the first result.")


class PoolBody(Body):
    title = serializers.CharField()
    pot = serializers.IntegerField()
    prizes = PrizeBody(source="lines", many=True)


class CashSheetBody(Body):
    currency = serializers.CharField(source="plan.currency")
    rows = CashRowBody(many=True)
    pools = PoolBody(many=True)
    spent_on_goods = serializers.IntegerField()
    to_club = serializers.IntegerField(help_text="The event's profit; negative: its loss.")
    to_year_pot = serializers.IntegerField()
    in_the_box = serializers.IntegerField(help_text="After what was prepaid and settled.")


class TermsBody(Body):
    terms = serializers.ChoiceField(CashAccount.Terms.choices)


class SettleBody(Body):
    seen = serializers.IntegerField(
        required=False, help_text="The `open` amount that changed hands. If it is stale: 409."
    )


class PaymentBody(Body):
    payer = serializers.IntegerField(help_text="An index into `settlement`, from 0.")
    payee = serializers.IntegerField()
    cents = serializers.IntegerField()


class ListMoneyBody(Body):
    cents_per_point = serializers.DecimalField(
        allow_null=True, coerce_to_string=False, **bounds_of(ScoreList, "cents_per_point")
    )
    settlement = serializers.ListField(
        child=serializers.IntegerField(), read_only=True, allow_null=True
    )
    payments = PaymentBody(many=True, read_only=True)
    currency = serializers.CharField(read_only=True, allow_null=True)
    lost_game_fees = serializers.ListField(child=KnownField(), read_only=True, allow_null=True)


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


class Cash(Route):
    @extend_schema(responses=CashSheetBody)
    def get(self, request: Request, tournament_id: int) -> Response:
        """The cash sheet and the prizes, on the results so far."""
        tournament = desk_tournament(visitor_of(request), tournament_id)
        return Response(CashSheetBody(cash_sheet(tournament)).data)


class AccountTerms(Route):
    @extend_schema(request=TermsBody, responses={204: None})
    def put(self, request: Request, entrant_id: int) -> Response:
        entrant = desk_entrant(visitor_of(request), entrant_id)
        services.account_set_terms(entrant=entrant, **TermsBody.read(request))
        return Response(status=204)


class AccountSettled(Route):
    @extend_schema(request=SettleBody, responses={204: None})
    def put(self, request: Request, entrant_id: int) -> Response:
        entrant = desk_entrant(visitor_of(request), entrant_id)
        services.account_settle(entrant=entrant, **SettleBody.read(request))
        return Response(status=204)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, entrant_id: int) -> Response:
        services.account_reopen(entrant=desk_entrant(visitor_of(request), entrant_id))
        return Response(status=204)


class ListSettlement(ListRoute):
    @extend_schema(responses=ListMoneyBody)
    def get(self, request: Request, **ids: int) -> Response:
        """In the order of the list's `totals`; null where there is no rate or no fee."""
        sheet = sheet_of(self.access.score_list)
        balances = list_settlement(sheet)
        found = {
            "cents_per_point": sheet.score_list.cents_per_point,
            "settlement": balances,
            "payments": [
                {"payer": payer, "payee": payee, "cents": cents}
                for payer, payee, cents in payments(balances or [])
            ],
            "currency": sheet.score_list.currency if balances else None,
            "lost_game_fees": list_fees(sheet),
        }
        return Response(ListMoneyBody(found).data)

    @extend_schema(request=ListMoneyBody, responses=ListMoneyBody)
    def put(self, request: Request, **ids: int) -> Response:
        """Set the rate of a private list."""
        author, rate = self.writer(), ListMoneyBody.read(request)
        services.list_set_rate(score_list=self.access.score_list, author=author, **rate)
        return self.get(request, **ids)
