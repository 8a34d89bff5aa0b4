"""A certificate's artwork. Nearly all of it is line, which costs little ink and prints in grey."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import cos, pi, radians, sin, tau

from reportlab.pdfgen.canvas import Canvas

from support.pdf.document import Document

GREEN, GOLD, WHITE = (0.04, 0.24, 0.16), (0.89, 0.76, 0.42), (1, 1, 1)
EDGE = 40  # 14 mm, which the bottom of a cheap inkjet's page needs
BAND, WAVE, STRANDS = 20, 38, 5
Point = tuple[float, float]


def border(document: Document) -> None:
    """A band of woven lines, as on a banknote, with a rosette in each corner."""
    near = EDGE + BAND / 2
    width, height = document.width - 2 * near, document.height - 2 * near
    corners = [(near, near), (near, near + height), (near + width, near + height)]
    corners.append((near + width, near))
    for side, corner in enumerate(corners):
        length = width if side % 2 else height
        with _at(document, corner, 90 * side - 90) as canvas:
            canvas.translate(BAND / 2, 0)
            _weave(canvas, length - BAND)
            canvas.translate(-BAND / 2, 0)
            canvas.rect(-BAND / 2, -BAND / 2, BAND, BAND)
            _rosette(canvas, BAND / 2 - 1.5)
    with _at(document, (0, document.height)) as canvas:
        for inset, weight in (EDGE, 1.4), (EDGE + BAND, 0.8), (EDGE + BAND + 4, 0.3):
            canvas.setLineWidth(weight)
            canvas.rect(inset, inset, document.width - 2 * inset, document.height - 2 * inset)


def wreath(document: Document, centre: Point, radius: float) -> None:
    """Two laurel branches that cross below and stay open above."""
    for mirror in (1, -1):
        with _at(document, centre) as canvas:
            canvas.scale(mirror, 1)
            canvas.setLineWidth(0.9)
            canvas.arc(-radius, -radius, radius, radius, -90, 142)
            canvas.bezier(0, -radius, -8, -radius, -16, -radius - 4, -23, -radius - 12)
            canvas.setLineWidth(0.45)
            for step, angle in enumerate(range(-80, 53, 12)):
                foot = radius * cos(radians(angle)), radius * sin(radians(angle))
                for spread in (-32, 42):
                    _leaf(canvas, foot, angle + 90 + spread, radius * (0.33 - 0.009 * step))
            _leaf(canvas, foot, angle + 95, radius * 0.3)


def fan_of_cards(document: Document, foot: Point) -> None:
    """Without suits, which differ between Skat, Jass and Watten."""
    for angle in (40, -40, 20, -20, 0):
        with _at(document, foot, angle) as canvas:
            canvas.setFillColorRGB(*WHITE)
            canvas.setLineWidth(0.8)
            canvas.roundRect(-20, 6, 40, 62, 4, fill=1)
            canvas.setLineWidth(0.3)
            canvas.roundRect(-16.5, 9.5, 33, 55, 2)
            canvas.setFillColorRGB(*GOLD)
            canvas.translate(0, 37)
            _rosette(canvas, 13)


def divider(document: Document, centre: Point, width: float) -> None:
    with _at(document, centre) as canvas:
        for side in (1, -1):
            canvas.line(side * 26, 0, side * width / 2, 0)
            _leaf(canvas, (side * 6, 0), 90 - 90 * side, 17)
        canvas.circle(0, 0, 2.4, fill=1)


@contextmanager
def _at(document: Document, origin: Point, angle: float = 0) -> Iterator[Canvas]:
    """The origin is measured from the top left. Around it, y points up."""
    canvas = document.canvas
    canvas.saveState()
    canvas.translate(origin[0], document.height - origin[1])
    canvas.rotate(angle)
    canvas.setStrokeColorRGB(*GREEN)
    canvas.setFillColorRGB(*GOLD)
    canvas.setLineWidth(0.4)
    yield canvas
    canvas.restoreState()


def _weave(canvas: Canvas, length: float) -> None:
    waves, height = round(length / WAVE), BAND / 2 - 2
    steps = 24 * waves
    for strand in range(STRANDS):
        path = canvas.beginPath()
        for step in range(steps + 1):
            y = height * cos(tau * (waves * step / steps + strand / STRANDS))
            (path.lineTo if step else path.moveTo)(length * step / steps, y)
        canvas.drawPath(path)


def _rosette(canvas: Canvas, radius: float) -> None:
    for petal in range(8):
        angle = petal * pi / 4
        foot = 0.15 * radius * cos(angle), 0.15 * radius * sin(angle)
        _leaf(canvas, foot, petal * 45, 0.85 * radius)


def _leaf(canvas: Canvas, foot: Point, angle: float, length: float) -> None:
    canvas.saveState()
    canvas.translate(*foot)
    canvas.rotate(angle)
    path, bulge = canvas.beginPath(), 0.21 * length
    path.moveTo(0, 0)
    path.curveTo(0.3 * length, bulge, 0.65 * length, bulge, length, 0)
    path.curveTo(0.65 * length, -bulge, 0.3 * length, -bulge, 0, 0)
    canvas.drawPath(path, fill=1)
    canvas.restoreState()
