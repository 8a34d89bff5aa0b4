"""The bundled fonts, and how to make any text fit a box."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont

from support.text import tidy

FONTS = Path(__file__).parent.parent / "fonts"
MISSING_LETTER = "\N{REPLACEMENT CHARACTER}"
ELLIPSIS = "\N{HORIZONTAL ELLIPSIS}"
LEADING = 1.15
SMALLEST_SIZE = 3
# Below this size, breaking a long word reads better than shrinking it further.
SMALLEST_UNBROKEN = 6.5


class Box(NamedTuple):
    """In points, with y counted from the top of the page, as one reads."""

    x: float
    y: float
    width: float
    height: float


def font(bold: bool, serif: bool = False) -> TTFont:
    """The serif has one weight."""
    return _loaded("DejaVuSerif" if serif else "DejaVuSans-Bold" if bold else "DejaVuSans")


@cache
def _loaded(name: str) -> TTFont:
    loaded = TTFont(name, FONTS / f"{name}.ttf")
    registerFont(loaded)
    return loaded


def printable(text: str, bold: bool = False) -> str:
    """A letter that the font lacks becomes a visible mark instead of a gap."""
    known = font(bold).face.charToGlyph
    return "".join(char if ord(char) in known else MISSING_LETTER for char in tidy(text))


def has_serifs_for(text: str) -> bool:
    return all(ord(char) in font(False, True).face.charToGlyph for char in text)


def text_width(text: str, size: float, bold: bool = False, serif: bool = False) -> float:
    return font(bold, serif).stringWidth(text, size)


def fit(
    text: str, width: float, height: float, size: float, bold: bool, serif: bool = False
) -> tuple[list[str], float]:
    """The lines, and the largest size up to `size`, at which all of the text fits."""
    if size * LEADING <= height and text_width(text, size, bold, serif) <= width:
        return [text], size
    longest_word = max((text_width(word, 1, bold, serif) for word in _words(text)), default=0)
    if longest_word * SMALLEST_UNBROKEN <= width < longest_word * size:
        size = width / longest_word - 0.01
    while True:
        lines = wrap(text, width, size, bold, serif)
        if len(lines) * size * LEADING <= height or size <= SMALLEST_SIZE:
            return lines, size
        size -= 0.25


def wrap(text: str, width: float, size: float, bold: bool, serif: bool = False) -> list[str]:
    """Breaks after spaces and hyphens, and inside a word only if it is longer than a line."""
    lines = [""]
    for word in _words(text):
        whole = text_width(word.rstrip(), size, bold, serif) <= width
        for piece in [word] if whole else word:
            if lines[-1] and text_width((lines[-1] + piece).rstrip(), size, bold, serif) > width:
                lines.append("")
            lines[-1] += piece
    return [line.strip() for line in lines]


def shortened(text: str, width: float, size: float, bold: bool, *, lines: int) -> list[str]:
    """Wrapped, and cut off with an ellipsis where it would need more lines."""
    wrapped = wrap(text, width, size, bold)
    if len(wrapped) <= lines:
        return wrapped
    rest = text
    for line in wrapped[: lines - 1]:
        rest = rest.removeprefix(line).lstrip()
    room, last = width - text_width(ELLIPSIS, size, bold), ""
    for letter in rest:
        if (room := room - text_width(letter, size, bold)) < 0:
            break
        last += letter
    return [*wrapped[: lines - 1], last.rstrip() + ELLIPSIS]


def _words(text: str) -> list[str]:
    return text.replace(" ", " \n").replace("-", "-\n").split("\n")
