"""A bulletin as a picture as wide as a phone, made of strips from top to bottom."""

from collections.abc import Iterator
from io import BytesIO

from django.utils.translation import gettext
from PIL import Image, ImageOps

from support.sharing.bulletin import Bulletin, Line
from support.sharing.canvas import Canvas, Style, height_of, paragraph

WIDTH, MARGIN, GAP = 1080, 36, 26
LOGO, MEDAL = 170, 50
NAME_LEFT = MARGIN + 72 + GAP

# The colours of static/css/tokens.css and tables.css.
GREEN, GOLD, PAPER, STRIPE, SUNKEN = "#14573f", "#f5d173", "#fffefb", "#f6f3ec", "#ece8dd"
INK, MUTED, WARNING, WARNING_SOFT = "#1d2420", "#575e58", "#6f4a00", "#fdf0cf"
MEDALS = {1: "#e9c46a", 2: "#cfd3d6", 3: "#e0b08a"}

NAME, TOTAL, RANK = Style(36, INK), Style(38, INK, bold=True), Style(32, INK, bold=True)
FIGURE, SMALL, BAND = Style(30, MUTED), Style(26, MUTED), Style(30, GREEN, bold=True)
REMARK, RULE = Style(26, GREEN, bold=True), 5


def bulletin_picture(bulletin: Bulletin, number: int = 1) -> bytes:
    """A PNG. Pictures are numbered from 1, and all of a bulletin have the same columns."""
    pictures = bulletin.pictures()
    own = pictures[number - 1]
    columns = _Columns(bulletin, [line for each in pictures for line in each.lines])
    words = gettext("Picture %(number)s of %(count)s") % {"number": number, "count": len(pictures)}
    strips = [_head(bulletin), _state(bulletin), *_ranking(own, columns)]
    strips.append(_foot(own.note, words if len(pictures) > 1 else ""))

    image, y = Image.new("RGB", (WIDTH, sum(strip.image.height for strip in strips))), 0
    for strip in strips:
        image.paste(strip.image, (0, y))
        y += strip.image.height
    file = BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


class _Columns:
    """The figures get the room that they need, from the right; the names get the rest."""

    def __init__(self, bulletin: Bulletin, lines: list[Line]) -> None:
        totals = (TOTAL.width_of(line.total) for line in lines)
        right = WIDTH - MARGIN - max([SMALL.width_of(bulletin.total_heading), *totals]) - GAP
        self.right_edges: dict[int, int] = {}
        for index, figure in reversed([*enumerate(bulletin.figures)]):
            if figure.on_picture:
                self.right_edges[index] = right
                widths = (FIGURE.width_of(line.figures[index]) for line in lines)
                right -= max([SMALL.width_of(figure.heading), *widths]) + GAP
        self.name_width = right - NAME_LEFT


def _head(bulletin: Bulletin) -> Canvas:
    room = WIDTH - 2 * MARGIN - (LOGO + GAP if bulletin.letterhead.logo else 0)
    texts = [
        paragraph(bulletin.letterhead.organizer, Style(30, GOLD), room, 2),
        paragraph(bulletin.title, Style(52, PAPER, bold=True), room, 3),
        paragraph(bulletin.subtitle, Style(30, PAPER), room, 2),
        paragraph(bulletin.letterhead.venue, Style(30, PAPER), room, 2),
    ]
    height = max(height_of(texts), LOGO if bulletin.letterhead.logo else 0) + 2 * MARGIN
    strip = Canvas(WIDTH, height, GREEN)
    strip.write_centred(texts, MARGIN)
    if bulletin.letterhead.logo:
        # On white, for which logos are drawn.
        left, top = WIDTH - MARGIN - LOGO, (height - LOGO) // 2
        strip.draw.rounded_rectangle((left, top, left + LOGO, top + LOGO), 16, "white")
        stored = Image.open(BytesIO(bulletin.letterhead.logo)).convert("RGB")
        logo = ImageOps.contain(stored, (LOGO - 20, LOGO - 20))
        corner = (left + (LOGO - logo.width) // 2, top + (LOGO - logo.height) // 2)
        strip.image.paste(logo, corner)
    return strip


def _state(bulletin: Bulletin) -> Canvas:
    if bulletin.is_provisional:
        return _band(bulletin.state, BAND._replace(colour=WARNING), WARNING_SOFT)
    return _band(bulletin.state, BAND, PAPER)


def _band(text: str, style: Style, colour: str) -> Canvas:
    texts = [paragraph(text, style, WIDTH - 2 * MARGIN, 2)]
    strip = Canvas(WIDTH, height_of(texts) + 28, colour)
    strip.write_centred(texts, MARGIN)
    return strip


def _ranking(bulletin: Bulletin, columns: _Columns) -> Iterator[Canvas]:
    if bulletin.lines:
        yield _headings(bulletin, columns)
    for title, lines in bulletin.parts:
        if title:
            yield _band(title, BAND, SUNKEN)
        for index, line in enumerate(lines):
            yield _row(line, columns, STRIPE if index % 2 else PAPER, bulletin.is_main(line))


def _headings(bulletin: Bulletin, columns: _Columns) -> Canvas:
    strip, middle = Canvas(WIDTH, 52, SUNKEN), 26
    strip.write(bulletin.name_heading, SMALL, NAME_LEFT, middle)
    for index, right in columns.right_edges.items():
        strip.write(bulletin.figures[index].heading, SMALL, right, middle, "r")
    strip.write(bulletin.total_heading, SMALL, WIDTH - MARGIN, middle, "r")
    return strip


def _row(line: Line, columns: _Columns, colour: str, is_main: bool) -> Canvas:
    room = columns.name_width
    texts = [paragraph(line.name, NAME, room, 3), paragraph(line.club, SMALL, room)]
    texts.append(paragraph(line.remark, REMARK, room, 2))
    strip = Canvas(WIDTH, max(height_of(texts) + 8 + 2 * RULE * line.is_ruled, 62), colour)
    centre, middle, radius = MARGIN + 36, strip.image.height / 2, MEDAL / 2
    if line.rank in MEDALS and is_main:
        box = (centre - radius, middle - radius, centre + radius, middle + radius)
        strip.draw.ellipse(box, MEDALS[line.rank])
    strip.write(str(line.rank), RANK, centre, middle, "m")
    strip.write_centred(texts, NAME_LEFT)
    for index, right in columns.right_edges.items():
        strip.write(line.figures[index], FIGURE, right, middle, "r")
    strip.write(line.total, TOTAL, WIDTH - MARGIN, middle, "r")
    if line.is_ruled:
        strip.draw.rectangle((0, strip.image.height - RULE, WIDTH, strip.image.height), GREEN)
    return strip


def _foot(note: str, which: str) -> Canvas:
    strip, middle = Canvas(WIDTH, 72 if note or which else 20, GREEN), 36
    strip.write(note, Style(32, PAPER, bold=True), MARGIN, middle)
    strip.write(which, Style(30, PAPER), WIDTH - MARGIN, middle, "r")
    return strip
