"""A year's cash book: the booked entries, and what follows from dues and events.

Closing a year books those lines too, so that no later correction moves them.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from itertools import accumulate
from typing import NamedTuple

from django.db.models import Max, Min, QuerySet, Sum
from django.utils import timezone
from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from clubs.exports.cash import cash_lines
from clubs.models import Club, Due
from clubs.registry import CashLine
from support.money import amount_text
from support.report import shown
from tournaments.models import CashEntry, SeasonPlace

Kind = CashEntry.Kind
FIXED = (Kind.DUES, Kind.EVENT)


class Balance(NamedTuple):
    cents: int = 0
    year_pot: int = 0  # of these


@dataclass(frozen=True)
class Line:
    day: date | None  # None: the dues, as one sum
    text: str
    income: int
    expense: int
    year_pot: int
    entry: CashEntry | None = None

    @property
    def cents(self) -> int:
        return self.income - self.expense


@dataclass(frozen=True)
class CashBook:
    club: Club
    year: int
    opening: Balance
    lines: list[Line]
    is_opened: bool  # by an entry; otherwise the opening balance is carried forward
    last_closed: int  # 0: no year is closed
    first_open: int  # the earliest year that can still change this one's opening balance

    @property
    def is_closed(self) -> bool:
        return self.year <= self.last_closed

    @property
    def year_to_close(self) -> int | None:
        year = min(self.year, timezone.localdate().year - 1)
        return year if self.first_open <= year else None

    @property
    def income(self) -> int:
        return sum(line.income for line in self.lines)

    @property
    def expenses(self) -> int:
        return sum(line.expense for line in self.lines)

    @property
    def closing(self) -> Balance:
        return Balance(
            self.opening.cents + self.income - self.expenses,
            self.opening.year_pot + sum(line.year_pot for line in self.lines),
        )

    @property
    def with_balances(self) -> list[tuple[Line, int]]:
        sums = accumulate(line.cents for line in self.lines)
        return [(line, self.opening.cents + s) for line, s in zip(self.lines, sums, strict=True)]

    @cached_property
    def warnings(self) -> list[str]:
        found = [*self._gap_to_last_year(), *self._overtaken_payouts(), *self._changes_since()]
        if self.closing.year_pot < 0:
            found.append(_("More was paid out of the year pot than went into it."))
        if self.closing.year_pot > max(self.closing.cents, 0):
            found.append(_("The balance does not cover the year pot."))
        return found

    def _gap_to_last_year(self) -> list[str]:
        openings = standing_entries(self.club).filter(kind=Kind.OPENING)
        if not (self.is_opened and openings.filter(day__year__lt=self.year).exists()):
            return []
        if cash_book(self.club, self.year - 1).closing == self.opening:
            return []
        text = _("The opening balance differs from the closing balance of %(year)s.")
        return [text % {"year": self.year - 1}]

    def _changes_since(self) -> list[str]:
        if not self.is_closed:
            return []
        then = _sum(standing_entries(self.club).filter(day__year=self.year, kind__in=FIXED))
        now = _with(Balance(), cash_lines(self.club, self.year))
        if now == then:
            return []
        text = _(
            "Dues or events were corrected after this year was closed: by %(amount)s, of which "
            "%(pot)s in the year pot. These figures stay. If money changed hands, book it in the "
            "current year."
        )
        amount, pot = (amount_text(new - old) for new, old in zip(now, then, strict=True))
        return [text % {"amount": amount, "pot": pot}]

    def _overtaken_payouts(self) -> list[str]:
        paid = standing_entries(self.club).filter(day__year=self.year, season__isnull=False)
        places = SeasonPlace.objects.filter(
            season__in=paid.values("season"), part=SeasonPlace.Part.RANKED
        )
        now = set(places.values_list("season", "person", "rank"))
        names = {e.purpose for e in paid if (e.season_id, e.person_id, e.rank) not in now}
        text = _("The ranks of “%(season)s” have changed since its year pot was paid out.")
        return [text % {"season": name} for name in sorted(names)]


def standing_entries(club: Club) -> QuerySet[CashEntry]:
    return club.cash_entries.filter(reverses=None, reversal=None)


def last_closed_year(club: Club) -> int:
    day = standing_entries(club).filter(kind=Kind.CLOSING).aggregate(day=Max("day"))["day"]
    return day.year if day else 0


def cash_book(club: Club, year: int) -> CashBook:
    """Goes back to the last opening balance that was booked. Only open years are worked out."""
    openings = standing_entries(club).filter(kind=Kind.OPENING, day__year__lte=year)
    if booked := openings.last():
        first, balance = booked.day.year, Balance(booked.cents, booked.year_pot)
    else:
        first, balance = first_year(club, year), Balance()
    closed = last_closed_year(club)
    first_open = max(first, closed + 1)
    before = club.cash_entries.filter(day__year__gte=first, day__year__lt=year)
    balance = _with(balance, [_sum(before.exclude(kind=Kind.OPENING))])
    for earlier in range(first_open, year):
        balance = _with(balance, cash_lines(club, earlier))
    lines = _lines(club, year, is_closed=year <= closed)
    return CashBook(club, year, balance, lines, bool(booked) and first == year, closed, first_open)


def _sum(entries: QuerySet[CashEntry]) -> Balance:
    sums = entries.aggregate(all=Sum("cents", default=0), pot=Sum("year_pot", default=0))
    return Balance(sums["all"], sums["pot"])


def _with(balance: Balance, lines: Sequence[CashLine | Balance]) -> Balance:
    return Balance(
        balance.cents + sum(line.cents for line in lines),
        balance.year_pot + sum(line.year_pot for line in lines),
    )


def first_year(club: Club, latest: int) -> int:
    days = [
        club.cash_entries.aggregate(day=Min("day")),
        club.tournaments.aggregate(day=Min("date")),
        Due.objects.filter(member__club=club).aggregate(day=Min("paid_on")),
    ]
    return min([latest, *(each["day"].year for each in days if each["day"])])


def _lines(club: Club, year: int, *, is_closed: bool) -> list[Line]:
    entries = club.cash_entries.filter(day__year=year).select_related("person", "reversal")
    derived = [] if is_closed else cash_lines(club, year)
    booked = []
    for entry in entries:
        if entry.kind in FIXED:
            if entry.stands:
                day = None if entry.kind == Kind.DUES else entry.day
                derived.append(CashLine(day, entry.purpose, entry.cents, entry.year_pot))
        elif not (entry.kind == Kind.OPENING and entry.stands):
            booked.append(booked_line(entry))
    lines = [*map(derived_line, derived), *booked]
    return sorted(lines, key=lambda line: line.day or date.min)


def derived_line(line: CashLine) -> Line:
    text = f"{line.text} ({_('provisional')})" if line.provisional else line.text
    return Line(line.day, text, max(line.cents, 0), max(-line.cents, 0), line.year_pot)


def booked_line(entry: CashEntry) -> Line:
    """A reversal stands in the column of what it reverses, so neither swells the sums."""
    text = entry.purpose or entry.get_kind_display()
    if entry.person:
        text = _("Year pot %(season)s, rank %(rank)s: %(name)s") % {
            "season": entry.purpose,
            "rank": entry.rank,
            "name": entry.person.name,
        }
    day = shown(timezone.localdate(entry.booked_at))
    if entry.kind == Kind.CLOSING and not entry.reverses_id:
        text = _("Year closed on %(date)s") % {"date": day}
    if entry.reverses_id:
        text = _("Reversed on %(date)s: %(text)s") % {"date": day, "text": text}
    is_spent = entry.kind in (Kind.EXPENSE, Kind.PAYOUT)
    income, expense = (0, -entry.cents) if is_spent else (entry.cents, 0)
    return Line(entry.day, text, income, expense, entry.year_pot, entry)
