from django.db import models
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from clubs.models import Club
from support.bounds import between
from tournaments.models.score_list import ScoreList
from tournaments.models.series import Table
from tournaments.models.tournament import Tournament

USUAL_DAYS = 90


class PhotoManager(models.Manager["Photo"]):
    def get_queryset(self) -> models.QuerySet["Photo"]:
        return super().get_queryset().defer("picture", "evidence")

    def for_the_desk(self) -> models.QuerySet["Photo"]:
        return self.filter(state__in=[Photo.State.READ, Photo.State.REFUSED])


class Photo(models.Model):
    """One page of a file that was sent in. It is in no result until the desk accepts it."""

    class State(models.TextChoices):
        WAITING = "waiting"
        READ = "read"
        REFUSED = "refused"
        ACCEPTED = "accepted"

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="photos")
    score_list = models.ForeignKey(
        ScoreList, models.SET_NULL, null=True, blank=True, related_name="photos"
    )
    # Who sat at that list when the photo was given to it, as in `Identity`. Empty: in doubt.
    players = models.CharField(max_length=8, blank=True)
    printed = models.CharField(max_length=40, blank=True)  # the identity found on the paper
    name = models.CharField(max_length=100, blank=True)  # of the file
    digest = models.CharField(max_length=64)  # of the file
    page = models.PositiveSmallIntegerField(default=1)
    state = models.CharField(max_length=10, choices=State, default=State.WAITING, db_index=True)
    refusal = models.JSONField(default=dict, blank=True)  # a RuleError's template and params
    picture = models.BinaryField(default=b"")  # a small JPEG without metadata
    layout = models.JSONField(default=dict, blank=True)  # where the cells are in the picture
    evidence = models.JSONField(default=dict, blank=True)  # dropped on accepting
    answers = models.JSONField(default=dict, blank=True)  # what the desk has said about it
    # How many were open at the last reading, for the overview. None: it could not be solved.
    questions = models.PositiveSmallIntegerField(null=True, blank=True)
    version = models.PositiveIntegerField(default=0)
    attempts = models.PositiveSmallIntegerField(default=0)
    due_at = models.DateTimeField(null=True, blank=True)  # when its task counts as lost
    created_at = models.DateTimeField(auto_now_add=True)
    expires_at = models.DateTimeField(db_index=True)

    objects = PhotoManager()

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["tournament", "digest", "page"], name="photo_once")
        ]

    def __str__(self) -> str:
        return f"Photo {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("photo", args=[self.pk])

    @property
    def table(self) -> Table | None:
        return self.score_list.series_table if self.score_list else None

    @property
    def reason(self) -> str:
        """Why it could not be read."""
        return gettext(self.refusal["template"]) % self.refusal["params"] if self.refusal else ""


class PhotoUpload(models.Model):
    """A file as it was sent, until its pages are read. Backups leave it out."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="photo_uploads")
    digest = models.CharField(max_length=64)
    content = models.BinaryField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["tournament", "digest"], name="photo_upload_once")
        ]

    def __str__(self) -> str:
        return f"Upload {self.pk}"


class PhotoKeeping(models.Model):
    club = models.OneToOneField(Club, models.CASCADE, related_name="photo_keeping")
    days = models.PositiveSmallIntegerField(
        _("Delete photos after this many days"), default=USUAL_DAYS, validators=between(1, 3650)
    )

    def __str__(self) -> str:
        return f"{self.days} days"
