"""A review in words and in pieces of its picture."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from django.utils.translation import gettext_lazy as _

from skatcore.skat.scan import Line, Slip, SlipKind
from skatcore.skat.scan.evidence import FIRST_SEAT, balance_cell
from tournaments.paper.photos.review import Question, Review

FOOTER_LABELS = {
    SlipKind.POINTS: _("Points"),
    SlipKind.GAME_BONUS: _("Won less lost, × 50"),
    SlipKind.LOSS_BONUS: _("For the others’ lost games"),
    SlipKind.TOTAL: _("Final result"),
}
_VALUE = _("Game %(number)s, %(name)s: the value is written as %(written)s. Right is %(right)s.")
_NO_VALUE = _("Game %(number)s, %(name)s: no game is worth %(written)s.")
_FOOTER = _("%(name)s, “%(row)s”: written is %(written)s. Right is %(right)s.")
_OF_A_GAME = {
    SlipKind.VALUE: _VALUE,
    SlipKind.ADDITION: _(
        "Game %(number)s, %(name)s: the running total is written as %(written)s. "
        "Right is %(right)s."
    ),
    SlipKind.DEALER: _("Game %(number)s is written for %(name)s, who was dealing."),
}


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    def __str__(self) -> str:
        return " ".join(map(str, self))

    @property
    def path(self) -> str:
        return f"M{self.x} {self.y}h{self.width}v{self.height}h-{self.width}z"


class Strip(NamedTuple):
    shown: Box
    marked: Box


def name_at(review: Review, seat: int | None) -> str:
    return review.sheet.occupants[seat - 1].shown_name if seat else ""


def slip_text(review: Review, slip: Slip) -> str:
    text = _OF_A_GAME.get(slip.kind, _FOOTER)
    if slip.kind is SlipKind.VALUE and slip.right is None:
        text = _NO_VALUE
    figures = {"number": slip.number, "written": slip.written, "right": slip.right}
    row = FOOTER_LABELS.get(slip.kind)
    return str(text) % {"name": name_at(review, slip.seat), "row": row, **figures}


def line_text(review: Review, line: Line) -> str:
    if line.hand:
        return review.sheet.game.summary(line.hand, lambda seat: name_at(review, seat))
    name = name_at(review, line.declarer)
    return f"{name}: {_('Ramsch')}" if line.is_ramsch else name


def rows_of(review: Review) -> Iterator[dict[str, Any]]:
    asked = {question.number for question in review.questions}
    balances = dict.fromkeys((line.declarer for line in review.reading.lines), 0)
    for line in review.reading.lines:
        balances[line.declarer] += line.value
        yield {
            "line": line,
            "text": line_text(review, line),
            "balance": balances[line.declarer],
            "is_marked": line.number in asked or line.number in review.reading.mistakes,
        }


def strips_of(review: Review, question: Question) -> list[Strip]:
    """A slip in a seat's last game and one in its footer can be taken for each other."""
    lines = review.reading.lines
    last_games = {line.declarer: line.number for line in lines}
    if question.seat:
        last = last_games.get(question.seat)
        return [_footer(review, question.seat), *(_line(review, last)[1:] if last else [])]
    number = question.number or len(lines)
    seat = review.line(number).declarer
    if seat and question.slips and last_games[seat] == number:
        return [*_line(review, number), _footer(review, seat)]
    return _line(review, number)


def _line(review: Review, number: int) -> list[Strip]:
    """In two halves, which shows it twice as large."""
    xs, ys = review.photo.layout["xs"], review.photo.layout["ys"]
    top, height = ys[number - 1], ys[number] - ys[number - 1]
    halves = (max(0, xs[0] - 2 * height), xs[FIRST_SEAT]), (xs[FIRST_SEAT], xs[-1])
    return [
        Strip(
            Box(left, top - height, right - left, 3 * height), Box(left, top, right - left, height)
        )
        for left, right in halves
    ]


def _footer(review: Review, seat: int) -> Strip:
    xs, ys = review.photo.layout["xs"], review.photo.layout["ys"]
    top, cell = ys[len(review.photo.evidence["lines"])], review.reading.columns[seat - 1]
    left, right, height = xs[balance_cell(cell)], xs[balance_cell(cell + 1)], ys[-1] - top
    shown = Box(xs[FIRST_SEAT], top - 4, xs[-1] - xs[FIRST_SEAT], height + 8)
    return Strip(shown, Box(left, top, right - left, height))
