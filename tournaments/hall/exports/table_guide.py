"""One page to lay on each table: how its players keep the scores in this event."""

from collections.abc import Iterator
from typing import NamedTuple

from django.utils.translation import gettext as _

from skatcore.skat.listing import GAME_BONUS, LOSS_BONUS, seeger_fabian
from support.pdf import MARGIN, Box, Document
from support.pdf.document import MASTHEAD, PADDING
from support.pdf.text import LEADING, wrap
from tournaments.games import game_of
from tournaments.hall.exports.seating_pdf import event_document
from tournaments.hall.selectors.hall import posted_series
from tournaments.models import Scoring, Tournament
from tournaments.series.selectors.series import next_series_settings

SIZES = range(17, 9, -1)  # the largest at which all fits is taken
INDENT, STEP_GAP, HEADING_HEIGHT = 26, 0.5, 2.9  # the last two in lines


class Section(NamedTuple):
    heading: str
    steps: list[str]
    is_numbered: bool = True


def table_guide_pdf(tournament: Tournament) -> bytes:
    document, sections = event_document(tournament), list(sections_of(tournament))
    document.masthead(_("How we keep the scores"), tournament.name)
    width, y = document.width - 2 * MARGIN, MARGIN + MASTHEAD
    room = document.height - MARGIN - y
    size = next((s for s in SIZES if _height(sections, width, s) <= room), SIZES[-1])
    for section in sections:
        y = _write(document, section, Box(MARGIN, y, width, 0), size)
    document.end_page(1, 1)
    return document.finish()


def sections_of(tournament: Tournament) -> Iterator[Section]:
    has_partners = game_of(tournament).has_partners
    if not tournament.is_on_paper:
        yield _on_a_phone(has_partners)
    if tournament.keeping != Tournament.Keeping.PHONES:
        yield _on_paper([] if has_partners else _adding_up(tournament))
    yield _mishaps(tournament)


def _on_a_phone(has_partners: bool) -> Section:
    opening = _(
        "One of you scans the QR code at the top right of the list with a phone’s camera. "
        "You need no app. If the desk names a Wi-Fi, join it first."
    )
    if has_partners:
        entering = _("After each deal, tap the team and its points.")
    else:
        entering = _(
            "After each game, tap the declarer, the game, with or without how many, "
            "and last “Won” or “Lost”. If all pass, tap “Passed”."
        )
    signing = _("At the end, check the list together and tap “Sign off the list”.")
    return Section(_("On a phone"), [opening, entering, signing])


def _on_paper(adding_up: list[str]) -> Section:
    steps = [
        _("Sit in the order of the list. If it has no names, write them in with start numbers."),
        _("Write each game on a line of its own, clearly and inside the boxes."),
        *adding_up,
        _("Check the list together, and take it to the desk."),
    ]
    return Section(_("On paper"), steps)


def _adding_up(tournament: Tournament) -> list[str]:
    series = posted_series(tournament)
    scoring = series.scoring if series else next_series_settings(tournament)["scoring"]
    if scoring != Scoring.SEEGER_FABIAN:
        return [_("At the end, each player’s result is the sum of their points.")]
    figures = {"game": GAME_BONUS, "four": LOSS_BONUS[4], "three": LOSS_BONUS[3]}
    rule = _(
        "At the end, add %(game)s to your points for each game that you won, and take off "
        "%(game)s for each that you lost. Add %(four)s for each game that another player lost; "
        "at a table of three, %(three)s."
    )
    example = _(
        "At a table of four, say you have 412 points, 9 games won and 1 lost, and the others "
        "lost 7: 412 + (9 − 1) × %(game)s + 7 × %(four)s = %(total)s."
    )
    total = seeger_fabian(412, won=9, lost=1, bonus=7 * LOSS_BONUS[4]).total
    return [rule % figures, example % (figures | {"total": total})]


def _mishaps(tournament: Tournament) -> Section:
    steps = []
    if not tournament.is_on_paper:
        steps += [
            _("Tapped the wrong thing? Tap that line of the list, then “Correct”."),
            _("No connection? Play on, and leave the page open. The phone sends the games later."),
        ]
    if tournament.keeping != Tournament.Keeping.PHONES:
        steps.append(_("Wrote a wrong figure? Cross it out, and write the right one beside it."))
    steps.append(_("Someone has to leave, or you cannot agree? Tell the desk before you play on."))
    return Section(_("If something goes wrong"), steps, is_numbered=False)


def _lines(step: str, width: float, size: float) -> int:
    return len(wrap(step, width - INDENT - 2 * PADDING, size, False))


def _height(sections: list[Section], width: float, size: float) -> float:
    steps = sum(_lines(step, width, size) + STEP_GAP for each in sections for step in each.steps)
    return (steps + HEADING_HEIGHT * len(sections)) * size * LEADING


def _write(document: Document, section: Section, start: Box, size: float) -> float:
    """Returns where the next section starts."""
    line = size * LEADING
    heading = Box(start.x, start.y + 0.8 * line, start.width, 1.5 * line)
    document.write(section.heading, heading, size + 2, bold=True)
    document.rule(Box(start.x, heading.y + heading.height, start.width, 0), heavy=True)
    y = start.y + HEADING_HEIGHT * line
    for number, step in enumerate(section.steps, start=1):
        mark = f"{number}." if section.is_numbered else "•"
        document.write_figure(mark, Box(start.x, y, INDENT, line), size, "left", bold=True)
        height = _lines(step, start.width, size) * line
        document.write(step, Box(start.x + INDENT, y, start.width - INDENT, height + 0.1), size)
        y += height + STEP_GAP * line
    return y
