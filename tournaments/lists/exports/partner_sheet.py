"""The sheet of a Jass or Watten table, on paper or in a workbook."""

from itertools import zip_longest

from django.utils.translation import gettext as _

from support.pdf import MARGIN, Box, Document
from support.report import Column, Report, Row, shown
from tournaments.lists.exports.list_content import subtitle
from tournaments.lists.selectors.partner_sheets import TEAMS, Leg, PartnerSheet, partner_sheet
from tournaments.lists.selectors.sheets import Sheet

TOP, NAMES_HEIGHT, HEADING_HEIGHT, SIGNATURES_HEIGHT = MARGIN + 70, 44, 36, 70
LABEL_WIDTH, TALLEST_ROW = 70, 34
LETTERS = "AB"


def partner_report(sheet: Sheet, *, blank: bool) -> Report:
    teams = partner_sheet(sheet)
    legs = _legs(sheet, teams, blank)
    columns = [Column(str(teams.game.line_heading))]
    for number in range(1, len(legs) + 1):
        game = f"{_game_name(number)}: " if teams.game.has_legs else ""
        columns += [Column(game + name, width=12) for name in teams.names]
    rows: list[Row] = []
    count = max(teams.game.sheet_lines(sheet.score_list), *(len(leg.lines) for leg in legs))
    for index in range(count):
        lines = [leg.lines[index] if index < len(leg.lines) else None for leg in legs]
        cells = [line.cells[team - 1].gain if line else None for line in lines for team in TEAMS]
        rows.append([index + 1, *(cell or None if teams.game.has_legs else cell for cell in cells)])
    totals = _totals(sheet, teams, legs, blank)
    return Report(sheet.title, subtitle(sheet), columns, rows, totals)


def draw_partner_sheet(document: Document, sheet: Sheet, *, blank: bool) -> None:
    """Below the header that all lists have."""
    teams, report = partner_sheet(sheet), partner_report(sheet, blank=blank)
    legs, width = _legs(sheet, teams, blank), document.width - 2 * MARGIN
    column_width = (width - LABEL_WIDTH) / (2 * len(legs))
    top = TOP + NAMES_HEIGHT + HEADING_HEIGHT
    rows = [*report.rows, *report.totals]
    height = min(TALLEST_ROW, (document.height - MARGIN - SIGNATURES_HEIGHT - top) / len(rows))
    bottom = top + len(rows) * height

    def cell(row: int, column: int) -> Box:
        left = MARGIN + LABEL_WIDTH + (column - 1) * column_width
        x, across = (left, column_width) if column else (MARGIN, LABEL_WIDTH)
        return Box(x, top + row * height, across, height)

    _write_partners(document, sheet, teams, bottom)
    heading = Box(MARGIN, top - HEADING_HEIGHT, LABEL_WIDTH, HEADING_HEIGHT)
    document.write(report.columns[0].heading, heading, 9, "centre")
    for column in range(1, len(report.columns)):
        leg, team = divmod(column - 1, 2)
        box = cell(0, column)._replace(y=heading.y, height=HEADING_HEIGHT)
        label = f"{_game_name(leg + 1)} · " if teams.game.has_legs else ""
        document.write(label + LETTERS[team], box, 10, "centre", bold=True)
        document.rule(Box(box.x, box.y, 0, bottom - box.y), heavy=team == 0)
        for row, line in enumerate(legs[leg].lines, start=1):
            if line.cells[team].became_tight:
                document.rule(cell(row, column)._replace(height=0), heavy=True)
    for index, row_values in enumerate(rows):
        is_total = index >= len(report.rows)
        document.rule(Box(MARGIN, cell(index, 0).y, width, 0), heavy=index in (0, len(report.rows)))
        for column, value in enumerate(row_values):
            size = min(13 if column else 9, height * 0.7)
            document.write(shown(value), cell(index, column), size, "centre", bold=is_total)
    for y in (heading.y, bottom):
        document.rule(Box(MARGIN, y, width, 0), heavy=True)
    for x in (MARGIN, MARGIN + width):
        document.rule(Box(x, heading.y, 0, bottom - heading.y), heavy=True)


def _write_partners(document: Document, sheet: Sheet, teams: PartnerSheet, bottom: float) -> None:
    half = (document.width - 2 * MARGIN) / 2
    for team, name in zip(TEAMS, teams.names, strict=True):
        own = (who.entrant for who in sheet.occupants if who.seat in (team, team + 2))
        numbers = ", ".join(str(entrant.start_number) for entrant in own if entrant)
        note = f" ({_('No. %(number)s') % {'number': numbers}})" if numbers else ""
        left, letter = MARGIN + (team - 1) * half, LETTERS[team - 1]
        document.write(f"{letter}: {name}{note}", Box(left, TOP, half - 10, NAMES_HEIGHT - 6), 11)
        document.rule(Box(left, bottom + SIGNATURES_HEIGHT - 16, half - 20, 0))
        signature = Box(left, bottom + SIGNATURES_HEIGHT - 15, half, 12)
        document.write(_("Signature of team %(letter)s") % {"letter": letter}, signature, 8)


def _game_name(number: int) -> str:
    return _("Game %(number)s of the round") % {"number": number}


def _legs(sheet: Sheet, teams: PartnerSheet, blank: bool) -> list[Leg]:
    """With an empty one for each that is still to come."""
    count = sheet.score_list.rounds or 1 if teams.game.has_legs else 1
    played = [] if blank else teams.legs
    return [leg or Leg([], []) for _, leg in zip_longest(range(count), played)]


def _totals(sheet: Sheet, teams: PartnerSheet, legs: list[Leg], blank: bool) -> list[Row]:
    if teams.game.has_legs:
        scores = [leg.scores[team - 1] if leg.scores else None for leg in legs for team in TEAMS]
        return [[_("Total"), *scores]]
    return [
        [label, *(None if blank else getattr(tally, name) for tally in teams.tallies)]
        for label, name in teams.game.sheet_totals(sheet.score_list).items()
    ]
