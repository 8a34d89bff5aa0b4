"""Who pays what on one list. Every amount is in cents."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from skatcore.competition.settlement import payments
from support.api import Body
from support.bounds import bounds_of
from tournaments.lists.api.known import KnownField
from tournaments.lists.api.list_route import ListRoute
from tournaments.lists.selectors.outcome import list_settlement
from tournaments.lists.selectors.sheets import sheet_of
from tournaments.models import ScoreList
from tournaments.money import services
from tournaments.money.selectors.list_money import list_fees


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
