"""Invented paper lists, as evidence for the search and as photos."""

from random import Random

import numpy as np

from benchmarks.photos import camera, handwriting
from benchmarks.photos.forms import bought_form
from benchmarks.photos.lists import paper_list
from benchmarks.photos.photos import filled_in
from skatcore.skat.hand import read_hand
from skatcore.skat.scan import Evidence
from skatcore.skat.scan.evidence import OTHER, balance_cell

HANDS = [
    read_hand({"game": game, "declarer": 1, "matadors": matadors, "won": won, **levels})
    for game in ("diamonds", "hearts", "spades", "clubs", "grand")
    for matadors in (1, 2, -1, -3)
    for won, levels in (
        (True, {}),
        (True, {"schneider": True}),
        (True, {"hand": True}),
        (False, {}),
    )
] + [
    read_hand({"game": "null", "declarer": 1, "won": won, "ouvert": ouvert})
    for won in (True, False)
    for ouvert in (True, False)
]


def invented(seed, seats=4, games=24, slip="", bare=False):
    return paper_list(Random(seed), HANDS, seats, games, slip, bare=bare)


def plain(text):
    return {"" if text == "-" else text: 0.0, OTHER: 12.0}


def evidence_of(lines, footer=(), *, columns, rows=0):
    """Every cell is clear. `lines` hold texts by cell, and `footer` figures by seat."""
    width = balance_cell(columns) + 1
    cells = [[plain("")] * width for _ in range(max(rows, len(lines)))]
    for row, line in zip(cells, lines, strict=False):
        for cell, text in line.items():
            row[cell] = plain(text)
    spare = [plain("")] * (columns - len(footer))
    return Evidence(
        cells, [[*map(plain, map(str, row)), *spare] for row in zip(*footer, strict=True)]
    )


def games_of(reading):
    return [(line.declarer, line.value) for line in reading.lines]


def sheet_of(paper, blank=None, seed=0):
    random = np.random.default_rng(seed)
    blank = blank or bought_form(random, 4, 36, paper.seats)
    return filled_in(blank, paper, handwriting.Writer(handwriting.from_strokes(random, 8), random))


def photo_of(sheet, seed=0):
    random = np.random.default_rng(seed)
    return camera.exposed(camera.on_a_table(sheet, random), random, 1800)
