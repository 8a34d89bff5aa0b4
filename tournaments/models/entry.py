"""What is written on a list, and what else happens to it."""

from typing import Any

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from skatcore.competition.lineup import MOST_GAMES_ON_A_LIST
from support.bounds import Bounds
from tournaments.models.score_list import ScoreList

MOST_POINTS = 999_999
# Of the figures in an entry's `data`.
POINTS = Bounds(min_value=-MOST_POINTS, max_value=MOST_POINTS)
UNSIGNED_POINTS = POINTS | Bounds(min_value=0)
GAME_COUNT = Bounds(min_value=0, max_value=MOST_GAMES_ON_A_LIST)
GAME_NUMBER = GAME_COUNT | Bounds(min_value=1)


class Logged(models.Model):
    """Who did it, when and why."""

    class Source(models.TextChoices):
        DESK = "desk", _("at the desk")
        TABLE = "table", _("at the table")
        ONLINE = "online", _("played online")

    source = models.CharField(max_length=6, choices=Source)
    author = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    assistant = models.ForeignKey(
        "tournaments.Assistant", models.RESTRICT, null=True, blank=True, related_name="+"
    )
    reason = models.CharField(max_length=200, blank=True)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        abstract = True

    @property
    def author_name(self) -> str:
        return self.assistant.name if self.assistant else getattr(self.author, "username", "")


class Entry(Logged):
    """One revision of a line on a list. A change adds a revision; none is ever overwritten."""

    class Kind(models.TextChoices):
        HAND = "hand"
        TOTALS = "totals"
        RULING = "ruling"

    class Change(models.TextChoices):
        ENTERED = "entered", _("entered")
        CORRECTED = "corrected", _("corrected")
        REMOVED = "removed", _("removed")
        INSERTED = "inserted", _("inserted")
        MOVED = "moved", _("moved")
        REBOOKED = "rebooked", _("rebooked")

    score_list = models.ForeignKey(ScoreList, models.PROTECT, related_name="entries")
    kind = models.CharField(max_length=6, choices=Kind, default=Kind.HAND)
    number = models.PositiveSmallIntegerField()
    revision = models.PositiveIntegerField()
    is_current = models.BooleanField(default=True)
    # What was said, as the game's own data. None: the line was removed.
    data = models.JSONField(null=True, blank=True)
    dealer = models.PositiveSmallIntegerField(null=True, blank=True)
    value = models.IntegerField(default=0)
    # Rows of seat, game number (which says who had the seat), then the fields of a Tally.
    effects = models.JSONField(default=list, blank=True)
    # The seats for which a computer stood in during an online deal.
    stood_in = models.JSONField(default=list, blank=True)
    # Played with the cards that every table gets, and held back until they all have.
    is_duplicate = models.BooleanField(default=False)
    is_held = models.BooleanField(default=False)
    # Chosen by the sender, so that a retry is recognised.
    entry_id = models.CharField(max_length=64, blank=True)
    change = models.CharField(max_length=10, choices=Change)
    # If a phone has given it back after a restore: the revision that it was before.
    given_back = models.PositiveIntegerField(null=True, blank=True)

    class Meta:
        verbose_name_plural = "entries"
        indexes = [
            models.Index(fields=["score_list"], condition=models.Q(is_held=True), name="held_back")
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["score_list", "kind", "number"],
                condition=models.Q(is_current=True),
                name="one_current_entry",
            ),
            models.UniqueConstraint(
                fields=["score_list", "kind", "number", "revision"], name="revision_once"
            ),
            models.UniqueConstraint(
                fields=["score_list", "entry_id"],
                condition=~models.Q(entry_id=""),
                name="entry_id_once",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.kind} {self.number}, revision {self.revision}"

    @property
    def said(self) -> dict[str, Any]:
        return self.data or {}


class ListEvent(Logged):
    """Something for a list's log that is not a result."""

    class What(models.TextChoices):
        SIGNED = "signed", _("List signed off")
        CLOSED = "closed", _("List closed early")
        REOPENED = "reopened", _("List reopened")
        REVOKED = "revoked", _("Link revoked")
        JOINED = "joined", _("Player joined")
        LEFT = "left", _("Player left")
        REFUSED = "refused", _("Hand not accepted")
        SETTLED = "settled", _("Conflict settled")

    score_list = models.ForeignKey(ScoreList, models.CASCADE, related_name="events")
    what = models.CharField(max_length=10, choices=What)
    # The game and the seat that it concerns.
    number = models.PositiveSmallIntegerField(null=True, blank=True)
    seat = models.PositiveSmallIntegerField(null=True, blank=True)
    hand = models.JSONField(null=True, blank=True)

    def __str__(self) -> str:
        return self.what
