"""Undoes tilt, perspective and bends, so that the form's lines run level and plumb."""

from typing import NamedTuple

import cv2
import numpy as np
from numpy.polynomial.legendre import legvander2d

from tournaments.paper.reading.ink import Pixels

_STEP = 16  # slopes are measured, and the mapping is kept, in tiles of this size
_BORDER = 48
# Each pass has the degree of its fit, and the length from which a stroke counts as a line.
# While lines are steep they cannot be told from handwriting by length.
_PASSES = ((1, 1), (2, 7), (3, 11), (5, 15), (6, 15))


class Flat(NamedTuple):
    ink: Pixels
    source: Pixels  # for each pixel, its x and y in the picture

    def turned(self, quarters: int) -> "Flat":
        return Flat(np.rot90(self.ink, quarters), np.rot90(self.source, quarters))


def straightened(ink: Pixels) -> Flat:
    half = cv2.pyrDown(ink)
    lattice = _turned_lattice(ink.shape, _tilt(half))
    for degree, length in _PASSES:
        flat = _warped(half, _enlarged(lattice, _STEP // 2) / 2)
        down = _drift(flat, degree, length)
        across = _drift(np.ascontiguousarray(flat.T), degree, length).T
        lattice = _moved(lattice, across, down)
    source = _enlarged(lattice, _STEP)
    return Flat(_warped(ink, source), source)


def _tilt(ink: Pixels) -> float:
    """The angle, within 45° either way, that most edges share or stand square to."""
    smooth = cv2.GaussianBlur(ink, (0, 0), 1)
    gradient = cv2.Scharr(smooth, cv2.CV_32F, 1, 0) + 1j * cv2.Scharr(smooth, cv2.CV_32F, 0, 1)
    squared = gradient[::2, ::2] ** 2
    return float(np.angle((squared**2 / (np.abs(squared) + 1e-6)).sum())) / 4


def _turned_lattice(shape: tuple[int, ...], angle: float) -> Pixels:
    size = np.array(shape[::-1])
    turn = np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
    counts = (size @ np.abs(turn) + 2 * _BORDER) // _STEP
    steps = np.meshgrid(*((np.arange(count) - (count - 1) / 2) * _STEP for count in counts))
    lattice: Pixels = (np.stack(steps, axis=2) @ turn + size / 2).astype(np.float32)
    return lattice


def _enlarged(lattice: Pixels, factor: int) -> Pixels:
    return cv2.resize(lattice, None, fx=factor, fy=factor)


def _warped(ink: Pixels, source: Pixels) -> Pixels:
    return cv2.remap(ink, source[..., 0], source[..., 1], cv2.INTER_LINEAR)


def _drift(flat: Pixels, degree: int, length: int) -> Pixels:
    """By how many tiles the level lines have sunk at each tile, counted from the middle."""
    lines = cv2.morphologyEx(flat, cv2.MORPH_OPEN, np.ones((1, length), np.uint8))
    lines = cv2.GaussianBlur(lines, (0, 0), sigmaX=3, sigmaY=0.8)
    along, across = cv2.Scharr(lines, cv2.CV_32F, 1, 0), cv2.Scharr(lines, cv2.CV_32F, 0, 1)
    rows, columns = (side * 2 // _STEP for side in flat.shape)
    xx, xy, yy = (
        cv2.resize(product, (columns, rows), interpolation=cv2.INTER_AREA).ravel()
        for product in (along * along, along * across, across * across)
    )
    slopes = -xy / (yy + 1e-6)
    # A tile counts if it holds a line and little else, and no line counts for too much.
    clutter = (xx + slopes * xy) / (yy + 1e-6)
    trust = yy / (yy + yy.mean() + 1e-6) / (1 + (clutter / 0.01) ** 2)
    x, y = np.meshgrid(np.linspace(-1, 1, columns), np.linspace(-1, 1, rows))
    terms = legvander2d(x.ravel(), y.ravel(), [degree, degree]).astype(np.float32)
    weights = trust
    for tolerance in (0.06, 0.03, 0.02):
        weighted = terms.T * weights
        calm = np.eye(len(weighted)) * (1e-4 * weights.sum() + 1e-6)
        fitted = terms @ np.linalg.solve(weighted @ terms + calm, weighted @ slopes).astype("f")
        weights = trust / (1 + ((slopes - fitted) / tolerance) ** 2)
    field = fitted.reshape(rows, columns)
    sunk = field.cumsum(axis=1) - field / 2
    drift: Pixels = sunk - sunk[:, [columns // 2]]
    return drift


def _moved(lattice: Pixels, across: Pixels, down: Pixels) -> Pixels:
    per_row, per_column = np.gradient(lattice, axis=(0, 1))
    moved: Pixels = lattice + per_column * across[..., None] + per_row * down[..., None]
    return moved.astype(np.float32)
