"""A certificate for each of the best players, in black on white."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from django.contrib.humanize.templatetags.humanize import ordinal
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from skatcore.errors import IllegalError
from support.pdf import Box, Document
from support.report import shown
from tournaments.models import SideRanking, Tournament
from tournaments.side_rankings.selectors.side_rankings import side_rows
from tournaments.standings.selectors.standings import StandingsTable

MOST_PLACES = 500
FRAME, TEXT_MARGIN = 36, 80


class Honour(NamedTuple):
    name: str
    belongs_to: str  # a club or a team
    rank: int
    total: int


def certificates_pdf(standings: StandingsTable, ranking: SideRanking | None, places: int) -> bytes:
    """Down to the rank `places`. Each player of a team gets one."""
    honours = [honour for honour in _honours(standings, ranking) if honour.rank <= places]
    if not (honours and standings.has_results):
        raise IllegalError("This ranking has no results yet.")
    document = Document(_("Certificates"))
    for honour in honours:
        document.stamp("form", partial(_draw_form, document, standings.tournament, ranking))
        points = ngettext("with %(total)s point", "with %(total)s points", abs(honour.total))
        _line(document, honour.name, 350, 30, bold=True)
        _line(document, honour.belongs_to, 400, 14)
        _line(document, _("%(nth)s place") % {"nth": ordinal(honour.rank)}, 480, 38, bold=True)
        _line(document, points % {"total": shown(honour.total)}, 570, 15)
        document.end_page(1, 1)
    return document.finish()


def _honours(standings: StandingsTable, ranking: SideRanking | None) -> Sequence[Honour]:
    if ranking is None:
        return [
            Honour(row.entrant.name, row.entrant.club_name, row.place.rank, row.place.total)
            for row in standings.rows
        ]
    return [
        Honour(entrant.name, row.name if row.team else entrant.club_name, row.rank, row.total)
        for row in side_rows(ranking, standings)
        for entrant, _total in row.players
    ]


def _draw_form(document: Document, tournament: Tournament, ranking: SideRanking | None) -> None:
    for inset, weight in ((FRAME, 2.5), (FRAME + 6, 0.6)):
        document.canvas.setLineWidth(weight)
        document.canvas.rect(inset, inset, document.width - 2 * inset, document.height - 2 * inset)
    _line(document, "♣ ♠ ♡ ♢", 105, 34)
    _line(document, _("Certificate"), 180, 52, bold=True)
    _line(document, tournament.name, 262, 20)
    _line(document, str(ranking or ""), 530, 18)
    _line(document, f"{tournament.club.name} · {date_format(tournament.date)}", 650, 13)
    document.rule(Box(document.width / 2 - 110, 740, 220, 0))
    _line(document, _("For the organizers"), 752, 10)


def _line(document: Document, text: str, middle: float, size: float, *, bold: bool = False) -> None:
    """With room for a long text to take two smaller lines."""
    height = 1.9 * size
    box = Box(TEXT_MARGIN, middle - height / 2, document.width - 2 * TEXT_MARGIN, height)
    document.write(text, box, size, "centre", bold=bold)
