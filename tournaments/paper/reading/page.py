"""From one page of a file to what its cells may say, and where they are."""

from dataclasses import dataclass

import cv2
import numpy as np
import zxingcpp

from skatcore.errors import UnreadableError
from skatcore.skat.scan import Evidence
from skatcore.skat.scan.evidence import EMPTY, MINUS, PLUS, balance_cell, likeliest
from tournaments.lists.identity import Identity, identity_in
from tournaments.paper.reading.cells import evidence_of
from tournaments.paper.reading.files import grey_page
from tournaments.paper.reading.grid import Grid, find_grid
from tournaments.paper.reading.ink import Pixels, at_working_size, ink_of
from tournaments.paper.reading.straightening import straightened

_LEAST_SHARPNESS = 0.4
_UNSURE, _MOST_UNSURE = 0.7, 0.6  # a cell's cost, and the share of such cells
_WHOLE_FOOTER = 4  # rows


@dataclass(frozen=True)
class Scan:
    """Places are in pixels of `picture`."""

    evidence: Evidence
    identity: Identity | None
    picture: bytes  # a JPEG of the page: upright, straightened, grey, without metadata
    size: tuple[int, int]
    xs: list[int]  # cell n of a line lies between xs[n] and xs[n + 1]
    ys: list[int]  # game n between ys[n - 1] and ys[n]; the footer's rows follow


def scan_page(data: bytes, index: int = 0) -> Scan:
    """An `UnreadableError` says why a page is of no use."""
    original = grey_page(data, index)
    grey = at_working_size(original)
    grid, has_table = find_grid(straightened(ink_of(grey)))
    if grid is None and _is_blurred(grey):
        raise _blurred()
    if grid is None and not has_table:
        raise UnreadableError("No Skat list was found in this picture.")
    if grid is None or not _is_whole(grid, grey.shape):
        raise UnreadableError(
            "Part of the list is missing, or it lacks the usual columns. "
            "Take the photo again with the whole page in it."
        )
    evidence = evidence_of(grid)
    _require_legible(evidence, grey)
    return _scan(grid, evidence, _identity(original), grey)


def _blurred() -> UnreadableError:
    return UnreadableError(
        "This picture is too blurred to read. Take it again, closer and in better light."
    )


def _is_blurred(grey: Pixels) -> bool:
    """Whether there are shapes, but no fine detail."""
    levels: list[Pixels] = [grey.astype(np.float32)]
    for _ in range(3):
        levels.append(cv2.pyrDown(levels[-1]))
    fine, coarse = (np.percentile(np.abs(cv2.Laplacian(levels[n], -1)), 95) for n in (1, 3))
    return bool(coarse > 4 and fine < _LEAST_SHARPNESS * coarse)


def _is_whole(grid: Grid, shape: tuple[int, ...]) -> bool:
    """Without room above the first row, or below a short footer, rows may be cut off."""
    top = grid.ys[0] - 1.5 * grid.pitch
    bottom = grid.footer[-1] + (0 if len(grid.footer) > _WHOLE_FOOTER else 2 * grid.pitch)
    source = grid.flat.source
    if top < 0 or bottom >= len(source) - 1:
        return False
    corners = source[np.ix_([round(top), round(bottom)], [round(grid.xs[n]) for n in (0, -2)])]
    return bool(((corners >= 0) & (corners < shape[::-1])).all())


def _require_legible(evidence: Evidence, grey: Pixels) -> None:
    wide = [PLUS, MINUS, *map(balance_cell, range(evidence.columns))]
    cells = (line[index] for line in evidence.lines for index in wide)
    costs = [min(cell.values()) for cell in cells if likeliest(cell) != EMPTY]
    unsure = sum(cost > _UNSURE for cost in costs) / len(costs) if len(costs) > 1 else 1
    if unsure > _MOST_UNSURE / 2 and _is_blurred(grey):
        raise _blurred()
    if len(costs) <= 1:
        raise UnreadableError("No game is written on this list.")
    if unsure > _MOST_UNSURE:
        raise UnreadableError("The figures cannot be read. Take a closer photo, or type the list.")


def _identity(grey: Pixels) -> Identity | None:
    codes = zxingcpp.read_barcodes(grey, zxingcpp.BarcodeFormats(zxingcpp.BarcodeFormat.QRCode))
    found = {identity for code in codes if (identity := identity_in(code.text))}
    return found.pop() if len(found) == 1 else None  # another list may lie beside this one


def _scan(grid: Grid, evidence: Evidence, identity: Identity | None, grey: Pixels) -> Scan:
    """The picture keeps the heading and the signatures, and little of the table around."""
    width = grid.xs[-1] - grid.xs[0]
    left, top = max(0, round(grid.xs[0] - 0.08 * width)), max(0, round(grid.ys[0] - 0.36 * width))
    right, bottom = round(grid.xs[-1] + 0.2 * width), round(grid.footer[-1] + 0.12 * width)
    source = grid.flat.source[top:bottom, left:right]
    page = cv2.remap(grey, source[..., 0], source[..., 1], cv2.INTER_CUBIC, borderValue=(255,))
    picture = cv2.imencode(".jpg", page, [cv2.IMWRITE_JPEG_QUALITY, 70])[1].tobytes()
    xs = [round(x) - left for x in grid.xs]
    ys = [round(y) - top for y in (*grid.ys, *grid.footer[1:])]
    return Scan(evidence, identity, picture, (page.shape[1], page.shape[0]), xs, ys)
