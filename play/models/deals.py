"""A deal as it is stored: its cards and its numbered moves."""

from django.db import models

from play.models.rooms import Room
from tournaments.models import Series

ACTION_LENGTH = 40


class SharedDeal(models.Model):
    """The cards that every table of a duplicate series gets in one game."""

    series = models.ForeignKey(Series, models.CASCADE, related_name="+")
    number = models.PositiveSmallIntegerField()
    cards = models.JSONField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["series", "number"], name="shuffled_once")]

    def __str__(self) -> str:
        return f"Deal {self.number} of series {self.series_id}"


class Deal(models.Model):
    """What the engine needs to deal these cards again. The state follows from the moves."""

    room = models.ForeignKey(Room, models.PROTECT, related_name="deals")
    number = models.PositiveSmallIntegerField()
    dealer = models.PositiveSmallIntegerField()
    seats = models.JSONField()  # each position's seat on the list
    cards = models.JSONField()
    is_duplicate = models.BooleanField(default=False)  # the cards are those of a SharedDeal
    options = models.JSONField()
    scores = models.JSONField()
    computers = models.JSONField()
    dealt_at = models.DateTimeField()
    finished_at = models.DateTimeField(null=True, blank=True)
    ready = models.JSONField(default=list, blank=True)  # the seats that have read the result

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["room", "number"], name="dealt_once")]

    def __str__(self) -> str:
        return f"Deal {self.number}"

    @property
    def is_held(self) -> bool:
        """Another table may have these cards still to play."""
        return self.is_duplicate and self.number > self.room.score_list.table.series.released


class Move(models.Model):
    deal = models.ForeignKey(Deal, models.CASCADE, related_name="moves")
    number = models.PositiveSmallIntegerField()
    position = models.PositiveSmallIntegerField()
    action = models.CharField(max_length=ACTION_LENGTH)
    stood_in = models.BooleanField(default=False)  # a computer made it for a person
    made_at = models.DateTimeField()

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["deal", "number"], name="move_made_once")]

    def __str__(self) -> str:
        return f"Move {self.number}"
