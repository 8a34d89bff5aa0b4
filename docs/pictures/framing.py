"""Which piece of a page becomes the picture."""

from io import BytesIO

import numpy as np
from PIL import Image
from playwright.sync_api import Locator

BORDER = 10
NEAREST_CUT, FARTHEST_CUT = 44, 130  # from what a strip shows, in the page's pixels
BLANK_ROWS = 8
# A dialog is found in the window, and all else on the whole page.
EDGES = """node => {
    const box = node.getBoundingClientRect(), style = getComputedStyle(node);
    const isFixed = style.position === "fixed", scrolled = isFixed ? 0 : scrollY;
    const blank = side => node.tagName === "MAIN" ? parseFloat(style[`padding${side}`]) : 0;
    const top = box.top + scrolled + blank("Top"), bottom = box.bottom + scrolled - blank("Bottom");
    return [box.left, top, box.right, bottom, isFixed];
}"""


def whole(part: Locator, height: int) -> Image.Image:
    left = right = 0
    while left == right:  # a live page has just replaced the part
        left, top, right, bottom, is_fixed = part.evaluate(EDGES)
    x, y = max(left - BORDER, 0), max(top - BORDER, 0)
    size = {"width": right + BORDER - x, "height": min(bottom + BORDER - y, height)}
    shot = part.page.screenshot(clip={"x": x, "y": y, **size}, full_page=not is_fixed)
    return Image.open(BytesIO(shot))


def strip_around(mark: Locator) -> Image.Image:
    """As wide as the window, and cut between lines of text."""
    mark.evaluate("node => node.scrollIntoView({block: 'center'})")
    box, window = mark.bounding_box(), Image.open(BytesIO(mark.page.screenshot()))
    scale = window.width / mark.page.viewport_size["width"]
    changes = np.abs(np.diff(np.asarray(window.convert("L"), dtype=int), axis=0)).sum(axis=1)
    busy = np.convolve(changes, np.ones(BLANK_ROWS), "same")

    def cut(edge: float, direction: int) -> int:
        rows = (edge + direction * np.arange(NEAREST_CUT, FARTHEST_CUT)) * scale
        return int(min(rows.astype(int).clip(0, len(busy) - 1), key=busy.__getitem__))

    strip = np.asarray(window)[cut(box["y"], -1) : cut(box["y"] + box["height"], 1)]
    return Image.fromarray(np.pad(strip, ((BORDER, BORDER), (0, 0), (0, 0)), "edge"))
