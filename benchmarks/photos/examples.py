"""Cells to fit the network on. Their figures are drawn by lot, so that it learns no Skat."""

import cv2
import numpy as np

from benchmarks.photos import camera
from benchmarks.photos.forms import FIRST_SEAT, Blank, bought_form
from benchmarks.photos.handwriting import Stock, Writer
from tournaments.paper.reading.cutting import NARROW, WIDE, cut_column
from tournaments.paper.reading.ink import at_working_size, ink_of

STORED_AS = 170  # an ink of 1, in a byte
_SHARE_OF_EMPTY_CELLS_KEPT = 0.3


def page_of_examples(random: np.random.Generator, stocks: list[Stock]):
    """Yields cells with their texts."""
    rows = int(random.choice([28, 36, 48, 48, 48, 60]))
    blank = bought_form(random, int(random.choice([3, 4, 4])), rows, 4)
    ink, texts = np.zeros_like(blank.paper), {}
    struck = range(start := int(random.integers(rows)), min(rows, start + 5))
    for row in range(rows + 4):
        writer = Writer(stocks[random.integers(len(stocks))], random)
        for column in _columns(blank, row) if row not in struck else ():
            if text := _text(random, _is_wide(column, blank), column):
                writer.write(ink, text, blank.box(row, column))
                texts[row, column] = text
    _strike(ink, blank, struck, writer)
    if random.uniform() < 0.25:
        ink = cv2.dilate(ink, np.ones((2, 2), np.uint8))

    scene = camera.written_on(blank.paper, ink)
    jpeg = camera.exposed(scene, random, int(random.uniform(780, 1600)))
    page = ink_of(at_working_size(cv2.imdecode(np.frombuffer(jpeg, np.uint8), 0)))
    scale = len(page) / len(scene)
    for column in range(1, len(blank.xs) - 1):
        left, right = blank.xs[column : column + 2] * scale + random.normal(-0.3, 0.9, 2)
        ys = blank.ys * scale + random.normal(-0.3, 0.8) + random.normal(0, 0.5, len(blank.ys))
        cells = cut_column(page, left, right, ys, WIDE if _is_wide(column, blank) else NARROW)
        for row in range(rows + 4):
            text = texts.get((row, column), "")
            wanted = text or random.uniform() < _SHARE_OF_EMPTY_CELLS_KEPT
            if wanted and column in _columns(blank, row):
                yield (cells[row] * STORED_AS).astype(np.uint8), text


def _columns(blank: Blank, row: int) -> range:
    last = len(blank.xs) - 1
    return range(1, last) if row < blank.rows else range(FIRST_SEAT, last - 1, 3)


def _is_wide(column: int, blank: Blank) -> bool:
    return column in (10, 11) or column in range(FIRST_SEAT, len(blank.xs) - 2, 3)


def _text(random: np.random.Generator, wide: bool, column: int) -> str:
    if wide:
        kinds, shares = ["", "-", 1, 2, 3, 4], [0.15, 0.1, 0.05, 0.3, 0.33, 0.07]
    elif column == 1:
        kinds, shares = ["", "-", 1, 2], [0.05, 0.05, 0.2, 0.7]
    elif 4 <= column < 10:
        kinds, shares = ["", "-", "x", 1], [0.74, 0.03, 0.2, 0.03]
    else:
        kinds, shares = ["", "-", "x", 1, 2], [0.55, 0.04, 0.04, 0.3, 0.07]
    kind = kinds[random.choice(len(kinds), p=shares)]
    if isinstance(kind, str):
        return kind
    digits = "".join(map(str, random.integers(0, 10, kind)))
    if not wide and kind == 2 and column != 1:
        digits = "1" + digits[1]
    return "-" + digits if wide and column >= FIRST_SEAT and random.uniform() < 0.2 else digits


def _strike(ink: np.ndarray, blank: Blank, rows: range, writer: Writer) -> None:
    left, right = blank.xs[1], blank.xs[-1]
    top, bottom = blank.ys[rows.start], blank.ys[rows.stop]
    middle = (top + blank.ys[rows.start + 1]) / 2
    for _ in range(writer.random.integers(1, 3)):
        writer.strike(ink, (left, middle), (right, middle))
    for start in writer.random.uniform(left, right, 9):
        end = np.clip(start + writer.random.normal(0, 160), left, right)
        writer.strike(ink, (start, top + 6), (end, bottom - 6))
