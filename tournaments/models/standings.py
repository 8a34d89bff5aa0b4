"""The last rankings, for showing. They hold no names, and can be rebuilt at any time."""

from django.db import models

from support.bulk_rows import STAMP_LENGTH
from tournaments.models.tournament import Tournament


class Standings(models.Model):
    tournament = models.OneToOneField(
        Tournament, models.CASCADE, primary_key=True, related_name="standings"
    )
    version = models.PositiveBigIntegerField(default=0)
    # While hands keep coming: when the next run, which is queued already, is due.
    rests_until = models.DateTimeField(null=True, editable=False)

    class Meta:
        verbose_name_plural = "standings"

    def __str__(self) -> str:
        return f"{self.tournament} v{self.version}"


class Ranking(models.Model):
    """A row each, so that a hand makes nobody write or read the series that are over."""

    standings = models.ForeignKey(Standings, models.CASCADE, related_name="rankings")
    scope = models.CharField(max_length=5)  # "all", or the number of a series
    stamp = models.CharField(max_length=STAMP_LENGTH)  # of the results that were ranked
    places = models.JSONField()  # rows in the order of `games.place.Place`

    class Meta:
        constraints = [models.UniqueConstraint(fields=["standings", "scope"], name="scope_once")]

    def __str__(self) -> str:
        return self.scope
