from django.db import models
from django.utils.translation import gettext_lazy as _

from clubs.models import NAME_LENGTH
from support.bounds import between
from tournaments.models.tournament import MOST_ENTRANTS, MOST_SERIES, Tournament

MOST_DIVISIONS = 20


class Division(models.Model):
    """A part of a championship that is seated and ranked by itself, such as the juniors."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="divisions")
    name = models.CharField(_("name"), max_length=NAME_LENGTH)
    # Table numbers run through the hall in this order.
    order = models.PositiveSmallIntegerField(default=1, validators=between(1, 999))
    # It plays the first so many. None: all of the tournament's.
    planned_series = models.PositiveSmallIntegerField(
        _("number of series"), null=True, blank=True, validators=between(1, MOST_SERIES)
    )
    # All that do are drawn together, and still rank apart.
    shares_tables = models.BooleanField(default=False)
    # So many go on to the next level, and so many after them stand by.
    qualifying = models.PositiveIntegerField(default=0, validators=between(0, MOST_ENTRANTS))
    standing_by = models.PositiveIntegerField(default=0, validators=between(0, MOST_ENTRANTS))
    # Its own prizes in kind, from first place down.
    goods = models.JSONField(default=list, blank=True)

    class Meta:
        ordering = ["order", "pk"]
        constraints = [
            models.UniqueConstraint(fields=["tournament", "name"], name="division_name_once")
        ]

    def __str__(self) -> str:
        return self.name

    def plays(self, series_number: int) -> bool:
        return self.planned_series is None or series_number <= self.planned_series
