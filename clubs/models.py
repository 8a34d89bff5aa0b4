import re

from django.conf import settings
from django.contrib.auth.models import AbstractUser
from django.db import models
from django.utils.translation import gettext_lazy as _

from clubs.labels import with_label
from support.bounds import Bounds, between
from support.money import MOST_CENTS
from support.report import shown
from support.text import fold, tidy
from support.tokens import TOKEN_LENGTH, token_field

NAME_LENGTH = 100
PASS_NUMBER_LENGTH = 30
WHOLE_NAME = Bounds(max_length=NAME_LENGTH)  # typed on one line, and split afterwards
PERSON_FIELDS = (
    "first_name",
    "last_name",
    "salutation",
    "birth_date",
    "pass_number",
    "by_initials",
)
# Such a word begins the surname, as in André von der Heide.
_PARTICLE = re.compile(r" (?=(von|vom|van|v\.|zu|zum|zur|de|del|da|di|ten|ter|auf|aus) )")


class User(AbstractUser):
    """An account. Its holder's name is on the person, not here."""

    first_name = None  # type: ignore[assignment]
    last_name = None  # type: ignore[assignment]

    def get_full_name(self) -> str:
        return self.username

    def get_short_name(self) -> str:
        return self.username


class Feature(models.TextChoices):
    """What stays out of a club's pages until it is turned on."""

    LEAGUE = "league", _("League")
    RANKING_LIST = "ranking_list", _("Ranking list over several clubs")
    DUPLICATE = "duplicate", _("Duplicate series")
    JASS = "jass", _("Jass")
    WATTEN = "watten", _("Watten")


class Club(models.Model):
    name = models.CharField(_("name of the club"), max_length=NAME_LENGTH)
    features = models.JSONField(default=list, blank=True)
    # Text: 05.53.015 is neither a number nor a date.
    association_number = models.CharField(_("club number"), max_length=30, blank=True)
    is_demo = models.BooleanField(default=False, editable=False)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["is_demo", "name"]

    def __str__(self) -> str:
        return self.name

    def has(self, feature: str) -> bool:
        return Feature(feature) in self.features


class Salutation(models.TextChoices):
    MR = "mr", _("Mr")
    MS = "ms", _("Ms")


def split_name(name: str) -> tuple[str, str]:
    """The first name and the surname."""
    gap = particle.start() if (particle := _PARTICLE.search(name)) else name.rfind(" ")
    return name[: max(gap, 0)], name[gap + 1 :]


class Person(models.Model):
    """Anyone who can sit at a table: a member, a guest, or a friend on a private list."""

    first_name = models.CharField(_("first name"), max_length=NAME_LENGTH, blank=True)
    last_name = models.CharField(_("surname"), max_length=NAME_LENGTH)
    # SQLite neither sorts nor searches letters beyond ASCII without regard to case.
    sort_name = models.TextField(editable=False)
    salutation = models.CharField(_("salutation"), max_length=2, choices=Salutation, blank=True)
    birth_date = models.DateField(_("date of birth"), null=True, blank=True)
    # From the association, which knows a player by it in every club. Never on a public page.
    pass_number = models.CharField(
        _("pass number"), max_length=PASS_NUMBER_LENGTH, blank=True, default=""
    )
    by_initials = models.BooleanField(_("Show only initials on public pages"), default=False)
    is_anonymised = models.BooleanField(default=False, editable=False)
    # Stored without asking whether the club knows them: by version 1.0.0, or registered under a
    # member's name. Only such records may count as one guest; see `clubs.guests`.
    is_unmatched = models.BooleanField(default=False, editable=False)
    # A guest's, from imported results. What an entry in a tournament says goes before it.
    club_name = models.CharField(max_length=NAME_LENGTH, blank=True, default="", editable=False)

    # Not stored. Set on an instance that goes to a public page, wherever its name then ends up.
    in_public = False
    # Not stored either. Set for a table of the club that holds the name twice.
    label = public_label = ""

    def __str__(self) -> str:
        return self.name_with(self.public_label if self.in_public else self.label)

    def name_with(self, label: str) -> str:
        """Initials get no label: beside a namesake's, it would give the name away."""
        return self.name if self.in_public and self.by_initials else with_label(self.name, label)

    @property
    def name(self) -> str:
        return self.public_name if self.in_public else self.whole_name

    @property
    def whole_name(self) -> str:
        return f"{self.first_name} {self.last_name}".strip()

    @property
    def public_name(self) -> str:
        """For a viewer who neither takes part nor belongs to the club."""
        if not self.by_initials:
            return self.whole_name
        words = self.whole_name.split()
        return " ".join(f"{word[0].upper()}." for word in words[:1] + words[1:][-1:])

    @property
    def placeholder(self) -> str:
        """What stands for the name after anonymising, in any language."""
        return f"N. N. {self.pk}"

    def set_name(self, first_name: str, last_name: str) -> None:
        self.first_name, self.last_name = tidy(first_name), tidy(last_name)
        self.sort_name = fold(f"{self.last_name} {self.first_name}".strip())

    def set_whole_name(self, name: str) -> None:
        self.set_name(*split_name(tidy(name)))

    @classmethod
    def named(cls, name: str) -> "Person":
        person = cls()
        person.set_whole_name(name)
        return person


class Role(models.TextChoices):
    """From the fewest rights to the most; each includes those before it."""

    MEMBER = "member", _("Member")
    ORGANIZER = "organizer", _("Organizer")
    ADMIN = "admin", _("Admin")

    @property
    def and_above(self) -> list["Role"]:
        roles = list(Role)
        return roles[roles.index(self) :]


class Member(models.Model):
    club = models.ForeignKey(Club, models.PROTECT, related_name="members")
    person = models.ForeignKey(Person, models.PROTECT, related_name="memberships")
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="memberships"
    )
    role = models.CharField(_("role"), max_length=10, choices=Role, default=Role.MEMBER)
    member_number = models.CharField(_("member number"), max_length=30, blank=True)
    email = models.EmailField(_("e-mail"), blank=True)
    phone = models.CharField(_("phone"), max_length=40, blank=True)
    joined_on = models.DateField(_("joined on"), null=True, blank=True)
    left_on = models.DateField(_("left on"), null=True, blank=True)
    is_active = models.BooleanField(_("active"), default=True)
    invitation_token = models.CharField(max_length=TOKEN_LENGTH, blank=True, editable=False)
    invited_at = models.DateTimeField(null=True, editable=False)
    reset_token = models.CharField(max_length=TOKEN_LENGTH, blank=True, editable=False)
    reset_issued_at = models.DateTimeField(null=True, editable=False)

    class Meta:
        indexes = [
            models.Index(
                fields=["left_on"], condition=models.Q(is_active=True), name="members_leaving"
            )
        ]
        constraints = [
            models.CheckConstraint(
                condition=models.Q(left_on__gte=models.F("joined_on")), name="joins_before_leaving"
            ),
            models.UniqueConstraint(fields=["club", "person"], name="one_membership_per_person"),
            models.UniqueConstraint(fields=["club", "user"], name="one_membership_per_account"),
            models.UniqueConstraint(
                fields=["club", "member_number"],
                condition=~models.Q(member_number=""),
                name="member_number_once_per_club",
            ),
        ]

    def __str__(self) -> str:
        return self.person.name

    @property
    def caption(self) -> str:
        """Tells namesakes apart, for an admin."""
        details = ", ".join(filter(None, [self.member_number, shown(self.person.birth_date)]))
        return f"{self} ({details})" if details else str(self)


class Due(models.Model):
    """What a member owes for one calendar year."""

    member = models.ForeignKey(Member, models.PROTECT, related_name="dues")
    year = models.PositiveSmallIntegerField()
    cents = models.PositiveIntegerField(validators=between(0, MOST_CENTS))
    paid_on = models.DateField(_("paid on"), null=True, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["member", "year"], name="one_due_a_year")]

    def __str__(self) -> str:
        return f"Due of member {self.member_id} for {self.year}"


class Logo(models.Model):
    """In the database, so that every backup holds it. Apart, so that no query of clubs reads it."""

    club = models.OneToOneField(Club, models.CASCADE, related_name="logo")
    png = models.BinaryField()  # made by `clubs.services.logo`, without the upload's metadata
    # Each picture has its own address, so a browser fetches it once.
    token = token_field()

    def __str__(self) -> str:
        return f"Logo of club {self.club_id}"
