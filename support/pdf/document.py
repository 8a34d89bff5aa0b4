"""A canvas that is measured from the top left and writes into boxes."""

import zlib
from collections.abc import Callable, Hashable
from functools import cache
from io import BytesIO
from itertools import groupby
from threading import Lock
from typing import Literal

import segno
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from reportlab import rl_config
from reportlab.lib.pagesizes import A4, landscape
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFName, PDFStream
from reportlab.pdfgen.canvas import Canvas

from support.letterhead import NO_LETTERHEAD, Letterhead
from support.pdf.text import (
    LEADING,
    Box,
    fit,
    font,
    has_serifs_for,
    printable,
    shortened,
    text_width,
)

MARGIN = 28.0
MASTHEAD, LOGO_WIDTH = 62, 110
PADDING = 1.5
HAIRLINE, HEAVY, FAINT_GREY = 0.35, 1.2, 0.55
Align = Literal["left", "centre", "right"]
SPARE_ROOM_ON_THE_LEFT = {"left": 0, "centre": 0.5, "right": 1}
HALF_A_CAPITAL = 0.36  # of the font's size

rl_config.useA85 = 0  # binary streams are smaller, and much quicker to write
# ReportLab cuts each document's font subset through one shared file position.
_saving = Lock()


class Document:
    def __init__(
        self, title: str, *, wide: bool = False, letterhead: Letterhead = NO_LETTERHEAD
    ) -> None:
        self.letterhead = letterhead
        self._logo = ImageReader(BytesIO(letterhead.logo)) if letterhead.logo else None
        self.width, self.height = size = landscape(A4) if wide else A4
        self._file = BytesIO()
        self._forms: dict[Hashable, str] = {}
        # A championship's lists hold half a million figures, but few different ones.
        self._figure = cache(self._typeset)
        self.canvas = Canvas(self._file, size, lang=get_language())
        self.canvas.setTitle(title)
        self.canvas.setAuthor("")
        self.canvas.setCreator("Skatwerk")

    def turn(self, *, wide: bool) -> None:
        """The pages from the one that has just begun."""
        self.width, self.height = size = landscape(A4) if wide else A4
        self.canvas.setPageSize(size)

    def write(
        self, text: str, box: Box, size: float, align: Align = "left", *, bold: bool = False
    ) -> None:
        """Wrapped and shrunk until all of it fits, in the middle of the box's height."""
        if text:
            self._write(text, box, self.height - box.y - box.height / 2, size, align, bold)

    def write_short(self, text: str, box: Box, size: float, align: Align = "left") -> None:
        """Never shrunk: it takes the lines that the box holds, and is cut off after them."""
        most = max(1, int(box.height / (size * LEADING)))
        lines = shortened(printable(text), box.width - 2 * PADDING, size, False, lines=most)
        self.canvas.setFont(font(False).fontName, size)
        self._set(lines, box, self.height - box.y - box.height / 2, size, align)

    def inscribe(self, text: str, box: Box, size: float) -> None:
        """Like `write`, but centred and with serifs, unless that font lacks one of the letters."""
        if text := printable(text):
            middle = self.height - box.y - box.height / 2
            self._write(text, box, middle, size, "centre", False, has_serifs_for(text))

    def write_figure(
        self, text: str, box: Box, size: float, align: Align, *, bold: bool = False
    ) -> None:
        """Shrunk to fit, since a number must never wrap."""
        if text:
            room = box.width - 2 * PADDING
            code, width, size = self._figure(text, room, min(size, box.height / LEADING), bold)
            x = box.x + PADDING + (room - width) * SPARE_ROOM_ON_THE_LEFT[align]
            y = self.height - box.y - box.height / 2 - HALF_A_CAPITAL * size
            self.canvas.addLiteral(f"q 1 0 0 1 {x:.2f} {y:.2f} cm {code} Q")

    def _typeset(self, text: str, room: float, size: float, bold: bool) -> tuple[str, float, float]:
        """PDF code at the origin, its width and its size."""
        text = printable(text, bold)
        size = min(size, room / text_width(text, 1, bold) - 0.01)
        line = self.canvas.beginText()
        line.setFont(font(bold).fontName, size)
        line.textOut(text)
        return line.getCode(), text_width(text, size, bold), size

    def write_upright(self, text: str, box: Box, size: float) -> None:
        """From the bottom of the box upwards."""
        self.canvas.saveState()
        self.canvas.translate(box.x + box.width / 2, self.height - box.y - box.height)
        self.canvas.rotate(90)
        self._write(text, Box(1, 0, box.height - 1, box.width), 0, size, "left", False)
        self.canvas.restoreState()

    def _write(
        self,
        text: str,
        box: Box,
        middle: float,
        size: float,
        align: Align,
        bold: bool,
        serif: bool = False,
    ) -> None:
        room = box.width - 2 * PADDING
        lines, size = fit(printable(text, bold), room, box.height, size, bold, serif)
        self.canvas.setFont(font(bold, serif).fontName, size)
        self._set(lines, box, middle, size, align)

    def _set(self, lines: list[str], box: Box, middle: float, size: float, align: Align) -> None:
        baseline = middle + (len(lines) - 1) * size * LEADING / 2 - HALF_A_CAPITAL * size
        for line in lines:
            if align == "left":
                self.canvas.drawString(box.x + PADDING, baseline, line)
            elif align == "right":
                self.canvas.drawRightString(box.x + box.width - PADDING, baseline, line)
            else:
                self.canvas.drawCentredString(box.x + box.width / 2, baseline, line)
            baseline -= size * LEADING

    def rule(self, box: Box, *, heavy: bool = False, faint: bool = False) -> None:
        """A line along a box that has no width or no height."""
        self.canvas.setLineWidth(HEAVY if heavy else HAIRLINE)
        top = self.height - box.y
        if faint:
            self.canvas.setStrokeGray(FAINT_GREY)
        self.canvas.line(box.x, top, box.x + box.width, top - box.height)
        if faint:
            self.canvas.setStrokeGray(0)

    def shade(self, box: Box, grey: float = 0.85) -> None:
        self.canvas.setFillGray(grey)
        bottom = self.height - box.y - box.height
        self.canvas.rect(box.x, bottom, box.width, box.height, stroke=0, fill=1)
        self.canvas.setFillGray(0)

    def qr_code(self, link: str, box: Box) -> None:
        """The caller leaves white space around the box."""
        # Any mask scans, and choosing the best of the eight takes most of the time.
        matrix = segno.make_qr(link, error="m", mask=2).matrix
        bars = []
        for y, row in enumerate(matrix):
            x = 0
            for dark, run in groupby(row):
                length = len(list(run))
                if dark:
                    bars.append(f"{x} {y} {length} 1 re")
                x += length
        module = box.width / len(matrix)
        self.canvas.saveState()
        self.canvas.transform(module, 0, 0, -module, box.x, self.height - box.y)
        self.canvas.addLiteral(" ".join([*bars, "f"]))
        self.canvas.restoreState()

    def stamp(self, key: Hashable, draw: Callable[[], None]) -> None:
        """What many pages share is drawn once per key, and stored once, as a form XObject."""
        if key not in self._forms:
            self._forms[key] = f"form{len(self._forms)}"
            self.canvas.beginForm(self._forms[key])
            draw()
            self.canvas.endForm()
        self.canvas.doForm(self._forms[key])

    def heading(self, title: str, subtitle: str, width: float, left: float = MARGIN) -> None:
        self.write(title, Box(left, MARGIN, width, 26), 15, bold=True)
        self.write(subtitle, Box(left, MARGIN + 26, width, 18), 11)

    def logo(self, box: Box, align: Align) -> None:
        """As large as fits. Call it within a stamp: ReportLab reads every pixel on each call."""
        if self._logo:
            anchor = {"left": "w", "centre": "c", "right": "e"}[align]
            place = box.x, self.height - box.y - box.height, box.width, box.height
            self.canvas.drawImage(self._logo, *place, preserveAspectRatio=True, anchor=anchor)

    def masthead(self, title: str, subtitle: str) -> None:
        """The top of a page for the wall, down to `MARGIN + MASTHEAD`."""
        width, height = self.width - 2 * MARGIN, MASTHEAD - 10
        if self._logo:
            pixels_wide, pixels_high = self._logo.getSize()
            taken = min(LOGO_WIDTH, height * pixels_wide / pixels_high)
            corner = Box(MARGIN + width - taken, MARGIN, taken, height)
            self.stamp(corner, lambda: self.logo(corner, "right"))
            width -= taken + 10
        self.write(title, Box(MARGIN, MARGIN, width, 26), 19, bold=True)
        self.write(subtitle, Box(MARGIN, MARGIN + 26, width, 16), 11.5)
        sender = self.letterhead.line
        if self.letterhead.organizer in (title, *subtitle.split(" · ")):  # said already
            sender = self.letterhead.venue
        self.write_short(sender, Box(MARGIN, MARGIN + 42, width, 13), 9)

    def end_page(self, number: int, pages: int) -> None:
        if pages > 1:
            text = _("Page %(number)s of %(pages)s") % {"number": number, "pages": pages}
            box = Box(MARGIN, self.height - MARGIN, self.width - 2 * MARGIN, 11)
            self.write(text, box, 8, "right")
        self.canvas.showPage()
        self._compress_last_page()

    def _compress_last_page(self) -> None:
        """ReportLab would keep every page as text until the end: 60 MB for a championship."""
        page = self.canvas._doc.Pages.pages[-1]  # type: ignore[attr-defined]
        deflated = PDFDictionary({"Filter": PDFName("FlateDecode")})
        page.Contents, page.stream = PDFStream(deflated, zlib.compress(page.stream.encode())), None

    def finish(self) -> bytes:
        with _saving:
            self.canvas.save()
        return self._file.getvalue()
