"""Gives each cell its likely texts, with a small network of our own."""

import re
from collections.abc import Mapping
from functools import cache
from itertools import pairwise
from math import exp, log
from pathlib import Path

import cv2
import numpy as np

from skatcore.skat.scan.evidence import (
    EMPTY,
    FIRST_LEVEL,
    MARK,
    MINUS,
    OTHER,
    PLUS,
    Cell,
    Evidence,
    balance_cell,
)
from tournaments.paper.reading.cutting import ALPHABET, NARROW, WIDE, cut_column
from tournaments.paper.reading.grid import Grid
from tournaments.paper.reading.ink import Pixels

NETWORK = Path(__file__).with_name("cells.onnx")
_UNLIKELY = 12.0  # the cost of any text that the network does not think of
_TEMPERATURE = 1.15  # it is surer of itself than it should be of a stranger's hand
_LISTED = 10.0  # texts that cost more count among those
# How many beginnings of a text are followed up. Three unclear digits have dozens of readings.
_KEPT, _KEPT_IF_BLANK, _LONGEST = 80, 8, 5
_BLANK = 0.98  # the chance from which a cell is taken for that
_CLEAR_OF_A_LINE = 5  # pixels
# What a lone stroke means. Under Hand or Schneider it is more often a tick than a dash.
_DASH, _DASH_AMONG_LEVELS = {EMPTY: 1.0}, {EMPTY: 0.1, MARK: 0.3}
_FIGURE = re.compile(r"-?[0-9]+")


def evidence_of(grid: Grid) -> Evidence:
    # A network of its own for each page, since one cannot serve two threads.
    network = cv2.dnn.readNetFromONNX(np.frombuffer(NETWORK.read_bytes(), np.uint8))

    def read(pictures: Pixels, dash: Mapping[str, float] = _DASH) -> list[Cell]:
        network.setInput(pictures[:, None])
        return _cells(network.forward()[:, :, 0].transpose(2, 0, 1), dash)

    balances = [balance_cell(column) for column in range(grid.columns)]
    columns = []
    for at, (left, right) in enumerate(pairwise(grid.xs)):
        width = WIDE if at in (PLUS, MINUS, *balances) else NARROW
        dash = _DASH_AMONG_LEVELS if FIRST_LEVEL <= at < PLUS else _DASH
        columns.append(read(cut_column(grid.flat.ink, left, right, grid.ys, width), dash))
    footer = [
        read(np.concatenate([_footer_cell(grid, row, at) for at in balances]))
        for row in range(len(grid.footer) - 1)
    ]
    return Evidence(list(zip(*columns, strict=True)), footer)


def _footer_cell(grid: Grid, row: int, balance: int) -> Pixels:
    """Below row A, a figure may stand anywhere under the player's three columns."""
    top, bottom = grid.footer[row : row + 2]
    left, right, end = grid.xs[balance], grid.xs[balance + 1], grid.xs[balance + 3]
    start, rim = round(left) + _CLEAR_OF_A_LINE, round((bottom - top) / 4)
    band = grid.flat.ink[
        round(top) + rim : round(bottom) - rim, start : round(end) - _CLEAR_OF_A_LINE
    ]
    strokes = band.max(axis=0) - band.min(axis=0)  # which a ruled line is not
    written = start + np.flatnonzero(strokes > max(0.2, strokes.max() / 2))
    if row and len(written) and written[-1] + _CLEAR_OF_A_LINE > right:
        shift = written[-1] + _CLEAR_OF_A_LINE - right
        left, right = min(left + shift, written[0] - _CLEAR_OF_A_LINE), right + shift
    return cut_column(grid.flat.ink, left, right, (top, bottom), WIDE)


def _cells(scores: Pixels, dash: Mapping[str, float]) -> list[Cell]:
    """From scores by step, cell and class."""
    chances = np.exp((scores - scores.max(axis=2, keepdims=True)).astype(float) / _TEMPERATURE)
    chances /= chances.sum(axis=2, keepdims=True)
    is_blank = chances[:, :, 0].prod(axis=0) > _BLANK
    cells: dict[int, Cell] = {}
    for group, kept in ((is_blank, _KEPT_IF_BLANK), (~is_blank, _KEPT)):
        if group.any():
            found = zip(np.flatnonzero(group), *_likely_texts(chances[:, group], kept), strict=True)
            cells |= {int(at): _cell(codes, likely, dash) for at, codes, likely in found}
    return [cells[at] for at in range(len(cells))]


def _cell(codes: Pixels, likelihoods: Pixels, dash: Mapping[str, float]) -> Cell:
    texts: dict[str, float] = {}
    likely = likelihoods > exp(-_LISTED)
    for code, chance in zip(codes[likely].tolist(), likelihoods[likely].tolist(), strict=True):
        if (seen := _text(code)) is not None:
            for text, share in (dash if seen == "-" else {seen: 1}).items():
                texts[text] = texts.get(text, 0) + chance * share
    costs = {text: round(abs(log(chance)), 1) for text, chance in texts.items()}
    return {text: cost for text, cost in costs.items() if cost < _LISTED} | {OTHER: _UNLIKELY}


def _likely_texts(chances: Pixels, kept: int) -> tuple[Pixels, Pixels]:
    """A prefix search under connectionist temporal classification, for all cells at once.

    A text is coded with its classes as hexadecimal digits. `open_` and `closed` say for each
    step how likely the text has been written by then, and that step is its last letter or a gap.
    """
    steps, count, classes = chances.shape
    letters, next_ = np.arange(1, classes), chances[:, :, 1:].transpose(1, 0, 2)
    cells, codes = np.arange(count)[:, None], np.zeros((count, 1), int)
    closed = np.concatenate([np.ones((1, count)), chances[:, :, 0].cumprod(axis=0)])[..., None]
    open_ = np.zeros_like(closed)
    all_codes, likelihoods = [codes], [closed[-1]]
    for _ in range(_LONGEST):
        differs = codes[..., None] % 16 != letters  # a double letter needs a gap
        after_gap, after_letter = (each[:-1].transpose(1, 2, 0) @ next_ for each in (closed, open_))
        begun = (after_gap + after_letter * differs).reshape(count, -1)
        best = np.argsort(-begun, axis=1)[:, :kept]
        letter, before = letters[best % len(letters)], (cells, best // len(letters))
        ready = closed[:, *before] + open_[:, *before] * (codes[before] % 16 != letter)
        codes, seen = codes[before] * 16 + letter, chances[:, cells, letter]
        open_, closed = np.zeros_like(ready), np.zeros_like(ready)
        for step in range(steps):
            open_[step + 1] = (open_[step] + ready[step]) * seen[step]
            closed[step + 1] = (closed[step] + open_[step]) * chances[step, :, :1]
        all_codes.append(codes)
        likelihoods.append(open_[-1] + closed[-1])
    return np.hstack(all_codes), np.hstack(likelihoods)


@cache
def _text(code: int) -> str | None:
    text = "".join(ALPHABET[int(digit, 16) - 1] for digit in f"{code:x}".lstrip("0"))
    if _FIGURE.fullmatch(text):
        return str(int(text))
    if not text.strip("-"):
        return text[:1]
    return MARK if not text.strip("-" + MARK) else None
