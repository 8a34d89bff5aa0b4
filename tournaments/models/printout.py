from django.db import models

from tournaments.models.tournament import Tournament


class Printout(models.Model):
    """What a print said when it was last made, so that the desk can tell when it is outdated."""

    class Kind(models.TextChoices):
        LISTS = "lists"
        BY_NAME = "by_name"  # the seating for the wall
        BY_TABLE = "by_table"
        START_CARDS = "start_cards"

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="printouts")
    kind = models.CharField(max_length=15, choices=Kind)
    # A number, since paper outlasts a discarded draw. Start cards span all series, and have 0.
    series_number = models.PositiveSmallIntegerField(default=0)
    # What each sheet says: by table number, or for start cards by entrant id.
    sheets = models.JSONField(default=dict, blank=True)
    # All tables were printed, so one that is added later lacks its sheet.
    is_whole = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["tournament", "kind", "series_number"], name="printout_once"
            )
        ]

    def __str__(self) -> str:
        return f"Printout of {self.kind}"
