"""A league: teams that meet in matches, up to four at a time."""

from datetime import date

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from clubs.models import NAME_LENGTH, Club
from skatcore.competition.fixtures import MOST_DAYS, MOST_TEAMS
from support.bounds import between
from support.tokens import TOKEN_LENGTH
from tournaments.models.tournament import Entrant, Tournament

MOST_SERIES_IN_A_MATCH = 8
REASON_LENGTH = 200


class League(models.Model):
    """One year of one division."""

    club = models.ForeignKey(Club, models.PROTECT, related_name="leagues")
    name = models.CharField(_("name"), max_length=NAME_LENGTH)
    series_per_match = models.PositiveSmallIntegerField(
        default=3, validators=between(1, MOST_SERIES_IN_A_MATCH)
    )
    is_public = models.BooleanField(_("Public results page"), default=False)
    # The club leads the league, and does not only follow its own team through it.
    is_led = models.BooleanField(_("We run this league"), default=False)
    promoted = models.PositiveSmallIntegerField(default=0, validators=between(0, MOST_TEAMS))
    relegated = models.PositiveSmallIntegerField(default=0, validators=between(0, MOST_TEAMS))

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("league", args=[self.pk])


class LeagueTeam(models.Model):
    league = models.ForeignKey(League, models.CASCADE, related_name="teams")
    name = models.CharField(_("name"), max_length=NAME_LENGTH)
    # Only in the club's own teams does a member's name mean that member.
    is_own = models.BooleanField(default=False)
    # Where it hosts, unless a match says otherwise.
    venue = models.CharField(_("venue"), max_length=NAME_LENGTH, blank=True, default="")

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["league", "name"], name="league_team_name_once")
        ]

    def __str__(self) -> str:
        return self.name


class Deduction(models.Model):
    """Points that the league's leader takes from a team. A withdrawn one stays on record."""

    team = models.ForeignKey(LeagueTeam, models.CASCADE, related_name="deductions")
    match_points = models.PositiveSmallIntegerField(default=0, validators=between(0, 999))
    playing_points = models.PositiveIntegerField(default=0, validators=between(0, 99_999))
    reason = models.CharField(max_length=REASON_LENGTH)
    made_on = models.DateField()
    withdrawn_on = models.DateField(null=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.reason


class Match(models.Model):
    """Played here as a tournament, or elsewhere: then its result comes as a `MatchSheet`."""

    league = models.ForeignKey(League, models.PROTECT, related_name="matches")
    day = models.PositiveSmallIntegerField(validators=between(1, MOST_DAYS))
    tournament = models.OneToOneField(Tournament, models.CASCADE, null=True, related_name="match")
    date_elsewhere = models.DateField(null=True)  # None also while it is not fixed yet
    time = models.TimeField(null=True)
    host = models.ForeignKey(LeagueTeam, models.PROTECT, null=True, related_name="+")
    venue = models.CharField(_("venue"), max_length=NAME_LENGTH, blank=True, default="")
    host_token = models.CharField(max_length=TOKEN_LENGTH, null=True, unique=True, editable=False)  # noqa: DJ001

    # Not stored. Set for a viewer from outside, who sees some players by their initials.
    in_public = False

    class Meta:
        ordering = ["day", "pk"]
        verbose_name_plural = "matches"
        constraints = [
            models.CheckConstraint(
                condition=models.Q(tournament__isnull=True) | models.Q(date_elsewhere__isnull=True),
                name="match_here_or_elsewhere",
            )
        ]

    def __str__(self) -> str:
        return gettext("Match day %(day)s") % {"day": self.day}

    def get_absolute_url(self) -> str:
        return reverse("match", args=[self.pk])

    @property
    def date(self) -> date | None:
        return self.tournament.date if self.tournament else self.date_elsewhere

    @property
    def title(self) -> str:
        ending = f", {self}"
        return self.league.name[: NAME_LENGTH - len(ending)] + ending

    @property
    def visitors(self) -> list[str]:
        return [side.team.name for side in self.sides.all() if side.team_id != self.host_id]

    @property
    def place(self) -> str:
        desks = self.tournament.venue if self.tournament else ""
        return desks or self.planned_place

    @property
    def planned_place(self) -> str:
        return self.venue or (self.host.venue if self.host else "")

    @property
    def host_path(self) -> str | None:
        return reverse("host", args=[self.host_token]) if self.host_token else None


class MatchTeam(models.Model):
    match = models.ForeignKey(Match, models.CASCADE, related_name="sides")
    team = models.ForeignKey(LeagueTeam, models.PROTECT, related_name="sides")
    # Of a match elsewhere: the team's total in each series, None where it was absent.
    reported = models.JSONField(default=list)

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["match", "team"], name="once_in_a_match")]

    def __str__(self) -> str:
        return self.team.name


class MatchPlayer(models.Model):
    """Whatever the entrant scores in the match goes to this team."""

    side = models.ForeignKey(MatchTeam, models.CASCADE, related_name="players")
    entrant = models.OneToOneField(Entrant, models.CASCADE, related_name="match_player")
    # In the line-up, from 1. None: a reserve, or someone who has been taken out.
    place = models.PositiveSmallIntegerField(null=True)

    class Meta:
        ordering = [models.F("place").asc(nulls_last=True), "pk"]
        constraints = [
            models.UniqueConstraint(fields=["side", "place"], name="one_player_per_place")
        ]

    def __str__(self) -> str:
        return str(self.entrant)
