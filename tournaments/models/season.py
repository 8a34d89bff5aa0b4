from django.db import models
from django.urls import reverse

from clubs.models import NAME_LENGTH, Club, Person
from skatcore.competition.seasons import SeasonRules
from tournaments.models.score_list import CardGame
from tournaments.models.tournament import Tournament


class Season(models.Model):
    """A championship over many evenings. A club can hold several at once."""

    club = models.ForeignKey(Club, models.PROTECT, related_name="seasons")
    name = models.CharField(max_length=NAME_LENGTH)
    game = models.CharField(max_length=10, choices=CardGame, default=CardGame.SKAT)
    starts_on = models.DateField()
    ends_on = models.DateField()
    rules = models.JSONField(default=dict, blank=True)  # the data of `SeasonRules`
    counts_evenings = models.BooleanField(default=True)
    counts_tournaments = models.BooleanField(default=False)
    # Over open tournaments at different clubs. Nobody is a guest in it.
    is_ranking_list = models.BooleanField(default=False)
    is_public = models.BooleanField(default=False)
    # From then on the stored table is the record, and no correction changes it.
    closed_at = models.DateTimeField(null=True, editable=False)
    # Raised by whatever may change the table. Never write what follows from a stale instance.
    version = models.PositiveBigIntegerField(default=0, editable=False)
    ranking_queued = models.BooleanField(default=False, editable=False)
    ranked_version = models.PositiveBigIntegerField(default=0, editable=False)
    # The stored table's series or evenings, as rows of `selectors.season_ranking.Held`.
    held = models.JSONField(default=list, editable=False)

    class Meta:
        # Of two that are played at once, the longer one is the club's main championship.
        ordering = ["-ends_on", "starts_on", "pk"]
        constraints = [
            models.CheckConstraint(
                condition=models.Q(ends_on__gte=models.F("starts_on")), name="starts_before_ending"
            )
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("season", args=[self.pk])

    @property
    def season_rules(self) -> SeasonRules:
        return SeasonRules.from_data(self.rules)


class SeasonChoice(models.Model):
    """Overrules, for one tournament, what the season counts by itself."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="choices")
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="season_choices")
    # None: every series, however many are still to come.
    series_numbers = models.JSONField(null=True, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["season", "tournament"], name="one_choice_a_season")
        ]

    def __str__(self) -> str:
        return f"Tournament {self.tournament_id} in season {self.season_id}"


class SeasonPlace(models.Model):
    """A row of the stored table."""

    class Part(models.TextChoices):
        RANKED = "ranked"
        BELOW_MINIMUM = "below_minimum"
        GUESTS = "guests"

    season = models.ForeignKey(Season, models.CASCADE, related_name="places")
    person = models.ForeignKey(Person, models.PROTECT, related_name="season_places")
    part = models.CharField(max_length=15, choices=Part)
    rank = models.PositiveIntegerField()
    score = models.DecimalField(max_digits=14, decimal_places=2)
    counted_points = models.BigIntegerField()
    zeros = models.PositiveIntegerField()
    missed = models.PositiveIntegerField()
    deduction = models.PositiveBigIntegerField()
    # By the key of a series or evening: its points, whether they count, and True for an average.
    results = models.JSONField()
    # In a ranking list, as the player's latest result gives them.
    club_name = models.CharField(max_length=NAME_LENGTH, blank=True, default="")
    division = models.CharField(max_length=NAME_LENGTH, blank=True, default="")

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Rank {self.rank} in season {self.season_id}"


class ImportedEvening(models.Model):
    """Played before the club kept its lists here. Only its totals are known."""

    club = models.ForeignKey(Club, models.PROTECT, related_name="imported_evenings")
    season = models.ForeignKey(Season, models.PROTECT, related_name="imported_evenings")
    name = models.CharField(max_length=NAME_LENGTH)
    date = models.DateField()
    # In a ranking list, several hosts may play on one day.
    number = models.PositiveSmallIntegerField(default=1)

    class Meta:
        ordering = ["date", "number"]
        constraints = [
            models.UniqueConstraint(
                fields=["season", "date", "number"], name="imported_evening_once"
            )
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def key(self) -> str:
        """Stays the same when a corrected file replaces it."""
        return self.date.isoformat() + (f"/{self.number}" if self.number > 1 else "")


class ImportedResult(models.Model):
    evening = models.ForeignKey(ImportedEvening, models.PROTECT, related_name="results")
    series_number = models.PositiveSmallIntegerField()
    person = models.ForeignKey(Person, models.PROTECT, related_name="imported_results")
    points = models.IntegerField()
    # Kept for a ranking list only.
    club_name = models.CharField(max_length=NAME_LENGTH, blank=True, default="")
    division = models.CharField(max_length=NAME_LENGTH, blank=True, default="")

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["evening", "series_number", "person"], name="one_imported_result_a_series"
            )
        ]

    def __str__(self) -> str:
        return f"{self.points} points on evening {self.evening_id}"
