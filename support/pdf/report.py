"""A report of any length and width on A4."""

from support.letterhead import NO_LETTERHEAD, Letterhead
from support.pdf.document import MARGIN, PADDING, Align, Document
from support.pdf.layout import (
    GAP,
    HEADING_HEIGHT,
    HEADING_SCALE,
    LINE,
    NOTE_HEIGHT,
    TOP,
    USUAL,
    Layout,
    Page,
    laid_out,
)
from support.pdf.text import LEADING, Box
from support.report import Report


def report_pdf(*reports: Report, letterhead: Letterhead = NO_LETTERHEAD) -> bytes:
    """Each report begins a page, and numbers its own pages."""
    document = Document(reports[0].title, letterhead=letterhead)
    for report in reports:
        layout, pages = laid_out(report)
        document.turn(wide=layout.wide)
        for number, page in enumerate(pages, start=1):
            document.masthead(report.title, report.subtitle)
            end = _draw_table(document, layout, page)
            document.write(report.note, Box(MARGIN, end, layout.room, NOTE_HEIGHT), USUAL)
            document.end_page(number, len(pages))
    return document.finish()


def _draw_table(document: Document, layout: Layout, page: Page) -> float:
    """Returns where it ends."""
    report, size, columns = layout.report, layout.size, _columns(layout, page)
    for index, (box, align) in columns.items():
        heading = report.columns[index].heading
        document.write(heading, box, size * HEADING_SCALE, align, bold=True)
    y: float = TOP + HEADING_HEIGHT
    document.rule(Box(MARGIN, y, layout.room, 0), heavy=True)
    for line in page.lines:
        for index, (box, align) in columns.items():
            texts, bold = line.cells[index], layout.is_bold(line.number, index)
            top = y + (line.height - ((len(texts) - 1) * LINE + LEADING) * size) / 2
            for at, text in enumerate(texts):
                cell = Box(box.x, top + at * LINE * size, box.width, LEADING * size)
                document.write_figure(text, cell, size, align, bold=bold)
        y += line.height
        is_heavy = line.number + 1 in (len(report.rows), *report.lines_after)
        document.rule(Box(MARGIN, y, layout.room, 0), heavy=is_heavy, faint=not is_heavy)
    return y


def _columns(layout: Layout, page: Page) -> dict[int, tuple[Box, Align]]:
    """The box of each heading, with the room that the layout measured between its paddings."""
    columns: dict[int, tuple[Box, Align]] = {}
    x, gap = MARGIN, GAP * layout.size / 2
    for index, width in page.widths.items():
        room = width - layout.padding(index)
        box = Box(x + width - gap - room - PADDING, TOP, room + 2 * PADDING + 0.1, HEADING_HEIGHT)
        columns[index] = box, "left" if layout.is_text[index] else "right"
        x += width
    return columns
