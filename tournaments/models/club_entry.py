"""Clubs that report their own players and teams by a link."""

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from clubs.models import NAME_LENGTH, PASS_NUMBER_LENGTH
from support.tokens import token_field
from tournaments.models.side_ranking import Team
from tournaments.models.tournament import Entrant, Tournament


class EnteringClub(models.Model):
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="entering_clubs")
    name = models.CharField(_("name"), max_length=NAME_LENGTH)
    token = token_field()
    # Its players whom the desk has removed, one a line, as the club typed them.
    struck_off = models.TextField(blank=True, default="", editable=False)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.name

    @property
    def link_path(self) -> str:
        return reverse("club-entry", args=[self.token])


class ReportedPlayer(models.Model):
    """What the club typed. It is shown only this, never what is stored about the person."""

    club = models.ForeignKey(EnteringClub, models.CASCADE, related_name="players")
    entrant = models.OneToOneField(Entrant, models.CASCADE, related_name="report")
    name = models.CharField(_("name"), max_length=NAME_LENGTH)
    pass_number = models.CharField(_("pass number"), max_length=PASS_NUMBER_LENGTH, blank=True)
    # Entered as a new guest, until the desk says whether it is someone known.
    is_in_doubt = models.BooleanField(default=False)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.name


class ReportedTeam(models.Model):
    club = models.ForeignKey(EnteringClub, models.CASCADE, related_name="teams")
    team = models.OneToOneField(Team, models.CASCADE, related_name="report")

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.team.name
