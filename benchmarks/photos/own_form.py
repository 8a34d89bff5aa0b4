"""Skatwerk's own blank list, drawn by the code that prints it. Django must be set up."""

from functools import cache

import numpy as np
import pypdfium2

from benchmarks.photos.forms import SCALE, Blank
from support.pdf import Document
from tournaments.lists.exports.list_form import Form, FormRow, draw_form

_LABELS = (
    "A: Spielpunkte",
    "B: (gewonnen − verloren) × 50",
    "C: Verlorene der anderen",
    "Ergebnis",
)


@cache
def own_form(seats: int, games: int) -> Blank:
    rows = tuple(
        FormRow(
            number,
            tuple(seats == 3 or seat != (number - 1) % seats for seat in range(seats)),
            number % seats == 0,
        )
        for number in range(1, games + 1)
    )
    form, document = Form(seats, rows, False, False, _LABELS), Document("")
    document.heading("Skatabend", "Serie 1 · Tisch 1", 300)
    draw_form(document, form)
    document.end_page(1, 1)
    return blank_of(document.finish(), form)


def blank_of(pdf: bytes, form: Form) -> Blank:
    # Twice as fine at first, since PDFium widens a hairline to a whole pixel.
    page = pypdfium2.PdfDocument(pdf)[0].render(2 * SCALE, grayscale=True).to_pil()
    games = len(form.rows)
    ys = [form.cell(row, 0).y for row in range(games)] + [form.total_cell(n, 0).y for n in range(6)]
    paper = np.array(page.convert("L").reduce(2))
    return Blank(paper, np.array(form.edges) * SCALE, np.array(ys) * SCALE, games)
