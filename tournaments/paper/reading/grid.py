"""Finds the rows and columns of a Skat list on a straightened page, whichever way up it lies."""

from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np

from skatcore.skat.scan.evidence import FIRST_LEVEL, FIRST_SEAT, PLUS, WITH
from tournaments.paper.reading.ink import Pixels
from tournaments.paper.reading.straightening import Flat

FEWEST_ROWS, MOST_FOOTER_ROWS = 9, 5
_SMALLEST_CELL, _LONGER_THAN_A_FIGURE = 9, 45  # pixels
_FAINTEST_LINE = 0.02


class Grid(NamedTuple):
    flat: Flat  # upright
    xs: list[float]  # the lines from before the base value to after "passed"
    ys: list[float]  # those of the games' rows
    footer: list[float]  # and those below, from the last of `ys` on

    @property
    def columns(self) -> int:
        return (len(self.xs) - FIRST_SEAT - 1) // 3

    @property
    def pitch(self) -> float:
        return (self.ys[-1] - self.ys[0]) / (len(self.ys) - 1)


class Findings(NamedTuple):
    grid: Grid | None
    has_table: bool  # ruled rows and columns, of whatever kind


def find_grid(flat: Flat) -> Findings:
    has_table = False
    for quarters in (0, 1):
        turned = flat.turned(quarters)
        ink = np.ascontiguousarray(turned.ink)
        long = cv2.erode(cv2.blur(ink, (1, 3)), np.ones((1, _LONGER_THAN_A_FIGURE), np.uint8))
        rows = _evenly_spaced(_peaks(long.mean(axis=1), _FAINTEST_LINE / 3))
        if len(rows) <= FEWEST_ROWS:
            continue
        # The run may reach into the footer at either end, where the narrow columns stop.
        first, early, middle, late, last = np.linspace(rows[0], rows[-1], 5)
        for start, end in ((early, late), (first, middle), (middle, last)):
            xs = _lines(ink.T, start, end)
            has_table |= len(xs) > FIRST_SEAT
            if grid := _either_way_up(turned, xs):
                return Findings(grid, True)
    return Findings(None, has_table)


def _either_way_up(flat: Flat, xs: list[float]) -> Grid | None:
    mirrored = [flat.ink.shape[1] - 1 - x for x in reversed(xs)]
    for page, lines in ((flat, xs), (flat.turned(2), mirrored)):
        for columns in _skat_columns(lines):
            if grid := _with_rows(Flat(np.ascontiguousarray(page.ink), page.source), columns):
                return grid
    return None


def _lines(ink: Pixels, start: float, end: float) -> list[float]:
    """The level lines that run most of the way from `start` to `end`, as handwriting does not."""
    part = cv2.blur(np.ascontiguousarray(ink[:, round(start) : round(end)]), (2, 3))[:, ::2]
    # Where other lines cross there is ink at every height, which says nothing.
    crossing = np.percentile(part[::4], 70, axis=0)
    clear = part[:, crossing <= np.percentile(crossing, 60)]
    return _peaks(np.percentile(clear, 15, axis=1), _FAINTEST_LINE)


def _peaks(profile: Pixels, least: float) -> list[float]:
    """Each to a fraction of a pixel."""
    column = cv2.GaussianBlur(profile.astype(np.float32)[:, None], (0, 0), 0.8)
    window = np.ones((2 * _SMALLEST_CELL - 3, 1), np.uint8)
    heights = cv2.morphologyEx(column, cv2.MORPH_TOPHAT, window[:7]).ravel()
    is_highest = (column == cv2.dilate(column, window)).ravel()
    found = [
        at for at in np.flatnonzero(is_highest & (heights > least)) if 2 < at < len(column) - 3
    ]
    usual = np.median(heights[found]) if found else 0
    around = np.arange(-2, 3)
    return [
        float(np.average(at + around, weights=heights[at + around]))
        for at in found
        if heights[at] > usual / 5
    ]


def _evenly_spaced(lines: list[float]) -> list[float]:
    """The longest run. A stroke between two lines is passed over, and one lost line filled in."""
    longest: list[float] = []
    at = np.array(lines)
    for start in range(len(lines) - 2):
        run = lines[start : start + 2]
        pitch = run[1] - run[0]
        while True:
            for rows in (1, 2):
                nearest = lines[np.abs(at - run[-1] - rows * pitch).argmin()]
                if abs(nearest - run[-1] - rows * pitch) < 0.2 * pitch:
                    break
            else:
                break
            step = (nearest - run[-1]) / rows
            run += [run[-1] + step, nearest][-rows:]
            pitch += (step - pitch) / 3
        if sum(line in lines for line in run) > max(0.8 * len(run), len(longest)):
            longest = run
    return longest


def _skat_columns(lines: list[float]) -> Iterator[list[float]]:
    """Base value, eight narrow columns, two values, three for each player, and "passed"."""
    widths = np.diff(lines)
    for start in range(len(widths) - FIRST_SEAT):
        narrow = widths[start + WITH : start + PLUS]
        values = widths[start + PLUS : start + FIRST_SEAT]
        if narrow.max() > 2 * narrow.min() or values.min() < 1.25 * np.median(narrow):
            continue
        end = start + FIRST_SEAT
        while end + 3 < len(widths) and widths[end] > 1.3 * widths[end + 1 : end + 3].max():
            end += 3
        balances = widths[start + FIRST_SEAT : end : 3]
        # A wide last column would be the balance of a player who is cut off.
        if len(balances) >= 3 and widths[end] < 0.8 * balances.min() > 0.5 * balances.max():
            yield lines[start : end + 2]


def _with_rows(flat: Flat, xs: list[float]) -> Grid | None:
    """The games' rows are those that the narrow columns run through; the footer has labels."""
    lines = _lines(flat.ink, xs[0], xs[-1])
    narrow = [round(x) for x in xs[FIRST_LEVEL:PLUS]]
    # How much darker those lines are than the paper beside them, at each height.
    on = np.array([flat.ink[:, x - 1 : x + 2].max(axis=1) for x in narrow])
    beside = np.array([np.minimum(flat.ink[:, x - 5], flat.ink[:, x + 5]) for x in narrow])
    contrast = np.percentile(on - beside, 30, axis=0)

    def strength(top: float, bottom: float) -> float:
        return float(np.median(contrast[round(top) + 2 : round(bottom) - 1]))

    ys = _evenly_spaced(lines)
    if len(ys) <= FEWEST_ROWS:
        return None
    strengths = np.array(list(map(strength, ys, ys[1:])))
    ruled = np.flatnonzero(strengths > 0.3 * np.median(strengths))
    if len(ruled) < FEWEST_ROWS:
        return None
    first = next((row for row in ruled if row + 1 in ruled and row + 2 in ruled), ruled[0])
    end = next(row for row in range(first, len(ys)) if row not in ruled and row + 1 not in ruled)
    left = _before_the_base_value(flat.ink, xs, ys[first : end + 1])
    grid = Grid(flat, [left, *xs[1:]], ys[first : end + 1], [ys[end]])
    for line in _lines(flat.ink, xs[FIRST_SEAT], xs[-2]):
        is_next = 0.5 < (line - grid.footer[-1]) / grid.pitch < 2.6
        if is_next and len(grid.footer) <= MOST_FOOTER_ROWS:
            grid.footer.append(line)
    return grid


def _before_the_base_value(ink: Pixels, xs: list[float], ys: list[float]) -> float:
    """Figures one below the other can look like a line. A true one goes on into the heading."""
    above = max(0, ys[0] - 1.5 * (ys[1] - ys[0]))
    if ys[0] - above < _SMALLEST_CELL:
        return xs[0]
    heading, narrowest = _lines(ink.T, above, ys[0] - 3), min(np.diff(xs[WITH:PLUS]))
    true = [
        x
        for x in _lines(ink.T, ys[0], ys[-1])
        if xs[0] - 1.5 * narrowest < x < xs[1] - narrowest and any(abs(x - h) < 2 for h in heading)
    ]
    return true[-1] if true else xs[0]
