"""The seating for the notice board, in letters that a crowd can read."""

from collections.abc import Sequence
from itertools import groupby
from typing import TypeVar

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from support.made_files.kinds import Progress
from support.pdf import MARGIN, MASTHEAD, Box, Document
from tournaments.events.letterhead import event_letterhead
from tournaments.hall.selectors.hall import seats_by_name, seats_by_table, surname_first
from tournaments.models import Occupant, Series, Tournament
from tournaments.models.series import divisions_at

Item = TypeVar("Item")

TOP = MARGIN + MASTHEAD + 2
NAMES_ON_A_PAGE, NAME_HEIGHT = 30, 23.3
TABLES_ON_A_PAGE, TABLE_GAP = 12, 12


def seating_by_name_pdf(series: Series, progress: Progress) -> bytes:
    document = event_document(series.tournament)
    pages = in_pages(list(seats_by_name(series)), NAMES_ON_A_PAGE)
    for number, seats in enumerate(pages, start=1):
        _write_heading(document, series, _("Seating by name"))
        _write_names(document, seats)
        document.end_page(number, len(pages))
        progress(number, len(pages))
    return document.finish()


def seating_by_table_pdf(series: Series, progress: Progress) -> bytes:
    document = event_document(series.tournament)
    tables = [list(seats) for _list, seats in groupby(seats_by_table(series), _list_id)]
    pages = in_pages(tables, TABLES_ON_A_PAGE)
    width = (document.width - 2 * MARGIN - TABLE_GAP) / 2
    step = (document.height - MARGIN - TOP) / (TABLES_ON_A_PAGE / 2)
    for number, page in enumerate(pages, start=1):
        _write_heading(document, series, _("Seating by table"))
        for index, seats in enumerate(page):
            row, column = divmod(index, 2)
            x = MARGIN + column * (width + TABLE_GAP)
            _write_table(document, seats, Box(x, TOP + row * step, width, step - TABLE_GAP))
        document.end_page(number, len(pages))
        progress(number, len(pages))
    return document.finish()


def event_document(tournament: Tournament) -> Document:
    return Document(tournament.name, letterhead=event_letterhead(tournament))


def in_pages(items: Sequence[Item], size: int) -> list[Sequence[Item]]:
    """Nothing to print still makes a page, since a PDF needs one."""
    return [items[start : start + size] for start in range(0, len(items) or 1, size)]


def _list_id(seat: Occupant) -> int:
    return seat.score_list_id


def _write_heading(document: Document, series: Series, title: str) -> None:
    tournament = series.tournament
    subtitle = f"{tournament} · {date_format(tournament.date)}"
    document.masthead(f"{title} · {series}", subtitle)


def _write_names(document: Document, seats: Sequence[Occupant]) -> None:
    """The table stands next to the name, so that the eye cannot slip a line on its way."""
    name, table, place = (MARGIN, 215), (MARGIN + 215, 50), (MARGIN + 265, 50)
    start_number, club = (MARGIN + 315, 62), (MARGIN + 387, document.width - 2 * MARGIN - 387)

    def cell(column: tuple[float, float], row: int) -> Box:
        return Box(column[0], TOP + row * NAME_HEIGHT, column[1], NAME_HEIGHT)

    whole = (MARGIN, document.width - 2 * MARGIN)
    document.write(_("Name"), cell(name, 0), 10, bold=True)
    for heading, column in (_("Table"), table), (_("Seat"), place), (_("Start no."), start_number):
        document.write(heading, cell(column, 0), 10, "right", bold=True)
    if any(seat.entrant and seat.entrant.club_name for seat in seats):
        document.write(_("Club"), cell(club, 0), 10, bold=True)
    for row, seat in enumerate(seats, start=1):
        document.rule(cell(whole, row)._replace(height=0), heavy=row == 1, faint=row > 1)
        document.write(surname_first(seat), cell(name, row), 14)
        number = str(seat.score_list.table.number)
        document.write_figure(number, cell(table, row), 16, "right", bold=True)
        document.write_figure(str(seat.seat), cell(place, row), 14, "right")
        if entrant := seat.entrant:
            document.write_figure(str(entrant.start_number), cell(start_number, row), 10, "right")
            document.write_short(entrant.club_name, cell(club, row), 9)


def _write_table(document: Document, seats: list[Occupant], box: Box) -> None:
    x, y, width, height = box
    line = height / (1 + max(4, len(seats)))
    title = " · ".join(filter(None, [str(seats[0].score_list.table), divisions_at(seats)]))
    document.write(title, Box(x, y, width, line), 15, bold=True)
    for row, seat in enumerate(seats, start=1):
        top = y + row * line
        document.rule(Box(x, top, width, 0), heavy=row == 1, faint=row > 1)
        document.write(str(seat.seat), Box(x, top, 20, line), 13, bold=True)
        document.write(seat.shown_name, Box(x + 20, top, width - 70, line), 13)
        if seat.entrant:
            number = _("No. %(number)s") % {"number": seat.entrant.start_number}
            document.write_figure(number, Box(x + width - 50, top, 50, line), 9, "right")
