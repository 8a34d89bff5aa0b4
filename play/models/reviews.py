"""Learning from a deal: its review afterwards, and hints while it is played."""

from django.db import models
from django.urls import reverse

from play.models.deals import ACTION_LENGTH, Deal
from support.tokens import token_field


class Review(models.Model):
    """A finished Skat deal with open cards: one that was played here, or a pasted record."""

    class State(models.TextChoices):
        PENDING = "pending"
        READY = "ready"
        FAILED = "failed"
        NONE = "none"  # a passed deal or a Ramsch, which the solver cannot judge

    token = token_field()
    deal = models.OneToOneField(Deal, models.CASCADE, null=True, blank=True, related_name="review")
    record = models.TextField(blank=True)
    expires_at = models.DateTimeField(null=True, blank=True, db_index=True)
    state = models.CharField(max_length=7, choices=State)
    attempts = models.PositiveSmallIntegerField(default=0)
    # When the sweep takes its task for lost.
    due_at = models.DateTimeField(null=True, blank=True, db_index=True)
    analysis = models.JSONField(null=True, blank=True)

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=models.Q(deal=None) ^ models.Q(record=""), name="deal_or_record"
            )
        ]

    def __str__(self) -> str:
        return f"Review {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("review", args=[self.token])


class Hint(models.Model):
    """What the strongest computer would do for the seat to act, after so many `moves`."""

    deal = models.ForeignKey(Deal, models.CASCADE, related_name="hints")
    moves = models.PositiveSmallIntegerField()
    queued_at = models.DateTimeField()
    action = models.CharField(max_length=ACTION_LENGTH, blank=True)  # blank: still thinking

    class Meta:
        constraints = [models.UniqueConstraint(fields=["deal", "moves"], name="one_hint_a_move")]

    def __str__(self) -> str:
        return f"Hint after move {self.moves}"
