"""A league's plan on paper and in a calendar."""

from django.utils.formats import time_format
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from support.calendar import Appointment, calendar_file
from support.report import Column, Report, Row, shown
from tournaments.league.selectors.fixtures import Plan
from tournaments.models import Match


def fixtures_report(plan: Plan) -> Report:
    columns = [
        Column(_("Match day")),
        Column(_("Date")),
        Column(pgettext("league", "Host"), bold=True),
        Column(pgettext("league", "Visitors")),
        Column(_("Venue")),
    ]
    rows: list[Row] = [
        [each.day, _when(each), str(each.host or ""), ", ".join(each.visitors), each.place]
        for each in plan.matches
    ]
    days = [match.day for match in plan.matches]
    ends = [at for at in range(1, len(days)) if days[at] != days[at - 1]]
    return Report(plan.league.name, _("Fixtures"), columns, rows, lines_after=ends)


def fixtures_calendar(plan: Plan, team_id: int | None = None) -> bytes:
    """Of one team, or of all. A match without a date is left out."""
    appointments = [
        Appointment(f"match-{match.pk}", _title(match), match.date, match.time, match.place)
        for match in plan.matches
        if match.date and team_id in (None, *(side.team_id for side in match.sides.all()))
    ]
    return calendar_file(plan.league.name, appointments, founded=plan.league.club.created_at)


def _when(match: Match) -> str:
    time = time_format(match.time) if match.time else ""
    return ", ".join(filter(None, [shown(match.date), time]))


def _title(match: Match) -> str:
    teams = [match.host.name, *match.visitors] if match.host else match.visitors
    return f"{match.title}: {', '.join(teams)}"
