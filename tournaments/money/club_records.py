"""What stayed with the club, for its cash report."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from clubs import registry
from clubs.models import Club
from clubs.registry import CashLine
from tournaments.models import Series
from tournaments.money.selectors.cash import cash_sheet


def _takings(club: Club, year: int) -> Iterator[CashLine]:
    """What stayed with the club. The pot went out again as prizes."""
    played = Series.objects.exclude(state=Series.State.DRAFT).values("tournament")
    for each in club.tournaments.filter(date__year=year, pk__in=played, money_plan__isnull=False):
        sheet = cash_sheet(each)
        for where, cents in (
            (_("To the club"), sheet.to_club),
            (_("To the year pot"), sheet.to_year_pot),
        ):
            if cents:
                yield CashLine(each.date, f"{each.name} · {where}", cents)


registry.CASH_SOURCES.append(_takings)
