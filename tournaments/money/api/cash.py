"""The cash sheet and each entrant's account. Every amount is in cents."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from clubs.access import visitor_of
from support.api import Body
from support.routes import Route
from tournaments.events.access.tournaments import desk_entrant, desk_tournament
from tournaments.models import CashAccount
from tournaments.money import services
from tournaments.money.selectors.cash import cash_sheet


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
