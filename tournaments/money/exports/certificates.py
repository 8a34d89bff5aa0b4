"""A certificate for each of the best players."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from django.contrib.humanize.templatetags.humanize import ordinal
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from skatcore.errors import IllegalError
from support.pdf import Box, Document, ornaments
from support.report import shown
from tournaments.events.letterhead import event_letterhead
from tournaments.games import game_of
from tournaments.models import SideRanking, Tournament
from tournaments.side_rankings.selectors.side_rankings import side_rows
from tournaments.standings.exports.standings import repeats_total
from tournaments.standings.selectors.standings import StandingsTable

MOST_PLACES = 500
TEXT_MARGIN = 88
SMALL_PRINT = 13  # wraps without shrinking
WREATH_MIDDLE, WREATH_RADIUS = 538, 72


class Honour(NamedTuple):
    name: str
    belongs_to: str  # a club or a team
    rank: int
    total: int
    division: str = ""


def certificates_pdf(
    standings: StandingsTable, ranking: SideRanking | None, places: int, *, text_only: bool = False
) -> bytes:
    """Down to the rank `places`. Each player of a team gets one."""
    honours = [honour for honour in _honours(standings, ranking) if honour.rank <= places]
    if not (honours and standings.has_results):
        raise IllegalError("This ranking has no results yet.")
    tournament = standings.tournament
    letterhead = event_letterhead(tournament)
    document = Document(_("Certificates"), letterhead=letterhead)
    columns = game_of(tournament).columns
    counts_wins = any(each.field == "won" and repeats_total(each, standings) for each in columns)
    for honour in honours:
        if not text_only:
            document.stamp("artwork", partial(_draw_artwork, document))
        contest = str(ranking or honour.division)
        document.stamp(("event", contest), partial(_write_event, document, tournament, contest))
        _line(document, honour.name, 380, 32)
        _line(document, honour.belongs_to, 426, 13)
        width = 300 if text_only else 100  # in the wreath it takes two lines
        inside = Box((document.width - width) / 2, WREATH_MIDDLE - 44, width, 80)
        document.inscribe(_("%(nth)s place") % {"nth": ordinal(honour.rank)}, inside, 30)
        _line(document, _score(honour.total, counts_wins), 650, 15)
        document.end_page(1, 1)
    return document.finish()


def _score(total: int, counts_wins: bool) -> str:
    if counts_wins:
        text = ngettext("with %(total)s game won", "with %(total)s games won", total)
    else:
        text = ngettext("with %(total)s point", "with %(total)s points", abs(total))
    return text % {"total": shown(total)}


def _honours(standings: StandingsTable, ranking: SideRanking | None) -> Sequence[Honour]:
    if ranking is None:
        return [
            Honour(
                who.name, who.club_name, row.place.rank, row.place.total, str(row.division or "")
            )
            for row in standings.rows
            for who in [row.entrant]
        ]
    return [
        Honour(entrant.name, row.name if row.team else entrant.club_name, row.rank, row.total)
        for row in side_rows(ranking, standings)
        for entrant, _total in row.players
    ]


def _draw_artwork(document: Document) -> None:
    """All that preprinted paper brings with it."""
    middle = document.width / 2
    ornaments.border(document)
    if document.letterhead.logo:
        document.logo(Box(middle - 90, 86, 180, 80), "centre")
    else:
        ornaments.fan_of_cards(document, (middle, 164))
    _line(document, _("Certificate"), 214, 60)
    ornaments.divider(document, (middle, 262), 280)
    ornaments.wreath(document, (middle, WREATH_MIDDLE), WREATH_RADIUS)


def _write_event(document: Document, tournament: Tournament, contest: str) -> None:
    _line(document, tournament.name, 302, 20)
    _line(document, contest, 334, 15)
    width, y = 190, 730
    left, right = TEXT_MARGIN, document.width - TEXT_MARGIN - width
    document.inscribe(date_format(tournament.date), Box(left, y - 22, width, 20), 12)
    for x, caption in (left, tournament.venue), (right, tournament.club.name):
        document.rule(Box(x, y, width, 0))
        document.inscribe(caption, Box(x, y + 2, width, 28), 10)


def _line(document: Document, text: str, middle: float, size: float) -> None:
    """With room for a long text to take two smaller lines."""
    height = 1.9 * size if size > SMALL_PRINT else 2.4 * size
    box = Box(TEXT_MARGIN, middle - height / 2, document.width - 2 * TEXT_MARGIN, height)
    document.inscribe(text, box, size)
