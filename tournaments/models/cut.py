from django.db import models

from support.bounds import between
from tournaments.models.division import Division
from tournaments.models.tournament import MOST_ENTRANTS, Tournament


class Cut(models.Model):
    """What was decided, so that a later correction can be held against it.

    Who missed it is in `Entrant.cut_after`.
    """

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="cuts")
    division = models.ForeignKey(Division, models.CASCADE, null=True, related_name="cuts")
    after = models.PositiveSmallIntegerField()  # the number of a series
    keep = models.PositiveIntegerField(validators=between(1, MOST_ENTRANTS))
    # The ids of those who had left by then, and so took no place.
    absent = models.JSONField(default=list)

    class Meta:
        ordering = ["after", "pk"]

    def __str__(self) -> str:
        return f"Cut to {self.keep} after series {self.after}"
