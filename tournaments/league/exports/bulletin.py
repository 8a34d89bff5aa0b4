"""The league table as it leaves the club."""

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from clubs.letterhead import letterhead_of
from skatcore.competition.league import Move
from support.report import Halves, shown
from support.sharing.bulletin import Bulletin, Figure, Line, provisional
from tournaments.league.exports.tables import MOVES, deducted
from tournaments.league.selectors.results import LeagueTable
from tournaments.models import LeagueTeam


def league_bulletin(table: LeagueTable) -> Bulletin:
    """Provisional while a match up to the last day with results is open, or hidden."""
    last = max(table.days, default=0)
    due = [result for result in table.matches if result.match.day <= last]
    is_provisional = not due or any(each.is_in_play or not each.decided for each in due)
    if is_provisional:
        state = provisional(_("Match day %(day)s") % {"day": last} if last else "")
    else:
        state = _("After match day %(day)s") % {"day": last}
    lines = [
        Line(
            row.place.rank,
            row.team.name,
            shown(Halves(row.place.match_points)),
            [shown(row.place.series_played), shown(row.place.playing_points)],
            remark=", ".join(_remarks(table, row.team, row.move)),
            is_ruled=count in table.lines_after,
        )
        for count, row in enumerate(table.rows, start=1)
    ]
    return Bulletin(
        title=table.league.name,
        subtitle=_("League table"),
        letterhead=letterhead_of(table.league.club),
        state=state,
        is_provisional=is_provisional,
        name_heading=pgettext("league", "Team"),
        total_heading=_("Points"),
        figures=[Figure(_("Series played")), Figure(_("Playing points"), on_picture=True)],
        lines=lines if table.days else [],
    )


def _remarks(table: LeagueTable, team: LeagueTeam, move: Move | None) -> list[str]:
    taken = [deducted(each) for each in table.deductions if each.team_id == team.pk]
    return [str(MOVES[move]), *taken] if move else taken
