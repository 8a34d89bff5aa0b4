"""A list as a workbook, with the columns of the paper list."""

from dataclasses import replace

from django.utils.translation import gettext as _

from support.report import Column, Report, Row
from support.spreadsheet import workbook
from tournaments.games.skat_wording import game_name, terms_in_words
from tournaments.lists.exports import list_content as content
from tournaments.lists.exports.partner_sheet import partner_report
from tournaments.lists.selectors.outcome import outcome_note
from tournaments.lists.selectors.sheets import Line, Sheet


def list_workbook(sheet: Sheet, *, blank: bool = False) -> bytes:
    report = SHEET_REPORTS[sheet.game.sheet](sheet, blank=blank)
    note = f"{report.note} {'' if blank else outcome_note(sheet)}".strip()
    return workbook({sheet.kind: replace(report, note=note)})


def _skat_report(sheet: Sheet, *, blank: bool) -> Report:
    columns = _columns(sheet)
    passed = content.passed_counts(sheet)
    rows: list[Row] = [
        [line.turn.number, *[None] * (len(columns) - 1)] if blank else _row(line, passed)
        for line in sheet.lines
    ]
    gap = [None] * len(content.game_headings())
    totals: list[Row] = [
        [total.label, *[None] * (len(columns) - 1)]
        if blank
        else [total.label, *gap, *(n for seat in total.seats for n in seat), total.passed, None]
        for total in [*content.total_rows(sheet), *content.money_rows(sheet)]
    ]
    subtitle = f"{content.subtitle(sheet)} · {content.ranking_note(sheet)}"
    subtitle = " · ".join([subtitle, *terms_in_words(sheet.score_list.terms)])
    return Report(sheet.title, subtitle, columns, rows, totals)


# By a game's `sheet`.
SHEET_REPORTS = {"skat": _skat_report, "partners": partner_report}


def _columns(sheet: Sheet) -> list[Column]:
    number, *game = (Column(heading, upright=True) for heading in content.game_headings())
    values = [replace(column, width=4) for column in game[-2:]]
    columns = [number, Column(_("Game")), *game[:-2], *values]
    counts = [Column(heading, upright=True) for heading in content.count_headings()]
    for occupant in sheet.occupants:
        note = f" ({stay})" if (stay := content.stay_of(occupant)) else ""
        columns += [Column(occupant.shown_name + note, width=6), *counts]
    passed = Column(content.passed_heading(), upright=True)
    return [*columns, passed, Column(_("Remarks"), width=13)]


def _row(line: Line, passed: dict[int, int]) -> Row:
    return [
        line.turn.number,
        game_name(line.hand) if line.hand else None,
        *content.game_values(line),
        *(value for cell in line.cells for value in content.seat_values(cell)),
        passed.get(line.turn.number),
        ", ".join(filter(None, [content.remark(line), content.aside(line.hand)])),
    ]
