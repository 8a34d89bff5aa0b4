"""Lists to fill in by pen, for when the laptop or the printer gives up."""

from collections.abc import Mapping
from functools import partial
from math import ceil

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from skatcore.competition.lineup import PER_TABLE
from support.pdf import MARGIN, Box, Document
from tournaments.lists.exports.list_form import WIDTH, Form, draw_form
from tournaments.lists.exports.list_pdf import pages_of
from tournaments.lists.selectors.sheets import Sheet
from tournaments.models import Occupant, ScoreList, Tournament
from tournaments.series.selectors.series import next_series_settings

MOST_COPIES = 200  # they print in under a second
MOST_DEALS = 96
FIELD_WIDTH = 90


def nameless_lists_pdf(
    tournament: Tournament, deals: int, count: str, copies: Mapping[int, int]
) -> bytes:
    """`deals` at a table of four, filled up to whole rounds. `copies` is by the table's size."""
    document = Document(tournament.name)
    house_rules = next_series_settings(tournament).get("house_rules", [])
    for size, wanted in copies.items():
        rounds = ceil(deals / (size if count == PER_TABLE else 4))
        score_list = ScoreList(
            seats=size, rounds=rounds, games=rounds * size, house_rules=house_rules
        )
        sheet = Sheet(score_list, [Occupant(seat=seat) for seat in range(1, size + 1)], [])
        pages = list(pages_of(sheet, filled=False))
        for _copy in range(wanted):
            for number, page in enumerate(pages, start=1):
                document.stamp(page.form, partial(_draw_page, document, tournament, page.form))
                document.end_page(number, len(pages))
    return document.finish()


def _draw_page(document: Document, tournament: Tournament, form: Form) -> None:
    draw_form(document, form)
    left = MARGIN + WIDTH - 2 * FIELD_WIDTH
    document.heading(tournament.name, date_format(tournament.date), left - MARGIN - 8)
    for index, label in enumerate([_("Series"), _("Table")]):
        x = left + index * FIELD_WIDTH
        document.write(label, Box(x, MARGIN + 26, FIELD_WIDTH / 2, 18), 11, "right")
        document.rule(Box(x + FIELD_WIDTH / 2 + 2, MARGIN + 40, FIELD_WIDTH / 2 - 2, 0))
    for seat in range(form.seats):
        x, y, width, height = form.note_box(seat)
        label = _("Seat %(seat)s") % {"seat": seat + 1}
        document.write(label, Box(x, y, width, height / 2), 7.5, "centre")
        blank = _("No. %(number)s") % {"number": "____"}
        document.write(blank, Box(x, y + height / 2, width, height / 2), 7.5, "centre")
