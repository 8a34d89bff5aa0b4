from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from clubs.labels import with_label
from clubs.models import NAME_LENGTH, Club, Person
from support.bounds import between
from support.tokens import token_field
from tournaments.models.score_list import CardGame

MOST_SERIES = 99
MOST_ENTRANTS = 20_000


class Tournament(models.Model):
    """A club evening is a small tournament."""

    class Kind(models.TextChoices):
        EVENING = "evening", _("Club evening")
        PRIZE = "prize", _("Prize tournament")
        CHAMPIONSHIP = "championship", _("Championship")

    class Keeping(models.TextChoices):
        PAPER = "paper", _("On paper")
        PHONES = "phones", _("On phones")
        BOTH = "both", _("Both, as each table likes")

    club = models.ForeignKey(Club, models.PROTECT, related_name="tournaments")
    name = models.CharField(_("name"), max_length=NAME_LENGTH)
    date = models.DateField(_("date"), default=timezone.localdate)
    venue = models.CharField(_("venue"), max_length=NAME_LENGTH, blank=True, default="")
    game = models.CharField(_("game"), max_length=10, choices=CardGame, default=CardGame.SKAT)
    # The rules of a Jass or Watten tournament, as that game's own data.
    options = models.JSONField(default=dict, blank=True)
    # Chooses defaults, and which settings stand open. Empty where nobody was asked: all do.
    kind = models.CharField(max_length=15, choices=Kind, blank=True, default="")
    # Follows a kind that is given. Events without one have only this.
    is_evening = models.BooleanField(default=False)
    # The evening whose settings this one took over.
    based_on = models.ForeignKey("self", models.SET_NULL, null=True, editable=False)
    planned_series = models.PositiveSmallIntegerField(
        _("number of series"), default=2, validators=between(1, MOST_SERIES)
    )
    # Empty where nobody was asked, which offers both.
    keeping = models.CharField(max_length=10, choices=Keeping, blank=True, default="")
    is_public = models.BooleanField(_("Public results page"), default=False)
    hide_standings = models.BooleanField(_("Hide the standings from the players"), default=False)
    takes_registrations = models.BooleanField(_("Registration is open"), default=False)
    # Whoever registers beyond it goes on the waiting list.
    places = models.PositiveIntegerField(
        _("Places"), null=True, blank=True, validators=between(1, MOST_ENTRANTS)
    )
    # The last day on which clubs change their entries. None: until play begins.
    entries_until = models.DateField(null=True, blank=True)
    # As a division has them, for those who are in none.
    qualifying = models.PositiveIntegerField(default=0, validators=between(0, MOST_ENTRANTS))
    standing_by = models.PositiveIntegerField(default=0, validators=between(0, MOST_ENTRANTS))
    registration_token = token_field()
    projector_token = token_field()
    finished_at = models.DateTimeField(null=True, editable=False)
    # Raised by whatever changes the standings. Never write these two from a stale instance.
    version = models.PositiveBigIntegerField(default=0, editable=False)
    ranking_queued = models.BooleanField(default=False, editable=False)

    # Not stored. Fetched for an outsider, its standings show initials where someone wants that.
    in_public = False

    class Meta:
        ordering = ["-date", "-pk"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("desk", args=[self.pk])

    @property
    def is_on_paper(self) -> bool:
        return self.keeping == self.Keeping.PAPER

    @property
    def registration_path(self) -> str:
        return reverse("register", args=[self.registration_token])


class Entrant(models.Model):
    class Status(models.TextChoices):
        WAITING = "waiting", _("on the waiting list")
        REGISTERED = "registered", _("not checked in")
        PRESENT = "present", _("present")
        LEFT = "left", _("has left")

    tournament = models.ForeignKey(Tournament, models.PROTECT, related_name="entrants")
    person = models.ForeignKey(Person, models.PROTECT, related_name="entrants")
    partner = models.ForeignKey(
        Person, models.PROTECT, null=True, blank=True, related_name="partnerships"
    )
    start_number = models.PositiveIntegerField(_("start number"), validators=between(1, 999_999))
    club_name = models.CharField(_("club"), max_length=NAME_LENGTH, blank=True)
    division = models.ForeignKey(
        "tournaments.Division", models.SET_NULL, null=True, blank=True, related_name="entrants"
    )
    # The number of the last series for someone who missed a cut.
    cut_after = models.PositiveSmallIntegerField(null=True, editable=False)
    # As a file of entrants gave it. A side ranking makes its teams from it.
    team_name = models.CharField(max_length=NAME_LENGTH, blank=True, default="")
    status = models.CharField(max_length=10, choices=Status, default=Status.PRESENT)
    has_paid = models.BooleanField(_("Has paid"), default=False)
    # The last series that was open to them on paying. A later division or cut leaves it alone.
    paid_through = models.PositiveSmallIntegerField(null=True, editable=False)
    fixed_table = models.PositiveSmallIntegerField(
        _("Fixed table"), null=True, blank=True, validators=between(1, MOST_ENTRANTS)
    )
    # Opens the entrant's own page and lists, for reading.
    token = token_field()
    # Parts entrants whom the tie-break cannot; the lower lot goes first.
    lot = models.PositiveIntegerField(null=True, editable=False)
    # Only for namesakes; see `clubs.labels`. `tournament_changed` keeps it up to date.
    label = models.TextField(default="", blank=True, editable=False)

    class Meta:
        ordering = ["start_number"]
        constraints = [
            models.UniqueConstraint(fields=["tournament", "person"], name="enters_once"),
            models.UniqueConstraint(
                fields=["tournament", "start_number"], name="start_number_once"
            ),
        ]

    def __str__(self) -> str:
        return self.shown_name

    @property
    def shown_name(self) -> str:
        """For tables and prints, where it tells namesakes apart. Forms and the API take `name`."""
        if self.partner is None:
            return self.person.name_with(self.label)
        is_hidden = self.person.in_public and (self.person.by_initials or self.partner.by_initials)
        return self.name if is_hidden else with_label(self.name, self.label)

    @property
    def name(self) -> str:
        if self.partner is None:
            return self.person.name
        self.partner.in_public = self.person.in_public
        return f"{self.person.name} / {self.partner.name}"

    @property
    def pass_number(self) -> str:
        return self.person.pass_number

    @property
    def is_expected(self) -> bool:
        return self.status in (self.Status.REGISTERED, self.Status.WAITING)


class Assistant(models.Model):
    """Helps at one tournament's desk by a link. Kept when revoked, since the log names them."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="assistants")
    name = models.CharField(_("name"), max_length=NAME_LENGTH)
    token = token_field()
    revoked_at = models.DateTimeField(null=True, editable=False)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.name

    @property
    def link_path(self) -> str:
        return reverse("assistant-link", args=[self.token])
