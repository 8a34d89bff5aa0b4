"""Rankings beside the main one: of a category of players, or of teams."""

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from clubs.models import NAME_LENGTH
from skatcore.competition.categories import Category
from skatcore.competition.teams import TeamKind
from support.bounds import between
from support.money import MOST_CENTS
from tournaments.models.tournament import Entrant, Tournament

OLDEST = 120


class SideRanking(models.Model):
    class Kind(models.TextChoices):
        WOMEN = Category.WOMEN.value, _("Women")
        MEN = Category.MEN.value, _("Men")
        JUNIORS = Category.JUNIORS.value, _("Juniors")
        SENIORS = Category.SENIORS.value, _("Seniors")
        TANDEM = TeamKind.TANDEM.value, _("Tandem")
        MIXED = TeamKind.MIXED.value, _("Mixed")
        TEAM = TeamKind.TEAM.value, pgettext_lazy("ranking", "Teams")

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="side_rankings")
    kind = models.CharField(max_length=10, choices=Kind)
    # Juniors are under it on 1 January, and seniors have reached it. None: the usual one.
    age = models.PositiveSmallIntegerField(null=True, blank=True, validators=between(1, OLDEST))
    # Cents from each player in this ranking, paid out again as its prizes.
    stake = models.PositiveIntegerField(default=0, validators=between(0, MOST_CENTS))
    # Of a team, only so many of its players' totals count. None: all.
    best = models.PositiveSmallIntegerField(null=True, blank=True, validators=between(1, 20))

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["tournament", "kind"], name="side_ranking_once")
        ]

    def __str__(self) -> str:
        return self.get_kind_display()

    def get_absolute_url(self) -> str:
        return reverse("side-ranking", args=[self.pk])

    @property
    def has_teams(self) -> bool:
        return self.kind in list(TeamKind)

    @property
    def has_reserves(self) -> bool:
        return self.kind == self.Kind.TEAM and not self.best

    @property
    def goes_by_age(self) -> bool:
        return self.kind in (self.Kind.JUNIORS, self.Kind.SENIORS)


class Team(models.Model):
    ranking = models.ForeignKey(SideRanking, models.CASCADE, related_name="teams")
    # Without one, a team goes by its players' names.
    name = models.CharField(max_length=NAME_LENGTH, blank=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.name or " / ".join(entrant.shown_name for entrant in self.entrants) or "–"

    @property
    def entrants(self) -> list[Entrant]:
        return [member.entrant for member in self.members.all()]


class TeamMember(models.Model):
    team = models.ForeignKey(Team, models.CASCADE, related_name="members")
    entrant = models.ForeignKey(Entrant, models.CASCADE, related_name="team_places")
    # The team's, repeated for the constraint.
    ranking = models.ForeignKey(SideRanking, models.CASCADE, related_name="team_members")
    is_reserve = models.BooleanField(default=False)

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["ranking", "entrant"], name="one_team_per_ranking")
        ]

    def __str__(self) -> str:
        return str(self.entrant)
