"""The match report on one page, to be signed by the captains."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from clubs.letterhead import letterhead_of
from support.pdf import MARGIN, MASTHEAD, Box, Document
from support.report import Value, shown
from tournaments.league.exports.tables import match_subtitle, points_writer, series_headings
from tournaments.league.selectors.match_report import MatchReport, TeamBlock

TOP, FOOT = MARGIN + MASTHEAD + 6, 84
SIZE, HIGHEST_LINE, WIDEST_FIGURE = 9.5, 19, 62


class Line(NamedTuple):
    label: str
    figures: Sequence[Value] = ()
    bold: bool = False
    is_heading: bool = False


def match_pdf(report: MatchReport) -> bytes:
    league = report.match.league
    letterhead = letterhead_of(league.club, report.match.place)
    document = Document(league.name, letterhead=letterhead)
    room = document.width - 2 * MARGIN
    document.masthead(league.name, match_subtitle(report))
    lines = [line for block in report.blocks for line in _lines(report, block)]
    height = min(HIGHEST_LINE, (document.height - MARGIN - TOP - FOOT) / len(lines))
    for number, line in enumerate(lines):
        _draw(document, line, Box(MARGIN, TOP + number * height, room, height))
    if report.stand_ins:
        note = _("Stand-ins score for no team: %(names)s")
        names = ", ".join(person.name for person in report.stand_ins)
        foot = document.height - MARGIN - FOOT
        document.write(note % {"names": names}, Box(MARGIN, foot, room, 22), 8)
    if report.match.tournament_id:
        _signatures(document, report, room)
    document.end_page(1, 1)
    return document.finish()


def _lines(report: MatchReport, block: TeamBlock) -> Iterator[Line]:
    write = points_writer(points for each in report.blocks for points in each.match_points)
    counts = [_("won"), _("lost")] if report.has_players else []
    blanks = [None] * len(counts)
    name = f"{block.place.rank}. {block.team}" if report.result.decided else block.team.name
    yield Line(name, [*series_headings(report), *counts, _("Total")], bold=True, is_heading=True)
    for line in block.players:
        yield Line(line.shown_name, [*line.totals, line.won, line.lost, line.total])
    totals = [_("absent") if total is None else total for total in block.totals]
    yield Line(_("Playing points"), [*totals, *blanks, block.total], bold=True)
    points = [*block.match_points, *blanks, block.place.match_points]
    yield Line(_("Match points"), [write(each) for each in points], bold=True)
    yield Line("")


def _draw(document: Document, line: Line, box: Box) -> None:
    if not line.figures:
        return
    if line.is_heading:
        document.shade(box, 0.9)
    width = min(WIDEST_FIGURE, 0.7 * box.width / len(line.figures))
    left = box.width - width * len(line.figures)
    document.write(line.label, Box(box.x + 2, box.y, left - 2, box.height), SIZE, bold=line.bold)
    size = 8 if line.is_heading else SIZE
    for index, figure in enumerate(line.figures):
        cell = Box(box.x + left + index * width, box.y, width - 2, box.height)
        document.write_figure(shown(figure), cell, size, "right", bold=line.bold)
    document.rule(Box(box.x, box.y + box.height, box.width, 0), faint=True)


def _signatures(document: Document, report: MatchReport, room: float) -> None:
    signers = [team.name for team in report.result.teams.values()] + [_("Match director")]
    width, y = room / len(signers), document.height - MARGIN - 24
    for index, name in enumerate(signers):
        document.rule(Box(MARGIN + index * width, y, width - 10, 0))
        document.write(name, Box(MARGIN + index * width, y + 2, width - 10, 20), 8)
