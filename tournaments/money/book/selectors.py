"""A year's cash book: the booked entries, and what follows from dues and events."""

from dataclasses import dataclass
from datetime import date
from itertools import accumulate
from typing import NamedTuple

from django.db.models import Min, QuerySet
from django.utils import timezone
from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from clubs.exports.cash import cash_lines
from clubs.models import Club, Due
from clubs.registry import CashLine
from support.report import shown
from tournaments.models import CashEntry, SeasonPlace

Kind = CashEntry.Kind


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
        found = [*self._gap_to_last_year(), *self._overtaken_payouts()]
        if self.closing.year_pot < 0:
            found.append(_("More was paid out of the year pot than went into it."))
        return found

    def _gap_to_last_year(self) -> list[str]:
        openings = standing_entries(self.club).filter(kind=Kind.OPENING)
        if not (self.is_opened and openings.filter(day__year__lt=self.year).exists()):
            return []
        if cash_book(self.club, self.year - 1).closing == self.opening:
            return []
        text = _("The opening balance differs from the closing balance of %(year)s.")
        return [text % {"year": self.year - 1}]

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


def cash_book(club: Club, year: int) -> CashBook:
    """Works through the years since the last opening balance that was booked."""
    openings = standing_entries(club).filter(kind=Kind.OPENING, day__year__lte=year)
    if booked := openings.last():
        first, balance = booked.day.year, Balance(booked.cents, booked.year_pot)
    else:
        first, balance = _first_year(club, year), Balance()
    for earlier in range(first, year):
        balance = CashBook(club, earlier, balance, _lines(club, earlier), False).closing
    return CashBook(club, year, balance, _lines(club, year), bool(booked) and first == year)


def _first_year(club: Club, latest: int) -> int:
    days = [
        club.cash_entries.aggregate(day=Min("day")),
        club.tournaments.aggregate(day=Min("date")),
        Due.objects.filter(member__club=club).aggregate(day=Min("paid_on")),
    ]
    return min([latest, *(each["day"].year for each in days if each["day"])])


def _lines(club: Club, year: int) -> list[Line]:
    entries = club.cash_entries.filter(day__year=year).select_related("person", "reversal")
    lines = [
        *map(_derived, cash_lines(club, year)),
        *(booked_line(each) for each in entries if not (each.kind == Kind.OPENING and each.stands)),
    ]
    return sorted(lines, key=lambda line: line.day or date.min)


def _derived(line: CashLine) -> Line:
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
    if entry.reverses_id:
        day = shown(timezone.localdate(entry.booked_at))
        text = _("Reversed on %(date)s: %(text)s") % {"date": day, "text": text}
    is_spent = entry.kind in (Kind.EXPENSE, Kind.PAYOUT)
    income, expense = (0, -entry.cents) if is_spent else (entry.cents, 0)
    return Line(entry.day, text, income, expense, entry.year_pot, entry)
