"""The cash book as a report for the annual meeting and its auditors."""

from django.utils.translation import gettext as _

from support.money import amount_text, in_units
from support.report import Column, Report, Row
from tournaments.money.book.selectors import CashBook
from tournaments.money.exports.cash import amount_if_any


def cash_book_report(book: CashBook) -> Report:
    columns = [
        Column(_("Date")),
        Column(_("Purpose"), width=30),
        Column(_("Income")),
        Column(_("Expense")),
        Column(_("Cash balance"), bold=True),
    ]
    rows: list[Row] = [[None, _("Opening balance"), None, None, in_units(book.opening.cents)]]
    rows += [
        [line.day, line.text, *map(amount_if_any, (line.income, line.expense)), in_units(balance)]
        for line, balance in book.with_balances
    ]
    totals: list[Row] = [
        [None, _("Sum"), in_units(book.income), in_units(book.expenses), None],
        [None, _("Closing balance"), None, None, in_units(book.closing.cents)],
    ]
    notes = book.warnings
    if book.opening.year_pot or any(line.year_pot for line in book.lines):
        pots = {"start": book.opening.year_pot, "end": book.closing.year_pot}
        text = _("The year pot is part of the balance: %(start)s at the start, %(end)s at the end.")
        notes = [text % {name: amount_text(cents) for name, cents in pots.items()}, *notes]
    subtitle = f"{_('Cash book')} {book.year}"
    if not book.is_closed:
        subtitle += f" ({_('provisional')})"
    return Report(book.club.name, subtitle, columns, rows, totals, 2, " ".join(notes))
