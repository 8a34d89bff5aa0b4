"""Entries are added, and never changed or deleted."""

from collections.abc import Iterable
from datetime import date
from functools import partial
from typing import Any

from django.db import transaction
from django.utils import timezone

from clubs.exports.cash import cash_lines
from clubs.models import NAME_LENGTH, Club
from clubs.rules import check_has_come
from clubs.services.members import lock_club
from skatcore.errors import IllegalError
from support.bounds import Bounds, require_bounds, require_within
from support.money import CENTS
from support.text import tidy
from tournaments.models import CashEntry, Season
from tournaments.money.book.selectors import (
    FIXED,
    derived_line,
    first_year,
    last_closed_year,
    standing_entries,
)
from tournaments.money.book.year_pot import year_pot_shares

Kind = CashEntry.Kind
AMOUNT = CENTS | Bounds(min_value=1)
FIRST_YEAR = 1900
BY_HAND = [(kind.value, kind.label) for kind in (Kind.EXPENSE, Kind.INCOME)]


@transaction.atomic
def entry_book(
    *, club: Club, kind: str, day: date, purpose: str, cents: int, is_year_pot: bool = False
) -> CashEntry:
    """An income or an expense. `cents` is positive for both."""
    require_payment(day=day, cents=cents)
    require_bounds(CashEntry, purpose=purpose)
    if not (purpose := tidy(purpose)):
        raise IllegalError("Say what the money was for.", field="purpose")
    _lock_open_year(club, day.year, field="day")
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


def _lock_open_year(club: Club, year: int, *, field: str = "") -> None:
    lock_club(club.pk)
    if year <= last_closed_year(club):
        raise IllegalError("The year %(year)s is closed.", field=field, year=str(year))


@transaction.atomic
def year_close(*, club: Club, year: int) -> None:
    """With all years before it. Closing again changes nothing."""
    if year >= timezone.localdate().year:
        raise IllegalError("A year can be closed once it is over.")
    lock_club(club.pk)
    closed = last_closed_year(club)
    if year <= closed:
        return
    entry = partial(CashEntry, club=club, booked_at=timezone.now())
    fixed = [
        entry(
            kind=Kind.EVENT if line.day else Kind.DUES,
            day=line.day or date(each, 1, 1),
            purpose=line.text[:NAME_LENGTH],
            cents=line.cents,
            year_pot=line.year_pot,
        )
        for each in range(max(first_year(club, year), closed + 1), year + 1)
        for line in map(derived_line, cash_lines(club, each))
    ]
    closing = entry(kind=Kind.CLOSING, day=date(year, 12, 31), cents=0)
    CashEntry.objects.bulk_create([*fixed, closing])


@transaction.atomic
def opening_set(*, club: Club, year: int, cents: int, year_pot: int = 0) -> None:
    """`year_pot` is part of `cents`. An earlier opening balance of that year is reversed."""
    require_within(CENTS, cents, field="cents")
    require_within(CENTS, year_pot, field="year_pot")
    if year_pot > cents:
        raise IllegalError("The year pot is part of the balance.", field="year_pot")
    _lock_open_year(club, year)
    earlier = standing_entries(club).filter(kind=Kind.OPENING, day__year=year)
    if not earlier.filter(cents=cents, year_pot=year_pot).exists():
        _reverse(earlier)
        day = date(year, 1, 1)
        club.cash_entries.create(kind=Kind.OPENING, day=day, cents=cents, year_pot=year_pot)


@transaction.atomic
def entry_reverse(*, entry: CashEntry) -> None:
    """A payout is reversed as a whole, and so is a closing. Reversing again changes nothing.

    The reversal takes the entry's own day, so that a slip found in January mends the year that it
    spoilt. Once that year is closed, it takes today.
    """
    if entry.reverses_id:
        raise IllegalError("A reversal cannot be reversed. Book the entry anew.")
    lock_club(entry.club_id)
    standing, closed = standing_entries(entry.club), last_closed_year(entry.club)
    if not standing.filter(pk=entry.pk).exists():
        return
    together = standing.filter(booked_at=entry.booked_at)
    if entry.kind == Kind.CLOSING:
        if entry.day.year < closed:
            raise IllegalError("The year %(year)s is closed.", year=str(closed))
        _reverse(together.filter(kind__in=(Kind.CLOSING, *FIXED)))
        return
    if entry.kind in (Kind.OPENING, *FIXED):
        _lock_open_year(entry.club, entry.day.year)
    _reverse(
        together.filter(kind=Kind.PAYOUT) if entry.kind == Kind.PAYOUT else [entry],
        day=timezone.localdate() if entry.day.year <= closed else None,
    )


def _reverse(entries: Iterable[CashEntry], *, day: date | None = None) -> None:
    kept = ("club_id", "kind", "purpose", "person_id", "rank")
    CashEntry.objects.bulk_create(
        CashEntry(
            reverses=entry,
            day=day or entry.day,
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
    _lock_open_year(season.club, day.year, field="day")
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
