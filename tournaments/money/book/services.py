"""Entries are added, and never changed or deleted."""

from collections.abc import Iterable
from datetime import date
from typing import Any

from django.db import transaction
from django.utils import timezone

from clubs.models import Club
from clubs.rules import check_has_come
from clubs.services.members import lock_club
from skatcore.errors import IllegalError
from support.bounds import Bounds, require_bounds, require_within
from support.money import CENTS
from support.text import tidy
from tournaments.models import CashEntry, Season
from tournaments.money.book.selectors import standing_entries
from tournaments.money.book.year_pot import year_pot_shares

Kind = CashEntry.Kind
AMOUNT = CENTS | Bounds(min_value=1)
FIRST_YEAR = 1900
BY_HAND = [(kind.value, kind.label) for kind in (Kind.EXPENSE, Kind.INCOME)]


def entry_book(
    *, club: Club, kind: str, day: date, purpose: str, cents: int, is_year_pot: bool = False
) -> CashEntry:
    """An income or an expense. `cents` is positive for both."""
    require_payment(day=day, cents=cents)
    require_bounds(CashEntry, purpose=purpose)
    if not (purpose := tidy(purpose).strip()):
        raise IllegalError("Say what the money was for.", field="purpose")
    signed = -cents if kind == Kind.EXPENSE else cents
    return club.cash_entries.create(
        kind=kind, day=day, purpose=purpose, cents=signed, year_pot=signed if is_year_pot else 0
    )


def require_payment(*, day: date, cents: int) -> None:
    check_has_come(day, field="day")
    if day.year < FIRST_YEAR:
        raise IllegalError("Check the year of this date.", field="day")
    if not cents:
        raise IllegalError("Enter an amount.", field="cents")
    require_within(AMOUNT, cents, field="cents")


@transaction.atomic
def opening_set(*, club: Club, year: int, cents: int, year_pot: int = 0) -> None:
    """`year_pot` is part of `cents`. An earlier opening balance of that year is reversed."""
    require_within(CENTS, cents, field="cents")
    require_within(CENTS, year_pot, field="year_pot")
    if year_pot > cents:
        raise IllegalError("The year pot is part of the balance.", field="year_pot")
    lock_club(club.pk)
    earlier = standing_entries(club).filter(kind=Kind.OPENING, day__year=year)
    if not earlier.filter(cents=cents, year_pot=year_pot).exists():
        _reverse(earlier)
        day = date(year, 1, 1)
        club.cash_entries.create(kind=Kind.OPENING, day=day, cents=cents, year_pot=year_pot)


@transaction.atomic
def entry_reverse(*, entry: CashEntry) -> None:
    """A payout is reversed as a whole. Reversing again changes nothing."""
    if entry.reverses_id:
        raise IllegalError("A reversal cannot be reversed. Book the entry anew.")
    lock_club(entry.club_id)
    standing = standing_entries(entry.club)
    if entry.kind == Kind.PAYOUT:
        _reverse(standing.filter(kind=Kind.PAYOUT, booked_at=entry.booked_at))
    else:
        _reverse(standing.filter(pk=entry.pk))


def _reverse(entries: Iterable[CashEntry]) -> None:
    """On the entry's own day, so that a slip found in January mends the year that it spoilt."""
    kept = ("club_id", "kind", "day", "purpose", "person_id", "rank")
    CashEntry.objects.bulk_create(
        CashEntry(
            reverses=entry,
            cents=-entry.cents,
            year_pot=-entry.year_pot,
            **{name: getattr(entry, name) for name in kept},
        )
        for entry in entries
    )


@transaction.atomic
def year_pot_pay_out(*, season: Season, day: date, cents: int, **plan: Any) -> list[CashEntry]:
    """`plan` is the `shares` and `whole_euros` of `year_pot_shares`."""
    require_payment(day=day, cents=cents)
    lock_club(season.club_id)
    now = timezone.now()
    return CashEntry.objects.bulk_create(
        CashEntry(
            club_id=season.club_id,
            kind=Kind.PAYOUT,
            day=day,
            booked_at=now,
            purpose=season.name,
            cents=-share.cents,
            year_pot=-share.cents,
            season=season,
            person=share.place.person,
            rank=share.place.rank,
        )
        for share in year_pot_shares(season=season, day=day, cents=cents, **plan)
    )
