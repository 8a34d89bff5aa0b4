"""Blank forms like those that clubs buy: the same columns, in widths drawn by lot."""

from dataclasses import dataclass
from itertools import pairwise

import cv2
import numpy as np

SCALE = 2  # pixels to the point
PAGE = (842 * SCALE, 595 * SCALE)
FIRST_SEAT = 12  # columns count from the game's number here
_HEADINGS = ["Nr.", "Grundwert", "mit", "ohne", "Hand", "Schneider", "angesagt", "Schwarz"]
_HEADINGS += ["angesagt", "offen", "gewonnen", "verloren"]
_FOOTER = ["Spielpunkte", "(gew. - verl.) x 50", "Verlorene der anderen", "Ergebnis", "Betrag"]


@dataclass
class Blank:
    paper: np.ndarray
    xs: np.ndarray
    ys: np.ndarray  # the lines of the games' rows, then the footer's
    rows: int

    @property
    def seats(self) -> int:
        return (len(self.xs) - FIRST_SEAT - 2) // 3

    def box(self, row: int, column: int):
        x, y = self.xs[column], self.ys[row]
        return x, y, self.xs[column + 1] - x, self.ys[row + 1] - y


def bought_form(random: np.random.Generator, seats: int, rows: int, players: int) -> Blank:
    uniform = random.uniform
    mark, count, value = uniform(10, 15), uniform(13, 20), uniform(24, 34)
    widths = [uniform(16, 24), uniform(17, 30), *[mark * uniform(1, 1.25)] * 2, *[mark] * 6]
    widths += [value, value, *[uniform(36, 55), count, count] * seats, uniform(13, 22)]
    margin = uniform(20, 40) * SCALE
    xs = margin + np.cumsum([0, *widths]) * (PAGE[1] - 2 * margin) / sum(widths)
    top, heading, foot = (uniform(*span) * SCALE for span in ((50, 80), (50, 75), (14, 20)))
    pitch = min(22 * SCALE, (PAGE[0] - margin - top - heading - 5 * foot) / rows)
    ys = top + heading + np.cumsum([0, *[pitch] * rows, *[foot] * 5])
    blank = Blank(np.full(PAGE, 255, np.uint8), xs, ys, rows)
    if players == seats == 4 and uniform() < 0.7:
        _shade_dealers(blank, int(uniform(175, 230)), int(random.choice([0, 0, 3])))
    _draw_lines(blank, random, top, players)
    _draw_words(blank, top)
    return blank


def _shade_dealers(blank: Blank, grey: int, inset: int) -> None:
    for row in range(blank.rows):
        for column in range(3):
            x, y, width, height = map(round, blank.box(row, FIRST_SEAT + row % 4 * 3 + column))
            blank.paper[y + inset : y + height - inset, x + inset : x + width - inset] = grey


def _draw_lines(blank: Blank, random: np.random.Generator, top: float, players: int) -> None:
    xs, ys = blank.xs.round().astype(int), blank.ys.round().astype(int)
    thin, grey = int(random.integers(1, 3)), int(random.uniform(0, 110))
    heavy = thin + int(random.integers(0, 3))

    def rule(x0, y0, x1, y1, width):
        before, after = width // 2, (width + 1) // 2
        blank.paper[y0 - before : y1 + after, x0 - before : x1 + after] = grey

    for row, y in enumerate(ys):
        rule(xs[0], y, xs[-1], y, thin if row % players else heavy)
    rule(xs[0], round(top), xs[-1], round(top), heavy)
    for column, x in enumerate(xs):
        among_seats = column >= FIRST_SEAT
        through = column in (0, len(xs) - 1) or (among_seats and column % 3 == 0)
        end = ys[-1] if through else ys[blank.rows + among_seats]
        rule(x, round(top), x, end, heavy if through else thin)


def _draw_words(blank: Blank, top: float) -> None:
    def put(picture, text, x, y, size=0.5):
        font = cv2.FONT_HERSHEY_SIMPLEX
        cv2.putText(picture, text, (round(x), round(y)), font, size, 0, 1, cv2.LINE_AA)

    paper, xs, ys = blank.paper, blank.xs, blank.ys
    put(paper, "Spielliste    Serie ___   Tisch ___   Datum _________", xs[0], top - 30, 1)
    for row in range(blank.rows):
        put(paper, str(row + 1), xs[0] + 5, ys[row + 1] - 6)
    for row, label in enumerate(_FOOTER, start=blank.rows + 1):
        put(paper, label, xs[0] + 6, ys[row] - 8, 0.6)
    headings = [*_HEADINGS, *["Platz", "gew.", "verl."] * blank.seats, "eingepasst"]
    for heading, (left, right) in zip(headings, pairwise(xs.round().astype(int)), strict=True):
        room = paper[round(top) + 3 : round(ys[0]) - 3, left + 2 : right - 2]
        lying = np.ascontiguousarray(np.rot90(room, -1))
        put(lying, heading, 3, len(lying) / 2 + 5, 0.45)
        room[:] = np.rot90(lying)
