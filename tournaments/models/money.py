"""What is agreed and what was handed over. Every other figure follows from the lists."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from skatcore.competition.fees import FeeRules
from skatcore.competition.prizes import PrizePlan
from support.bounds import between
from support.money import MOST_CENTS
from tournaments.models.currency import Currency
from tournaments.models.tournament import Entrant, Tournament


class MoneyPlan(models.Model):
    """A tournament without one is played for nothing."""

    Currency = Currency

    tournament = models.OneToOneField(
        Tournament, models.CASCADE, primary_key=True, related_name="money_plan"
    )
    currency = models.CharField(max_length=3, choices=Currency, default=Currency.EUR)
    fees = models.JSONField(default=dict)
    prizes = models.JSONField(default=dict)
    # Cents that the club or a sponsor adds to the pot.
    top_up = models.PositiveIntegerField(default=0, validators=between(0, MOST_CENTS))
    # This part of the pot is shared equally among the series; the rest goes by overall rank.
    series_percent = models.FloatField(default=0, validators=between(0, 100))
    # Cents. None: not told, so goods are taken to cost the pot that buys them, or else nothing.
    goods_cost = models.PositiveIntegerField(
        null=True, blank=True, validators=between(0, MOST_CENTS)
    )

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=models.Q(series_percent__lte=100), name="series_get_the_pot_at_most"
            )
        ]

    def __str__(self) -> str:
        return str(self.tournament)

    @property
    def sign(self) -> str:
        return self.get_currency_display()

    @property
    def fee_rules(self) -> FeeRules:
        return FeeRules.from_data(self.fees)

    @property
    def prize_plan(self) -> PrizePlan:
        return PrizePlan.from_data(self.prizes)


class CashAccount(models.Model):
    """An entrant without one pays like everyone, and has not settled."""

    class Terms(models.TextChoices):
        USUAL = "usual", _("pays and can win")
        EXEMPT = "exempt", _("exempt from fees")
        OUTSIDE_POT = "outside_pot", _("outside the pot")

    entrant = models.OneToOneField(
        Entrant, models.CASCADE, primary_key=True, related_name="cash_account"
    )
    terms = models.CharField(max_length=15, choices=Terms, default=Terms.USUAL)
    # Prizes less all fees when the entrant settled, so a later correction shows what is open again.
    settled_net = models.IntegerField(null=True, blank=True)

    def __str__(self) -> str:
        return str(self.entrant)
