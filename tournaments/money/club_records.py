"""What stayed with the club, for its cash book, and whom that book names."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from clubs import registry
from clubs.models import Club
from clubs.registry import CashLine, Holding, Writing
from tournaments.models import CashEntry, MoneyPlan, Series
from tournaments.money.selectors.cash import cash_sheet


def _takings(club: Club, year: int) -> Iterator[CashLine]:
    """What stayed with the club. The pot went out again as prizes."""
    played = Series.objects.started().values("tournament")
    for each in club.tournaments.filter(date__year=year, pk__in=played, money_plan__isnull=False):
        sheet = cash_sheet(each)
        for where, cents, year_pot in (
            (_("To the club"), sheet.to_club, 0),
            (_("To the year pot"), sheet.to_year_pot, sheet.to_year_pot),
        ):
            if cents:
                text = f"{each.name} · {where}"
                yield CashLine(each.date, text, cents, year_pot, not each.finished_at)


registry.CASH_SOURCES.append(_takings)
registry.HOLDINGS.append(Holding("year_pot", CashEntry, ["day", "purpose", "rank", "cents"]))
registry.WRITINGS += [
    Writing(gettext_lazy("Prizes"), MoneyPlan, "prizes", "tournament__club", "tournament"),
    Writing(gettext_lazy("Cash book"), CashEntry, "purpose", "club"),
]
