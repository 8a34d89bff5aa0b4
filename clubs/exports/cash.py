"""The year's cash report: what came in during the year, and who has paid its dues."""

from datetime import date

from django.db.models import Count, Sum
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from clubs.models import Club, Due
from clubs.registry import CASH_SOURCES, CashLine
from clubs.selectors import dues_of, dues_sums
from support.money import in_units
from support.report import Column, Report, Row


def cash_lines(club: Club, year: int) -> list[CashLine]:
    """Dues count in the year in which they were paid, so a closed year's total stays as it is."""
    paid = Due.objects.filter(member__club=club, paid_on__year=year, cents__gt=0)
    by_year = paid.values_list("year").annotate(Count("pk"), Sum("cents"))
    dues = [
        CashLine(None, _dues_text(due_year, count), cents)
        for due_year, count, cents in by_year.order_by("year")
    ]
    others = [line for source in CASH_SOURCES for line in source(club, year)]
    return dues + sorted(others, key=lambda line: line.day or date.min)


def _dues_text(year: int, count: int) -> str:
    text = ngettext("Dues %(year)s, %(count)s member", "Dues %(year)s, %(count)s members", count)
    return text % {"year": year, "count": count}


def cash_reports(club: Club, year: int) -> dict[str, Report]:
    lines = cash_lines(club, year)
    cash = Report(
        club.name,
        _("Cash report %(year)s") % {"year": year},
        [
            Column(_("Item"), width=30),
            Column(str(capfirst(_("date"))), width=10),
            Column(_("Amount"), width=10),
        ],
        [[line.text, line.day, in_units(line.cents)] for line in lines],
        [[_("Total"), None, in_units(sum(line.cents for line in lines))]],
    )
    return {_("Cash report"): cash, _("Dues"): dues_report(club, year)}


def dues_report(club: Club, year: int) -> Report:
    headings = [_("Name"), _("Member number"), _("paid on"), _("paid"), _("unpaid")]
    rows: list[Row] = [
        [
            due.member.person.name,
            due.member.member_number,
            due.paid_on,
            in_units(due.cents) if due.paid_on else None,
            None if due.paid_on else in_units(due.cents),
        ]
        for due in dues_of(club, year)
    ]
    sums = dues_sums(club, year)
    return Report(
        club.name,
        _("Dues %(year)s") % {"year": year},
        [Column(str(capfirst(heading)), width=max(10, len(heading) + 2)) for heading in headings],
        rows,
        [[_("Total"), None, None, in_units(sums["paid"]), in_units(sums["open"])]],
    )
