"""Start cards: each entrant's seats in all series, with room for the results."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from itertools import accumulate

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from support.made_files.kinds import Progress
from support.network import address_for_printing
from support.pdf import MARGIN, Box, Document
from tournaments.divisions.selectors import series_open_to
from tournaments.hall.exports.seating_pdf import event_document, in_pages
from tournaments.hall.selectors.hall import own_path, seats_in
from tournaments.models import Entrant, Occupant, Tournament

# With more series, a card takes the whole height of the page.
MOST_SERIES_ON_A_QUARTER = 8
PADDING, QR_SIZE, LOGO_WIDTH = MARGIN * 0.75, 76, 52
GRID_TOP, HEADING_HEIGHT, TALLEST_ROW = 164, 52, 32
# Series, table, seat, points, won, lost, running total.
COLUMN_SHARES = (0.1, 0.15, 0.11, 0.2, 0.11, 0.11, 0.22)


def start_cards_pdf(
    tournament: Tournament, entrants: Sequence[Entrant], progress: Progress
) -> bytes:
    document = event_document(tournament)
    address = "" if tournament.is_on_paper else address_for_printing()
    seats = _seats_of(tournament, entrants)
    rows = max(tournament.planned_series, tournament.series.count(), 1)
    down = 2 if rows <= MOST_SERIES_ON_A_QUARTER else 1
    width, height = document.width / 2, document.height / down
    places = [
        Box(x + PADDING, y + PADDING, width - 2 * PADDING, height - 2 * PADDING)
        for y in (0, height)[:down]
        for x in (0, width)
    ]
    pages = in_pages(entrants, len(places))
    for done, page in enumerate(pages, start=1):
        document.rule(Box(width, 0, 0, document.height))
        if down == 2:
            document.rule(Box(0, height, document.width, 0))
        for card, entrant in zip(places, page, strict=False):
            own = series_open_to(entrant, rows)
            document.stamp((card, own), partial(_draw_form, document, tournament, card, own))
            _write_entrant(document, card, entrant, address)
            for seat in seats[entrant.pk]:
                _write_seat(document, card, own, seat)
        document.end_page(1, 1)
        progress(done, len(pages))
    return document.finish()


def _seats_of(tournament: Tournament, entrants: Sequence[Entrant]) -> dict[int, list[Occupant]]:
    found = defaultdict(list)
    seats = seats_in(tournament.series.all()).order_by("series")
    for seat in seats.filter(entrant=entrants[0]) if len(entrants) == 1 else seats:
        found[seat.entrant_id or 0].append(seat)
    return found


def _cells(card: Box, rows: int, row: int) -> list[Box]:
    """Rows are numbered like the series; the headings stand in row 0."""
    top = card.y + GRID_TOP
    height = min(TALLEST_ROW, (card.height - GRID_TOP - HEADING_HEIGHT) / rows)
    y = top + HEADING_HEIGHT + (row - 1) * height
    if row == 0:
        y, height = top, HEADING_HEIGHT
    widths = [card.width * share for share in COLUMN_SHARES]
    lefts = accumulate(widths, initial=card.x)
    return [Box(x, y, width, height) for x, width in zip(lefts, widths, strict=False)]


def _draw_form(document: Document, tournament: Tournament, card: Box, rows: int) -> None:
    document.logo(Box(card.x + card.width - LOGO_WIDTH, card.y, LOGO_WIDTH, 32), "right")
    head = card._replace(width=card.width - (LOGO_WIDTH + 4 if document.letterhead.logo else 0))
    document.write(tournament.name, head._replace(height=20), 11, bold=True)
    subtitle = f"{_('Start card')} · {date_format(tournament.date)}"
    document.write(subtitle, head._replace(y=card.y + 20, height=13), 9)
    document.write_short(document.letterhead.line, card._replace(y=card.y + 33, height=18), 7.5)
    document.write(_("Start no."), Box(card.x, card.y + 56, 100, 13), 9)
    headings = [_("Series"), _("Table"), _("Seat"), _("Points"), _("won"), _("lost"), _("Total")]
    top = card.y + GRID_TOP
    for heading, cell in zip(headings, _cells(card, rows, 0), strict=True):
        document.write_upright(heading, cell, 8)
    for row in range(1, rows + 1):
        first = _cells(card, rows, row)[0]
        document.rule(Box(card.x, first.y, card.width, 0), heavy=row == 1)
        document.write_figure(str(row), first, 11, "centre")
    bottom = first.y + first.height
    for index, x in enumerate([*(cell.x for cell in _cells(card, rows, 0)), card.x + card.width]):
        document.rule(Box(x, top, 0, bottom - top), heavy=index in (0, 3, len(headings)))
    for y in (top, bottom):
        document.rule(Box(card.x, y, card.width, 0), heavy=True)


def _write_entrant(document: Document, card: Box, entrant: Entrant, address: str) -> None:
    x, y, width, _height = card
    if address:
        code = Box(x + width - QR_SIZE, y + 56, QR_SIZE, QR_SIZE)
        document.qr_code(address + own_path(entrant), code)
        caption = Box(code.x - 6, code.y + QR_SIZE + 7, QR_SIZE + 12, 20)
        document.write(_("Your table and rank on your phone"), caption, 7, "centre")
        width -= QR_SIZE + 12
    document.write_figure(
        str(entrant.start_number), Box(x, y + 68, width, 38), 32, "left", bold=True
    )
    document.write(entrant.shown_name, Box(x, y + 104, width, 34), 14, bold=True)
    number = entrant.person.pass_number
    details = [
        str(entrant.division or ""),
        entrant.club_name,
        number and _("Pass no. %(number)s") % {"number": number},
    ]
    document.write_short(" · ".join(filter(None, details)), Box(x, y + 138, width, 22), 9)


def _write_seat(document: Document, card: Box, rows: int, seat: Occupant) -> None:
    table = seat.score_list.table
    cells = _cells(card, rows, seat.series.number if seat.series else 0)
    document.write_figure(str(table.number), cells[1], 15, "centre", bold=True)
    document.write_figure(str(seat.seat), cells[2], 15, "centre")
