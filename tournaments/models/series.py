from collections.abc import Iterable
from typing import Self, TypeVar

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from skatcore.competition import lineup
from support.bounds import between
from support.tokens import new_code
from tournaments.models.score_list import Occupant, ScoreList, Scoring
from tournaments.models.tournament import MOST_SERIES, Tournament

# Generic, so that the type checker can follow annotations.
_Row = TypeVar("_Row", bound="Series", covariant=True)


class SeriesQuerySet(models.QuerySet[_Row]):
    def started(self) -> Self:
        return self.exclude(state=Series.State.DRAFT)


class Series(models.Model):
    class State(models.TextChoices):
        DRAFT = "draft", _("drawn")
        RUNNING = "running", _("in play")
        FINISHED = "finished", _("finished")

    class Count(models.TextChoices):
        PER_PLAYER = lineup.PER_PLAYER, _("per player")
        PER_TABLE = lineup.PER_TABLE, _("per table")

    class Seating(models.TextChoices):
        LOT = "lot", _("By lot")
        STANDINGS = "standings", _("By standings")
        SEASON = "season", _("By season rank")
        HAND = "hand", _("By hand")
        OWN_LOTS = "own_lots", _("We draw our own lots")
        LEAGUE = "league", _("By the league's plan")

    tournament = models.ForeignKey(Tournament, models.PROTECT, related_name="series")
    number = models.PositiveSmallIntegerField(validators=between(1, MOST_SERIES))
    state = models.CharField(max_length=10, choices=State, default=State.DRAFT)
    games = models.PositiveSmallIntegerField(
        default=36, validators=between(1, lineup.MOST_GAMES_ON_A_LIST)
    )
    count = models.CharField(max_length=10, choices=Count, default=Count.PER_PLAYER)
    scoring = models.CharField(max_length=15, choices=Scoring, default=Scoring.SEEGER_FABIAN)
    house_rules = models.JSONField(default=list, blank=True)
    # For Skat, the `Terms` of its lists.
    options = models.JSONField(default=dict, blank=True)
    seating = models.CharField(max_length=10, choices=Seating, default=Seating.LOT)
    keep_apart = models.JSONField(default=list, blank=True)
    prefer_three = models.BooleanField(default=False)
    # In a round of a knock-out: the ids of all who qualified, the best first.
    seeds = models.JSONField(default=list, blank=True)
    # Every table gets the same deals. Those up to `released` may be shown outside their table.
    duplicate = models.BooleanField(default=False)
    released = models.PositiveSmallIntegerField(default=0, editable=False)
    table_size = models.PositiveSmallIntegerField(null=True, editable=False)  # at its start
    # The time limit.
    minutes = models.PositiveSmallIntegerField(
        null=True, blank=True, validators=between(1, 24 * 60)
    )
    started_at = models.DateTimeField(null=True, editable=False)

    objects = SeriesQuerySet.as_manager()

    class Meta:
        ordering = ["number"]
        verbose_name_plural = "series"
        constraints = [
            models.UniqueConstraint(fields=["tournament", "number"], name="series_number_once")
        ]

    def __str__(self) -> str:
        return gettext("Series %(number)s") % {"number": self.number}

    @property
    def is_seated_by_lists(self) -> bool:
        """It begins without tables, and each finished list makes one. A knock-out has no lots."""
        return self.seating == self.Seating.OWN_LOTS and not self.seeds

    @property
    def clock_seconds(self) -> int | None:
        """While it is in play: the time left if it has a limit, or else the time played."""
        if self.state != self.State.RUNNING or self.started_at is None:
            return None
        played = int((timezone.now() - self.started_at).total_seconds())
        return max(60 * self.minutes - played, 0) if self.minutes else played


class Bye(models.Model):
    """Present, but left over when the tables of four were full."""

    series = models.ForeignKey(Series, models.CASCADE, related_name="byes")
    entrant = models.ForeignKey("tournaments.Entrant", models.RESTRICT, related_name="byes")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["series", "entrant"], name="bye_once")]

    def __str__(self) -> str:
        return f"Bye of entrant {self.entrant_id}"


def divisions_at(seats: Iterable[Occupant]) -> str:
    """The names of those at a table."""
    divisions = (seat.entrant.division for seat in seats if seat.entrant)
    return ", ".join(sorted({division.name for division in divisions if division}))


class Table(models.Model):
    series = models.ForeignKey(Series, models.PROTECT, related_name="tables")
    number = models.PositiveSmallIntegerField()
    score_list = models.OneToOneField(ScoreList, models.PROTECT, related_name="table")
    code = models.CharField(max_length=8, default=new_code, unique=True, editable=False)
    referee_called_at = models.DateTimeField(null=True, editable=False)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["series", "number"], name="table_number_once")
        ]

    def __str__(self) -> str:
        return gettext("Table %(number)s") % {"number": self.number}

    @property
    def division_names(self) -> str:
        return divisions_at(self.score_list.occupants.all())
