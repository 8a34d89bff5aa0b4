"""Text on a picture, in the font of the prints. Measures are pixels."""

from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from support.pdf.text import FONTS, printable, shortened, text_width

LEADING = 1.2


class Style(NamedTuple):
    size: int
    colour: str
    bold: bool = False

    def width_of(self, text: str) -> int:
        return round(text_width(printable(text, self.bold), self.size, self.bold))


class Paragraph(NamedTuple):
    lines: list[str]
    style: Style

    @property
    def height(self) -> int:
        return round(len(self.lines) * self.style.size * LEADING)


def paragraph(text: str, style: Style, width: int, most_lines: int = 1) -> Paragraph:
    """Long text wraps and is then shortened. It never shrinks."""
    room = printable(text, style.bold), width, style.size, style.bold
    return Paragraph(shortened(*room, lines=most_lines) if text else [], style)


class Canvas:
    """A strip of a picture."""

    def __init__(self, width: int, height: int, colour: str) -> None:
        self.image = Image.new("RGB", (width, height), colour)
        self.draw = ImageDraw.Draw(self.image)

    def write(self, text: str, style: Style, x: float, middle: float, align: str = "l") -> None:
        """`align` is l, m or r."""
        file = FONTS / ("DejaVuSans-Bold.ttf" if style.bold else "DejaVuSans.ttf")
        # Not every platform's Pillow has the other engine.
        font = ImageFont.truetype(file, style.size, layout_engine=ImageFont.Layout.BASIC)
        self.draw.text((x, middle), text, style.colour, font, anchor=f"{align}m")

    def write_centred(self, paragraphs: list[Paragraph], x: int) -> None:
        """One below the other, halfway between the top and the bottom."""
        y = (self.image.height - height_of(paragraphs)) / 2
        for lines, style in paragraphs:
            for line in lines:
                self.write(line, style, x, y + style.size * LEADING / 2)
                y += style.size * LEADING


def height_of(paragraphs: list[Paragraph]) -> int:
    return sum(each.height for each in paragraphs)
