"""The cash sheet and the prize list as reports."""

from decimal import Decimal

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from support.money import amount_text, in_units
from support.report import Column, Report, Row
from tournaments.models import Tournament
from tournaments.money.selectors.cash import CashRow, CashSheet


def subtitle(tournament: Tournament, name: str) -> str:
    state = [] if tournament.finished_at else [_("provisional")]
    return " · ".join([name, date_format(tournament.date), *state])


def _subtitle(sheet: CashSheet, name: str) -> str:
    lacking = [_("* fees for lost or passed games are missing")] if sheet.uncounted else []
    return " · ".join([subtitle(sheet.standings.tournament, name), *lacking])


def amount_if_any(cents: int) -> Decimal | None:
    return in_units(cents) if cents else None


def cash_reports(sheet: CashSheet) -> dict[str, Report]:
    tournament, sign = sheet.standings.tournament, sheet.plan.sign
    columns = [
        Column(_("Start no.")),
        Column(_("Name")),
        Column(sheet.entry_heading),
        Column(_("Side rankings")),
        Column(sheet.game_fees_heading),
        Column(_("Prize")),
        Column(_("Paid at check-in")),
        Column(f"{_('Balance')} {sign}", bold=True),
        Column(_("Settled"), width=8),
    ]
    rows: list[Row] = [
        [
            row.entrant.start_number,
            row.entrant.shown_name + " *" * row.lacks_counts,
            *map(amount_if_any, (row.fees.to_take_part, row.side_stakes, row.game_fees, row.prize)),
            amount_if_any(row.prepaid),
            in_units(row.balance),
            _settled(row),
        ]
        for row in sheet.rows
    ]
    *fees_and_prizes, balance = sheet.sums
    sums = map(in_units, [*fees_and_prizes, sheet.sum_of("prepaid"), balance])
    totals: list[Row] = [[None, _("Sum"), *sums, None]]
    title, name = tournament.name, _("Cash sheet")
    return {
        name: Report(title, _subtitle(sheet, name), columns, rows, totals, key_columns=2),
        _("In and out"): _summary(sheet),
    }


def _settled(row: CashRow) -> str:
    if row.has_changed:
        return _("%(amount)s open") % {"amount": amount_text(row.open)}
    return _("yes") if row.is_settled else ""


def _summary(sheet: CashSheet) -> Report:
    rows: list[Row] = []
    for *lines, (label, total) in sheet.summaries:
        rows += [[text, in_units(cents), None] for text, cents in lines]
        rows += [[label, None, in_units(total)], [None, None, None]]
    sign, tournament = sheet.plan.sign, sheet.standings.tournament
    columns = [Column(""), Column(sign), Column(f"{_('Sum')} {sign}", bold=True)]
    return Report(tournament.name, _subtitle(sheet, _("In and out")), columns, rows[:-1])


def prizes_report(sheet: CashSheet) -> Report:
    """Before play, the winners' column is left to be filled in by hand."""
    lines = [(pool, line) for pool in sheet.pools for line in pool.lines]
    has_goods = any(line.goods for _pool, line in lines)
    columns = [
        Column(_("Ranking")),
        Column(_("Rank")),
        Column(_("Name"), width=24),
        *([Column(_("Goods"))] if has_goods else []),
        Column(f"{_('Prize')} {sheet.plan.sign}", bold=True),
    ]
    rows: list[Row] = [
        [pool.title, line.place, line.winner, *[line.goods] * has_goods, amount_if_any(line.cents)]
        for pool, line in lines
    ]
    paid = in_units(sum(line.cents for _pool, line in lines))
    totals: list[Row] = [[_("Sum"), *[None] * (len(columns) - 2), paid]]
    tournament = sheet.standings.tournament
    return Report(tournament.name, _subtitle(sheet, _("Prizes")), columns, rows, totals, 2)
