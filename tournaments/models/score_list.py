"""A list stands alone: a series' table owns one, and so can three friends with no club."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from django.core.validators import MinValueValidator
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from clubs.labels import label_text
from clubs.models import NAME_LENGTH, Club, Person
from skatcore.competition.lineup import Span, Turn
from skatcore.competition.tally import Tally, Unknown, if_known
from skatcore.skat.bierlachs import BIERLACHS
from skatcore.skat.hand import OWN
from skatcore.skat.listing import has_ramsch
from skatcore.skat.paper import Column, tally_columns
from skatcore.skat.terms import Terms, read_terms
from support.tokens import token_field
from tournaments.models.currency import Currency

if TYPE_CHECKING:
    from tournaments.models.series import Table

MOST_SEATS = 5


class CardGame(models.TextChoices):
    SKAT = "skat", "Skat"
    JASS = "jass", "Jass"
    WATTEN = "watten", "Watten"


class Scoring(models.TextChoices):
    SEEGER_FABIAN = "seeger_fabian", _("Seeger-Fabian")
    PLAIN = "plain", _("Plain list")
    BIERLACHS = "bierlachs", _("Bierlachs (minus points only)")


class ScoreList(models.Model):
    token = token_field()
    # Held by those who may read the list but not write to it, such as its online players.
    read_token = token_field()
    is_online = models.BooleanField(default=False)
    game = models.CharField(max_length=10, choices=CardGame, default=CardGame.SKAT)
    # What the table has agreed on, as that game's own data.
    options = models.JSONField(default=dict, blank=True)
    first_dealer = models.PositiveSmallIntegerField(default=1)
    title = models.CharField(max_length=NAME_LENGTH, blank=True)
    seats = models.PositiveSmallIntegerField()
    # In a round each seat deals once; in Watten it is a game. None: open-ended.
    rounds = models.PositiveSmallIntegerField(null=True, blank=True)
    # Where a series counts per table: the length, which outlasts a change of the table's size.
    deals = models.PositiveSmallIntegerField(null=True, blank=True)
    scoring = models.CharField(max_length=15, choices=Scoring, default=Scoring.SEEGER_FABIAN)
    house_rules = models.JSONField(default=list, blank=True)
    bock_games = models.JSONField(default=list, blank=True)
    # The deals of Ramsch rounds, numbered without the `redeals`.
    ramsch_deals = models.JSONField(default=list, blank=True)
    # The rate at which a private round settles.
    cents_per_point = models.DecimalField(
        max_digits=5, decimal_places=2, null=True, blank=True, validators=[MinValueValidator(0)]
    )
    currency = models.CharField(max_length=3, choices=Currency, default=Currency.EUR)
    created_at = models.DateTimeField(auto_now_add=True)
    signed_at = models.DateTimeField(null=True, blank=True)
    # The last game of a list that was closed early.
    closed_after = models.PositiveSmallIntegerField(null=True, blank=True)
    # A phone holds a hand that the list has refused, and nobody has decided yet.
    in_conflict = models.BooleanField(default=False)
    # The totals from paper contradict the games on the list, and nobody has chosen yet.
    is_disputed = models.BooleanField(default=False)
    # The time of the restore after which a phone or the desk has vouched for this list.
    checked_restore = models.DateTimeField(null=True, blank=True)
    # The rest follows from the occupants and entries, and is written in the same transaction.
    version = models.PositiveIntegerField(default=0)
    games = models.PositiveSmallIntegerField(null=True, blank=True)
    played = models.PositiveSmallIntegerField(default=0)
    passed = models.PositiveSmallIntegerField(default=0)
    # In a duplicate series: games that are `played`, but in no other figure yet.
    held_games = models.JSONField(default=list, blank=True)
    # The games after which the same dealer deals again.
    redeals = models.JSONField(default=list, blank=True)
    # Totals from paper count in place of the hands.
    is_paper = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=models.Q(seats__range=(1, MOST_SEATS)), name="one_to_five_seats"
            )
        ]

    def __str__(self) -> str:
        return self.title or f"List {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("list", args=[self.pk])

    @property
    def link_path(self) -> str:
        """The secret path that lets its holder write to this list."""
        return reverse("list-link", args=[self.token])

    @property
    def series_table(self) -> "Table | None":
        return getattr(self, "table", None)

    @property
    def club(self) -> Club | None:
        """None for a list among friends."""
        return table.series.tournament.club if (table := self.series_table) else None

    @property
    def is_plain(self) -> bool:
        """Whether its points rank, and not Seeger-Fabian."""
        return self.scoring != Scoring.SEEGER_FABIAN

    @property
    def is_bierlachs(self) -> bool:
        return self.scoring == Scoring.BIERLACHS

    def tallies_from_paper(
        self, seats: Sequence[Mapping[str, Any]], spans: Sequence[Span], turns: Sequence[Turn]
    ) -> Sequence[Tally]:
        columns = [Column(**seat) for seat in seats]
        return tally_columns(
            columns, spans, turns, plain=self.is_plain, bierlachs=self.is_bierlachs
        )

    @property
    def has_ramsch(self) -> bool:
        return has_ramsch(self.house_rules)

    @property
    def is_private(self) -> bool:
        """Kept by friends at a real table."""
        return not (self.is_online or self.series_table)

    @property
    def terms(self) -> Terms:
        """Of a Skat list."""
        return read_terms(self.options)

    @property
    def paper_rules(self) -> list[str]:
        """All that bears on which totals a Skat list can reach."""
        more = {BIERLACHS: self.is_bierlachs, OWN: self.options.get("own_games")}
        return [*self.house_rules, *filter(more.get, more)]

    @property
    def has_an_end(self) -> bool:
        """That is known by now: a game to a target has none until it is decided."""
        return self.games is not None

    @property
    def is_complete(self) -> bool:
        return self.played == self.games

    @property
    def awaits_signature(self) -> bool:
        """Paper is signed on paper, and an online list has no typing errors to confirm."""
        return self.is_complete and not (self.signed_at or self.is_paper or self.is_online)


class Occupant(models.Model):
    """Someone on a seat from one game to another, with the sum of the entries' effects there."""

    score_list = models.ForeignKey(ScoreList, models.PROTECT, related_name="occupants")
    seat = models.PositiveSmallIntegerField()
    first_game = models.PositiveSmallIntegerField(default=1)
    last_game = models.PositiveSmallIntegerField(null=True, blank=True)
    person = models.ForeignKey(Person, models.PROTECT, related_name="occupancies")
    # Without an entrant, the occupant is the partner in a pair, or plays outside the ranking.
    entrant = models.ForeignKey(
        "tournaments.Entrant", models.PROTECT, null=True, blank=True, related_name="occupancies"
    )
    series = models.ForeignKey(
        "tournaments.Series", models.PROTECT, null=True, blank=True, related_name="occupants"
    )
    points = models.IntegerField(default=0)
    won = models.IntegerField(default=0)
    lost = models.IntegerField(default=0)
    bonus = models.IntegerField(default=0)
    total = models.IntegerField(default=0)
    # The flags of `Unknown`: which figures a list from paper has left out.
    unknown = models.PositiveSmallIntegerField(default=0)
    # As the entrant's, so that a list needs no join for it.
    label = models.TextField(default="", blank=True, editable=False)

    class Meta:
        ordering = ["seat", "first_game"]
        constraints = [
            models.UniqueConstraint(
                fields=["series", "entrant"], name="one_table_per_entrant_and_series"
            ),
            models.UniqueConstraint(
                fields=["score_list", "seat", "first_game"], name="one_occupant_at_a_time"
            ),
        ]

    def __str__(self) -> str:
        return self.shown_name

    @property
    def name(self) -> str:
        return self.person.name

    @property
    def shown_name(self) -> str:
        """For tables and prints, where it tells namesakes apart."""
        return self.person.name_with(self.label)

    @property
    def label_text(self) -> str:
        return label_text(self.label)

    @property
    def span(self) -> Span:
        return Span(self.seat, self.first_game, self.last_game)

    @property
    def ranked_total(self) -> int:
        return self.points if self.score_list.is_plain else self.total

    @property
    def known(self) -> dict[str, int | None]:
        """The tally for showing: None where the paper did not say."""
        figures = {n: if_known(n, value, self.unknown) for n, value in self.tally._asdict().items()}
        return figures | {"bonus": None if self.unknown & ~Unknown.PASSED else self.bonus}

    @property
    def tally(self) -> Tally:
        return Tally(self.points, self.won, self.lost, self.bonus, self.total)
