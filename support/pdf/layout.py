"""Where a report's columns and rows go, in the largest type that wastes no page."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from reportlab.lib.pagesizes import A4

from support.pdf.document import MARGIN, MASTHEAD
from support.pdf.text import printable, shortened, text_width, wrap
from support.report import Column, Report, Row, shown

LARGE, USUAL, SMALL, SMALLEST = 11, 9.5, 8.5, 8
HEADING_SCALE = 0.82
TOP = MARGIN + MASTHEAD
HEADING_HEIGHT, NOTE_HEIGHT = 22, 38
LEAST_ROWS_ON_A_PAGE = 34  # as many as fit in small type if each takes two lines
# These are in sizes of the type.
LINE, ROW, AIR_OF_A_WRAPPED_ROW = 1.08, 1.7, 0.22
MOST_ADDED_AIR = 0.6  # for each row of a table that leaves part of its only page empty
GAP, INDENT = 0.65, 0.5  # between columns; more where text follows a figure
SQUEEZED_TEXT = 10.5  # a column of text that would be wider wraps, when the page is full


class Aside(Column):
    """Text that is known by its beginning, such as a club. It is cut off after two lines."""


class Line(NamedTuple):
    number: int  # from 0, through the rows and then the totals
    height: float
    cells: dict[int, list[str]]  # the lines of each column


class Page(NamedTuple):
    widths: dict[int, float]  # by column
    lines: list[Line]


class Layout:
    def __init__(self, report: Report, wanted: list[float], size: float, *, wide: bool) -> None:
        self.report, self.size, self.wide = report, size, wide
        width, height = reversed(A4) if wide else A4
        self.room = width - 2 * MARGIN
        self.bottom = height - MARGIN - (NOTE_HEIGHT if report.note else 0)
        self.is_text = [report.is_text(index) for index in range(len(wanted))]
        self._wanted = [each * size + self.padding(index) for index, each in enumerate(wanted)]
        self._least = [
            min(each, SQUEEZED_TEXT * size) if is_text else each
            for each, is_text in zip(self._wanted, self.is_text, strict=True)
        ]

    @property
    def fits(self) -> bool:
        return sum(self._least) <= self.room

    @property
    def wraps_only_asides(self) -> bool:
        widths = zip(self.report.columns, self._least, self._wanted, strict=True)
        needed = (least if isinstance(each, Aside) else wanted for each, least, wanted in widths)
        return sum(needed) <= self.room

    def padding(self, index: int) -> float:
        follows_a_figure = index > 0 and self.is_text[index] and not self.is_text[index - 1]
        return (GAP + INDENT * follows_a_figure) * self.size

    def is_bold(self, number: int, index: int) -> bool:
        return number >= len(self.report.rows) or self.report.columns[index].bold

    def pages(self) -> list[Page]:
        """Columns that do not fit follow on a further page, beside the same rows."""
        bands = [self._spread(band) for band in self._bands()]
        widths = {index: min(b.get(index, self.room) for b in bands) for b in bands for index in b}
        parts = list(self._parts(widths))
        if len(parts) == 1:
            parts = [self._loosened(parts[0])]
        return [Page(band, lines) for lines in parts for band in bands]

    def _loosened(self, lines: list[Line]) -> list[Line]:
        spare = self.bottom - TOP - HEADING_HEIGHT - sum(line.height for line in lines)
        air = min(MOST_ADDED_AIR * self.size, max(0, spare) / (len(lines) or 1))
        return [line._replace(height=line.height + air) for line in lines]

    def _bands(self) -> list[list[int]]:
        """The columns that share a page. Each page repeats those that name a row, and its total."""
        columns = self.report.columns
        totals = [index for index, column in enumerate(columns) if column.bold][-1:]
        always = sorted({*range(self.report.key_columns), *totals})
        bands = [always.copy()]
        for index in (index for index in range(len(columns)) if index not in always):
            if bands[-1] != always and sum(self._least[i] for i in [*bands[-1], index]) > self.room:
                bands.append(always.copy())
            bands[-1].append(index)
        return [sorted(band) for band in bands]

    def _spread(self, band: list[int]) -> dict[int, float]:
        """Spare room goes to squeezed text first, asides last, then to all by their width."""
        widths = {index: self._least[index] for index in band}
        asides = [index for index in band if isinstance(self.report.columns[index], Aside)]
        for group in ([index for index in band if index not in asides], asides):
            spare = max(0, self.room - sum(widths.values()))
            if lacking := sum(self._wanted[index] - widths[index] for index in group):
                for index in group:
                    widths[index] += (self._wanted[index] - widths[index]) * min(1, spare / lacking)
        scale = self.room / sum(widths.values())
        return {index: width * scale for index, width in widths.items()}

    def _parts(self, widths: dict[int, float]) -> Iterator[list[Line]]:
        lines: list[Line] = []
        y: float = TOP + HEADING_HEIGHT
        for number, row in enumerate([*self.report.rows, *self.report.totals]):
            line = self._line(number, row, widths)
            if lines and y + line.height > self.bottom:
                yield lines
                lines, y = [], TOP + HEADING_HEIGHT
            lines.append(line)
            y += line.height
        yield lines

    def _line(self, number: int, row: Row, widths: dict[int, float]) -> Line:
        cells = {}
        for index, width in widths.items():
            text, bold = shown(row[index]), self.is_bold(number, index)
            cells[index] = [printable(text, bold) if isinstance(row[index], str) else text]
            if self.is_text[index] and width < self._wanted[index]:
                is_aside = isinstance(self.report.columns[index], Aside)
                room = cells[index][0], width - self.padding(index), self.size, bold
                cells[index] = shortened(*room, lines=2) if is_aside else wrap(*room)
        most = max(map(len, cells.values()))
        return Line(number, max(ROW, most * LINE + AIR_OF_A_WRAPPED_ROW) * self.size, cells)


def laid_out(report: Report) -> tuple[Layout, list[Page]]:
    """Upright for as long as the type stays legible, since that page holds more rows."""
    wanted = [_wanted_width(report, index) for index in range(len(report.columns))]
    usual_pages = ceil((len(report.rows) + len(report.totals)) / LEAST_ROWS_ON_A_PAGE)
    for size, most_pages in (LARGE, 1), (USUAL, usual_pages):
        layout = Layout(report, wanted, size, wide=False)
        may_do = layout.wraps_only_asides and len(report.rows) * ROW * size < most_pages * A4[1]
        if may_do and len(pages := layout.pages()) <= most_pages:
            return layout, pages
    for size, wide in (SMALL, False), (SMALLEST, False), (USUAL, True), (SMALL, True):
        if (layout := Layout(report, wanted, size, wide=wide)).fits:
            break
    return layout, layout.pages()


def _wanted_width(report: Report, index: int) -> float:
    """In type of one point."""
    column = report.columns[index]
    texts = {shown(row[index]) for row in report.rows} | {"0" * column.width}
    words = column.heading.replace("-", "- ").split()
    widths = [text_width(printable(text), 1, column.bold) for text in texts]
    widths += [text_width(printable(shown(row[index])), 1, True) for row in report.totals]
    widths += [text_width(word, HEADING_SCALE, True) for word in words]
    return max(widths) + 0.02
