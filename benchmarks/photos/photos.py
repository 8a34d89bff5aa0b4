"""A list, a form, a writer and a camera, all drawn from one seed."""

from random import Random
from typing import NamedTuple

import numpy as np

from benchmarks.photos import camera
from benchmarks.photos.forms import FIRST_SEAT, Blank, bought_form
from benchmarks.photos.handwriting import Stock, Writer
from benchmarks.photos.lists import SLIPS, PaperList, paper_list
from benchmarks.photos.own_form import own_form
from skatcore.skat.hand import Hand


class Photo(NamedTuple):
    jpeg: bytes
    paper: PaperList
    form: str
    longer_side: int


def photo(seed: int, hands: list[Hand], stocks: list[Stock]) -> Photo:
    lot, random = Random(seed), np.random.default_rng(seed)
    seats = lot.choice([3, 4, 4])
    games = seats * lot.choice([8, 10, 12, 12])
    slip = lot.choice(SLIPS) if lot.random() < 0.4 else ""
    # Where only the value is written, nothing on the paper could show that it is wrong.
    bare = slip != "value" and lot.random() < 0.15
    paper = paper_list(lot, hands, seats, games, slip, bare=bare)
    if is_own := lot.random() < 0.4:
        blank = own_form(seats, games)
    else:
        blank = bought_form(random, lot.choice([seats, 4]), lot.choice([games, 48, 48]), seats)
    sheet = filled_in(blank, paper, Writer(lot.choice(stocks), random))
    scene = np.ascontiguousarray(np.rot90(camera.on_a_table(sheet, random), lot.randrange(4)))
    longer_side = lot.choice([1200, 1600, 1800, 1800])
    jpeg = camera.exposed(scene, random, longer_side)
    return Photo(jpeg, paper, "own" if is_own else "bought", longer_side)


def filled_in(blank: Blank, paper: PaperList, writer: Writer) -> np.ndarray:
    ink, last = np.zeros_like(blank.paper), len(blank.xs) - 2
    for row, line in enumerate(paper.lines):
        for cell, text in line.items():
            if text:
                writer.write(ink, text, blank.box(row, last if cell < 0 else cell + 1))
    spreads = writer.random.uniform() < 0.5  # over all three of a player's columns
    for seat, figures in enumerate(paper.footer):
        column = FIRST_SEAT + 3 * seat
        for row, figure in enumerate(figures):
            x, y, width, height = blank.box(blank.rows + row, column)
            width = blank.xs[column + 3] - x if spreads and row else width
            writer.write(ink, str(figure), (x, y, width, height))
    if len(paper.lines) < blank.rows and writer.random.uniform() < 0.7:
        _strike_the_rest(ink, blank, len(paper.lines), writer)
    return camera.written_on(blank.paper, ink)


def _strike_the_rest(ink: np.ndarray, blank: Blank, row: int, writer: Writer) -> None:
    left, right = blank.xs[1], blank.xs[-1]
    top, bottom = blank.ys[row : row + 2].mean(), blank.ys[blank.rows] - 10
    writer.strike(ink, (left, top), (right, top))
    for start, end in np.linspace(left, right, writer.random.choice([2, 4, 8])).reshape(-1, 2):
        writer.strike(ink, (start, top), (end, bottom))
        writer.strike(ink, (end, top), (start, bottom))
