from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from clubs.models import NAME_LENGTH, Club, Person
from tournaments.models.season import Season


class CashEntry(models.Model):
    """A line that the treasurer has booked. It is never deleted, only reversed by another."""

    class Kind(models.TextChoices):
        OPENING = "opening", _("Opening balance")
        INCOME = "income", _("Income")
        EXPENSE = "expense", _("Expense")
        PAYOUT = "payout", _("Year pot")
        # Closes its year and those before it. The other two are the lines that this has fixed.
        CLOSING = "closing", _("Year closed")
        DUES = "dues", _("Dues")
        EVENT = "event", _("Event")

    club = models.ForeignKey(Club, models.PROTECT, related_name="cash_entries")
    kind = models.CharField(max_length=10, choices=Kind)
    day = models.DateField()
    purpose = models.CharField(max_length=NAME_LENGTH, blank=True)
    cents = models.IntegerField()  # negative: paid out
    year_pot = models.IntegerField(default=0)  # the part of `cents` that is the year pot's
    # The lines of one payout or closing have the same time, and are reversed together.
    booked_at = models.DateTimeField(default=timezone.now)
    reverses = models.OneToOneField(
        "self", models.PROTECT, null=True, blank=True, related_name="reversal"
    )
    # Of a payout:
    season = models.ForeignKey(Season, models.SET_NULL, null=True, blank=True, related_name="+")
    person = models.ForeignKey(
        Person, models.PROTECT, null=True, blank=True, related_name="cash_entries"
    )
    rank = models.PositiveIntegerField(null=True, blank=True)

    class Meta:
        ordering = ["day", "pk"]
        verbose_name_plural = "cash entries"

    def __str__(self) -> str:
        return f"{self.kind} of {self.cents} cents on {self.day}"

    @property
    def stands(self) -> bool:
        return self.reverses_id is None and not hasattr(self, "reversal")
