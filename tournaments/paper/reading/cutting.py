"""Cuts a straightened page into cells, in the sizes that the network was fitted on."""

from collections.abc import Sequence

import cv2
import numpy as np

from tournaments.paper.reading.ink import Pixels

ALPHABET = "0123456789x-"  # x is any mark, and - any dash; the network's class 0 is a gap
# Each with a rim, since handwriting runs over the lines.
HEIGHT, NARROW, WIDE, RIM = 28, 32, 56, 4
_OVERSAMPLING = 2


def cut_column(page: Pixels, left: float, right: float, ys: Sequence[float], width: int) -> Pixels:
    """The cells between the lines `ys`, as an array of rows × HEIGHT × width."""
    edges = np.asarray(ys, np.float32)
    down = edges[:-1, None] + np.diff(edges)[:, None] * _samples(HEIGHT)
    across = np.float32(left) + np.float32(right - left) * _samples(width)
    map_x, map_y = np.meshgrid(across, down.ravel())
    fine = cv2.remap(page, map_x, map_y, cv2.INTER_LINEAR)
    size = (width, HEIGHT * len(down))
    return cv2.resize(fine, size, interpolation=cv2.INTER_AREA).reshape(-1, HEIGHT, width)


def _samples(size: int) -> Pixels:
    """Where to look, with 0 and 1 for the cell's two lines."""
    centres = (np.arange(size * _OVERSAMPLING, dtype=np.float32) + 0.5) / _OVERSAMPLING
    places: Pixels = (centres - RIM) / (size - 2 * RIM)
    return places
