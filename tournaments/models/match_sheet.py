"""The result of a match elsewhere, in every version that was sent or entered."""

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from clubs.models import NAME_LENGTH, Club, Person
from tournaments.models.league import REASON_LENGTH, Match, MatchTeam


class MatchSheet(models.Model):
    """What it says never changes: a correction is a new sheet."""

    class State(models.TextChoices):
        SENT = "sent", pgettext_lazy("match result", "waiting to be accepted")
        ACCEPTED = "accepted", pgettext_lazy("match result", "counts")
        RETURNED = "returned", pgettext_lazy("match result", "sent back")
        REPLACED = "replaced", pgettext_lazy("match result", "replaced")

    match = models.ForeignKey(Match, models.CASCADE, related_name="sheets")
    # Its heading, by which the club's list of guests knows where its players played.
    club = models.ForeignKey(Club, models.PROTECT, related_name="+")
    name = models.CharField(max_length=NAME_LENGTH)
    date = models.DateField()

    state = models.CharField(max_length=10, choices=State, default=State.SENT)
    teams = models.JSONField()  # each `skatcore.competition.match_sheet.TeamResult`, as a dict
    note = models.CharField(_("note"), max_length=REASON_LENGTH, blank=True, default="")
    answer = models.CharField(max_length=REASON_LENGTH, blank=True, default="")
    by_host = models.BooleanField(default=False)
    # None: totals that were stored before they had a history.
    sent_at = models.DateTimeField(null=True)
    decided_at = models.DateTimeField(null=True)
    decided_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )

    class Meta:
        ordering = ["-pk"]
        constraints = [
            models.UniqueConstraint(
                fields=["match", "state"],
                condition=models.Q(state__in=["sent", "accepted"]),
                name="one_sheet_counts_and_one_waits",
            )
        ]

    def __str__(self) -> str:
        return self.name


class SheetPlayer(models.Model):
    """A line of a sheet that was accepted, with the person whom its name means."""

    sheet = models.ForeignKey(MatchSheet, models.CASCADE, related_name="players")
    side = models.ForeignKey(MatchTeam, models.CASCADE, related_name="+")
    person = models.ForeignKey(Person, models.PROTECT, related_name="sheet_lines")
    totals = models.JSONField()  # by series; None: did not play
    won = models.PositiveSmallIntegerField(null=True)
    lost = models.PositiveSmallIntegerField(null=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return str(self.person)
