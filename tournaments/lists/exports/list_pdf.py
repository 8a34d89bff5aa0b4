"""Skat lists on paper: blank before play, filled afterwards."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from django.utils.translation import gettext as _

from skatcore.competition.lineup import Turn
from support.pdf import MARGIN, Box, Document
from support.report import Value, shown
from support.templatetags.display import in_halves
from tournaments.games.skat_wording import GAME_NAMES, HOUSE_RULE_NAMES, terms_in_words
from tournaments.lists.exports import list_content as content
from tournaments.lists.exports.invitations import Invitation
from tournaments.lists.exports.list_form import FIRST_SEAT, WIDTH, Form, FormRow, draw_form
from tournaments.lists.exports.partner_sheet import draw_partner_sheet
from tournaments.lists.exports.photo_marks import IDENTITY_SIZE, draw_photo_marks
from tournaments.lists.identity import identity_of
from tournaments.lists.selectors.outcome import outcome_note
from tournaments.lists.selectors.sheets import Line, Sheet

USUAL_PAGE, FULLEST_PAGE = 48, 60  # games
# Each occupant has a column. More than this many go on to a further page.
MOST_COLUMNS = 6
QR_SIZE, CODE_WIDTH, GAP = 60, 128, 8


class Page(NamedTuple):
    form: Form
    columns: range  # of the sheet's occupants


def lists_pdf(
    sheets: Sequence[Sheet],
    *,
    blank: bool = False,
    invitations: Mapping[int, Invitation] | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> bytes:
    """`progress` hears after each list how many are done, and of how many."""
    document = Document(sheets[0].title if sheets else "")
    for done, sheet in enumerate(sheets, start=1):
        filled = content.is_filled(sheet) and not blank
        draw = SHEET_PDFS[sheet.game.sheet]
        draw(document, sheet, filled, (invitations or {}).get(sheet.score_list.pk))
        if progress:
            progress(done, len(sheets))
    return document.finish()


def _draw_partner_list(
    document: Document, sheet: Sheet, filled: bool, invitation: Invitation | None
) -> None:
    _write_header(document, sheet, invitation, sheet.score_list.get_game_display())
    draw_partner_sheet(document, sheet, blank=not filled)
    document.end_page(1, 1)


def _draw_skat_list(
    document: Document, sheet: Sheet, filled: bool, invitation: Invitation | None
) -> None:
    rules = [str(HOUSE_RULE_NAMES[rule]) for rule in sheet.score_list.house_rules]
    notes = content.ranking_note(sheet), *terms_in_words(sheet.score_list.terms), *rules
    identity = identity_of(sheet.score_list, sheet.occupants)
    pages = list(pages_of(sheet, filled))
    for number, page in enumerate(pages, start=1):
        document.stamp(page.form, partial(draw_form, document, page.form))
        draw_photo_marks(document, identity)
        _write_header(document, sheet, invitation, *notes, left=MARGIN + IDENTITY_SIZE + GAP)
        _write_names(document, sheet, page)
        if filled:
            _write_results(document, sheet, page)
        document.end_page(number, len(pages))


# By a game's `sheet`.
SHEET_PDFS = {"skat": _draw_skat_list, "partners": _draw_partner_list}


def pages_of(sheet: Sheet, filled: bool) -> Iterator[Page]:
    parts = _in_pages(_turns_shown(sheet, filled), sheet.score_list.seats)
    has_remarks = bool({"kontra", "bock"} & set(sheet.score_list.house_rules)) or (
        filled and any(content.remark(line) for line in sheet.played_lines)
    )
    score_list, everyone = sheet.score_list, range(len(sheet.occupants))
    currency = score_list.get_currency_display() if score_list.cents_per_point else ""
    for start in everyone[::MOST_COLUMNS]:
        columns = everyone[start : start + MOST_COLUMNS]
        spans = [sheet.occupants[index].span for index in columns]
        for rounds in parts:
            rows = tuple(
                FormRow(
                    turn.number,
                    tuple(s.seat in turn.playing and s.covers(turn.number) for s in spans),
                    turn is turns[-1],
                )
                for turns in rounds
                for turn in turns
            )
            labels = content.total_labels(sheet) if rounds is parts[-1] else ()
            carries = rounds is not parts[0]
            note = outcome_note(sheet) if filled and labels else ""
            form = Form(len(spans), rows, has_remarks, carries, labels, currency, note)
            yield Page(form, columns)


def _turns_shown(sheet: Sheet, filled: bool) -> Sequence[Turn]:
    if sheet.score_list.has_an_end:
        return sheet.turns
    return sheet.turns[: sheet.last_number if filled else _page_length(sheet.score_list.seats)]


def _page_length(seats: int) -> int:
    return FULLEST_PAGE if seats == 5 else USUAL_PAGE


def _in_pages(turns: Sequence[Turn], seats: int) -> list[list[list[Turn]]]:
    """Pages of whole rounds."""
    most = FULLEST_PAGE if len(turns) <= FULLEST_PAGE else _page_length(seats)
    pages: list[list[list[Turn]]] = [[]]
    for _number, group in groupby(turns, lambda turn: turn.round):
        games = list(group)
        if sum(map(len, pages[-1])) + len(games) > most:
            pages.append([])
        pages[-1].append(games)
    return pages


def _write_header(
    document: Document,
    sheet: Sheet,
    invitation: Invitation | None,
    *notes: str,
    left: float = MARGIN,
) -> None:
    right = MARGIN + WIDTH
    if invitation and invitation.address:
        box = Box(right - QR_SIZE, MARGIN - 2, QR_SIZE, QR_SIZE)
        document.qr_code(invitation.address + invitation.path, box)
        right -= QR_SIZE + GAP
    if invitation and (invitation.address or invitation.code):
        right -= CODE_WIDTH
        box = Box(right, MARGIN, CODE_WIDTH, 20)
        document.write(_("Enter games on a phone"), box, 8, "right")
        code = in_halves(invitation.code).strip()
        document.write(code, box._replace(y=MARGIN + 20), 14, "right", bold=True)
        document.write(invitation.address, box._replace(y=MARGIN + 40), 8, "right")
    width = right - left - GAP
    document.heading(sheet.title, content.subtitle(sheet), width, left)
    document.write(" · ".join(notes), Box(left, MARGIN + 44, width, 18), 8)


def _write_names(document: Document, sheet: Sheet, page: Page) -> None:
    for seat, index in enumerate(page.columns):
        occupant = sheet.occupants[index]
        document.write(occupant.shown_name, page.form.name_box(seat), 9, "centre", bold=True)
        notes = [_("Seat %(seat)s") % {"seat": occupant.seat}]
        if occupant.entrant:
            notes.append(_("No. %(number)s") % {"number": occupant.entrant.start_number})
        notes += filter(None, [content.stay_of(occupant)])
        x, y, width, height = page.form.note_box(seat)
        height /= len(notes)
        for row, note in enumerate(notes):
            document.write(note, Box(x, y + row * height, width, height), 7.5, "centre")


def _write_results(document: Document, sheet: Sheet, page: Page) -> None:
    form = page.form
    passed = content.passed_counts(sheet)
    if form.carries and (first := form.rows[0].number) <= sheet.last_number + 1:
        before = sheet.lines[first - 2].cells
        carried: list[Value] = [n for index in page.columns for n in before[index].running[:3]]
        carried.append(sum(number < first for number in passed))
        _write_row(document, form, -1, FIRST_SEAT, carried)
    for row, form_row in enumerate(form.rows):
        line = sheet.lines[form_row.number - 1]
        if line.hand:
            seats = [n for index in page.columns for n in content.seat_values(line.cells[index])]
            values = [*content.game_values(line), *seats, passed.get(form_row.number)]
            _write_row(document, form, row, 1, values)
        if line.hand or line.is_held:
            _write_words(document, form, row, line)
    if form.total_labels:
        _write_totals(document, sheet, page)
        document.write(form.note, form.note_below, 9, bold=True)


def _write_row(document: Document, form: Form, row: int, start: int, values: list[Value]) -> None:
    for column, value in enumerate(values, start=start):
        if value is not None:
            box = form.cell(row, column)
            if form.holds_points(column):
                document.write_figure(shown(value), box, form.size, "right")
            else:
                document.write_figure(shown(value), box, form.size - 0.5, "centre")


def _write_words(document: Document, form: Form, row: int, line: Line) -> None:
    hand = line.hand
    if hand and not hand.has_declarer:
        # Across the columns from base value to ouvert, which such a game leaves empty.
        x, y, width, height = box = form.cell(row, 1, FIRST_SEAT - 3)
        document.shade(Box(x + 1, y + 0.7, width - 2, height - 1.4), grey=1)
        document.write(f"{GAME_NAMES[hand.game]} {content.aside(hand)}", box, form.size - 0.5)
    if form.has_remarks:
        document.write(content.remark(line), form.cell(row, form.passed_column + 1), 7)


def _write_totals(document: Document, sheet: Sheet, page: Page) -> None:
    form, totals = page.form, content.total_rows(sheet)
    for row, total in enumerate([*totals, *content.money_rows(sheet)]):
        values = [n for index in page.columns for n in total.seats[index]]
        for column, value in enumerate([*values, total.passed], start=FIRST_SEAT):
            box = form.total_cell(row, column)
            if form.holds_points(column):
                document.write_figure(shown(value), box, 9, "right", bold=total is totals[-1])
            else:
                document.write_figure(shown(value), box, 8.5, "centre")
