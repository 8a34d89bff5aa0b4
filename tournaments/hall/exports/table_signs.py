"""Table numbers that stand up when the sheet is folded in the middle."""

from django.utils.translation import gettext as _

from support.pdf import MARGIN, Box, Document
from tournaments.hall.exports.seating_pdf import event_document
from tournaments.models import Tournament

MOST_SIGNS = 500  # they print in under a second


def table_signs_pdf(tournament: Tournament, tables: int) -> bytes:
    document = event_document(tournament)
    for number in range(1, tables + 1):
        document.rule(Box(0, document.height / 2, document.width, 0))
        _write_lower_half(document, tournament, number)
        document.canvas.transform(-1, 0, 0, -1, document.width, document.height)
        _write_lower_half(document, tournament, number)
        document.end_page(1, 1)
    return document.finish()


def _write_lower_half(document: Document, tournament: Tournament, number: int) -> None:
    top, width = document.height / 2, document.width - 2 * MARGIN
    corner = Box(MARGIN, top + 24, 100, 64)
    document.stamp(corner, lambda: document.logo(corner, "left"))
    document.write(_("Table"), Box(MARGIN, top + 24, width, 50), 40, "centre")
    document.write_figure(str(number), Box(MARGIN, top + 60, width, 300), 260, "centre", bold=True)
    document.write(tournament.name, Box(MARGIN, top + 350, width, 40), 18, "centre")
