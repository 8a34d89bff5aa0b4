"""An online table, and who sits at it."""

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from clubs.models import Club, Person
from play.models.lobby import Profile
from support.tokens import ROOM_CODE_LENGTH, token_field
from tournaments.games import game_of
from tournaments.models import ScoreList


class Level(models.TextChoices):
    EASY = "easy", _("Easy")
    NORMAL = "normal", _("Normal")
    HARD = "hard", _("Hard")


class Pace(models.TextChoices):
    RELAXED = "relaxed", _("Relaxed")
    NORMAL = "normal", _("Normal")
    FAST = "fast", _("Fast")
    INSTANT = "instant", _("Instant")


PACES_FOR_PEOPLE = (Pace.RELAXED, Pace.NORMAL, Pace.FAST)


class Room(models.Model):
    """An online table. Its list says which game is played, by whom, and for how long."""

    class State(models.TextChoices):
        WAITING = "waiting", _("waiting for players")
        PLAYING = "playing", _("in play")
        PAUSED = "paused", _("paused")
        FINISHED = "finished", _("finished")
        CLOSED = "closed", _("moved to hand entry")

    code = models.CharField(max_length=ROOM_CODE_LENGTH, unique=True, editable=False)
    # A redraw may drop a table that has no deals yet. Deals protect their room.
    score_list = models.OneToOneField(ScoreList, models.CASCADE, related_name="room")
    host_token = token_field()
    host = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    # Who finds the room in the lobby, and who is kept out.
    is_public = models.BooleanField(default=False)
    club = models.ForeignKey(Club, models.SET_NULL, null=True, blank=True, related_name="+")
    is_locked = models.BooleanField(default=False)
    # By quick match, or as the rematch of a room that anyone could find.
    among_strangers = models.BooleanField(default=False)
    barred = models.ManyToManyField(Profile, blank=True, related_name="barred_from")
    rematch = models.OneToOneField("self", models.SET_NULL, null=True, blank=True, related_name="+")
    # The version of the list that the players' statistics hold.
    counted_version = models.PositiveIntegerField(null=True, blank=True, db_index=True)
    pace = models.CharField(max_length=7, choices=Pace, default=Pace.NORMAL)
    turn_clock = models.BooleanField(default=False)
    # Wait for a player who has dropped out, where otherwise a computer would stand in.
    waits_for_absent = models.BooleanField(default=False)
    closes_after_deal = models.BooleanField(default=False)
    # The last deal of a duplicate series that this table has seen, even if it was thrown in.
    last_shared = models.PositiveSmallIntegerField(default=0)
    created_at = models.DateTimeField(auto_now_add=True)
    # The rest is written by `services.turns.announce`.
    version = models.PositiveIntegerField(default=0)
    state = models.CharField(max_length=8, choices=State, default=State.WAITING, db_index=True)
    due_at = models.DateTimeField(null=True, blank=True, db_index=True)
    resumed_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.code

    def get_absolute_url(self) -> str:
        return reverse("room", args=[self.code])

    @property
    def game(self) -> str:
        return self.score_list.game

    @property
    def has_reviews(self) -> bool:
        return game_of(self.score_list).has_reviews

    @property
    def is_open_to_strangers(self) -> bool:
        return self.is_public or self.among_strangers

    @property
    def topic(self) -> str:
        return f"room.{self.pk}"


class Seat(models.Model):
    """Who controls a person's cards. Where that person sits, the list's occupants say."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="seats")
    person = models.ForeignKey(Person, models.CASCADE, related_name="online_seats")
    token = token_field()
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    profile = models.ForeignKey(
        Profile, models.SET_NULL, null=True, blank=True, related_name="seats"
    )
    level = models.CharField(max_length=6, choices=Level, blank=True)  # blank: not a computer
    claimed_at = models.DateTimeField(null=True, blank=True)
    left_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["room", "person"], name="one_seat_each")]

    def __str__(self) -> str:
        return f"Seat of person {self.person_id}"

    @property
    def is_open(self) -> bool:
        return not self.level and self.claimed_at is None

    @property
    def link_path(self) -> str:
        """The secret path that lets its holder play this seat."""
        return reverse("seat-link", args=[self.token])


class Presence(models.Model):
    """An open socket. Its process keeps extending the lease, so a crash ends it too."""

    key = models.CharField(max_length=100, primary_key=True)
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="presences")
    until = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return self.key
