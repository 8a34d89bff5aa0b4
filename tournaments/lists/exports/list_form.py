"""The printed form of a Skat list: its lines, shades and headings, without names or results."""

from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from django.utils.functional import cached_property
from django.utils.translation import gettext as _
from reportlab.lib.pagesizes import A4

from support.pdf import MARGIN, Box, Document
from tournaments.lists.exports.list_content import count_headings, game_headings, passed_heading

WIDTH = A4[0] - 2 * MARGIN
TOP = MARGIN + 66
NAME_HEIGHT, REMARKS_HEADING_HEIGHT, SEAT_HEADING_HEIGHT = 34, 14, 38
BODY_TOP = TOP + NAME_HEIGHT + SEAT_HEADING_HEIGHT
NOTE_HEIGHT = 28
TALLEST_ROW, TOTAL_HEIGHT, SIGNATURE_HEIGHT = 22, 15, 24
# Number, base value, with, without, the six levels, value + and value −.
GAME_WIDTHS = (19, 17, 13, 13, 11, 11, 11, 11, 11, 11, 25, 25)
FIRST_SEAT = len(GAME_WIDTHS)
PASSED_WIDTH, REMARK_WIDTH = 15, 70


class FormRow(NamedTuple):
    number: int
    plays: tuple[bool, ...]  # by seat column
    ends_round: bool


@dataclass(frozen=True)
class Form:
    """Equal forms are drawn once. Rows count from 0; a carried balance stands in row -1."""

    seats: int
    rows: tuple[FormRow, ...]
    has_remarks: bool
    carries: bool
    total_labels: tuple[str, ...]  # only on the last page
    settles_in: str = ""  # the currency, if the row of money is a settlement and no fee
    note: str = ""  # below the signatures: who pays

    @cached_property
    def edges(self) -> list[float]:
        last = [PASSED_WIDTH, REMARK_WIDTH] if self.has_remarks else [PASSED_WIDTH]
        seat = (WIDTH - sum(GAME_WIDTHS) - sum(last)) / self.seats
        count = min(20, seat * 0.22)
        widths = [*GAME_WIDTHS, *[seat - 2 * count, count, count] * self.seats, *last]
        return list(accumulate(widths, initial=MARGIN))

    @cached_property
    def row_height(self) -> float:
        footer = self._footer_height + (NOTE_HEIGHT if self.note else 0)
        room = A4[1] - MARGIN - BODY_TOP - (footer if self.total_labels else 0)
        return min(TALLEST_ROW, room / max(1, len(self.rows) + self.carries))

    @property
    def _footer_height(self) -> float:
        return (len(self.total_labels) + 1) * TOTAL_HEIGHT + SIGNATURE_HEIGHT

    @property
    def note_below(self) -> Box:
        return Box(MARGIN, self.body_bottom + self._footer_height + 2, WIDTH, NOTE_HEIGHT - 2)

    @property
    def size(self) -> float:
        return min(9, self.row_height * 0.78)

    @property
    def passed_column(self) -> int:
        return self.seat_column(self.seats)

    @property
    def body_bottom(self) -> float:
        return self.cell(len(self.rows), 0).y

    def seat_column(self, seat: int) -> int:
        return FIRST_SEAT + 3 * seat

    def holds_points(self, column: int) -> bool:
        balances = range(FIRST_SEAT, self.passed_column, 3)
        return column in balances or FIRST_SEAT - 2 <= column < FIRST_SEAT

    def box(self, column: int, span: int, y: float, height: float) -> Box:
        return Box(self.edges[column], y, self.edges[column + span] - self.edges[column], height)

    def cell(self, row: int, column: int, span: int = 1) -> Box:
        y = BODY_TOP + (row + self.carries) * self.row_height
        return self.box(column, span, y, self.row_height)

    def total_cell(self, row: int, column: int, span: int = 1) -> Box:
        return self.box(column, span, self.body_bottom + row * TOTAL_HEIGHT, TOTAL_HEIGHT)

    def name_box(self, seat: int) -> Box:
        return self.box(self.seat_column(seat), 3, TOP + 1, NAME_HEIGHT - 2)

    def note_box(self, seat: int) -> Box:
        return self.box(self.seat_column(seat), 1, TOP + NAME_HEIGHT + 1, SEAT_HEADING_HEIGHT - 2)


def draw_form(document: Document, form: Form) -> None:
    _draw_rows(document, form)
    _draw_headings(document, form)
    bottom = _draw_footer(document, form) if form.total_labels else form.body_bottom
    seat_edges = {form.seat_column(seat) for seat in range(form.seats + 1)}
    for column, x in enumerate(form.edges):
        start, end = TOP, form.body_bottom
        heavy = column in seat_edges or column in (0, len(form.edges) - 1)
        if heavy:
            end = bottom
        elif FIRST_SEAT < column < form.passed_column:
            start = TOP + NAME_HEIGHT
            end += TOTAL_HEIGHT if form.total_labels else 0
        elif column < FIRST_SEAT and form.carries:
            document.rule(Box(x, TOP, 0, BODY_TOP - TOP))
            start = form.cell(0, 0).y
        document.rule(Box(x, start, 0, end - start), heavy=heavy)
    for y in (TOP, BODY_TOP, form.body_bottom, bottom):
        document.rule(Box(MARGIN, y, WIDTH, 0), heavy=True)


def _draw_rows(document: Document, form: Form) -> None:
    if form.carries:
        document.write(_("Carried over"), form.cell(-1, 0, FIRST_SEAT), form.size, "right")
    for index, row in enumerate(form.rows):
        for seat, plays in enumerate(row.plays):
            if not plays:
                document.shade(form.cell(index, form.seat_column(seat), 3))
        document.write(str(row.number), form.cell(index, 0), min(form.size, 8), "centre")
        heavy = index == 0 or form.rows[index - 1].ends_round
        document.rule(Box(MARGIN, form.cell(index, 0).y, WIDTH, 0), heavy=heavy)


def _draw_headings(document: Document, form: Form) -> None:
    headings = dict(enumerate(game_headings())) | {form.passed_column: passed_heading()}
    for column, heading in headings.items():
        document.write_upright(heading, form.box(column, 1, TOP, BODY_TOP - TOP), 7.5)
    if form.has_remarks:
        box = form.box(
            form.passed_column + 1, 1, BODY_TOP - REMARKS_HEADING_HEIGHT, REMARKS_HEADING_HEIGHT
        )
        document.write(_("Remarks"), box, 7.5, "centre")
    below_names = TOP + NAME_HEIGHT
    document.rule(form.box(FIRST_SEAT, 3 * form.seats, below_names, 0))
    for seat in range(form.seats):
        for offset, heading in enumerate(count_headings(), start=1):
            box = form.box(form.seat_column(seat) + offset, 1, below_names, SEAT_HEADING_HEIGHT)
            document.write_upright(heading, box, 6.5)


def _draw_footer(document: Document, form: Form) -> float:
    """Returns where the footer ends."""
    final = len(form.total_labels) - 1
    money = _("Settlement") + f" ({form.settles_in})" if form.settles_in else _("Lost-game fee")
    for row, label in enumerate([*form.total_labels, money, _("Signature")]):
        box = form.total_cell(row, 0, FIRST_SEAT)
        document.write(label, box._replace(x=box.x + 2, width=box.width - 2), 8, bold=row == final)
        document.rule(Box(MARGIN, box.y, WIDTH, 0), heavy=row in (final, final + 1))
    return box.y + SIGNATURE_HEIGHT
