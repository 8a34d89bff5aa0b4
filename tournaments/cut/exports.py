"""Those who go on, under headings that the entrant import knows in either language."""

from django.utils.translation import gettext as _

from skatcore.competition.cut import Prospect
from support.report import Column, Report, Value
from tournaments.cut.selectors import fields_of, rows_with
from tournaments.models import Tournament
from tournaments.standings.selectors.standings import Row


def qualifiers_report(tournament: Tournament, *, standing_by: bool = False) -> Report:
    rows = rows_with(tournament, Prospect.STANDS_BY if standing_by else Prospect.QUALIFIED)
    cells = [_cells(row) for row in rows]
    filled = [key for key in (cells[0] if cells else ()) if any(each[key] for each in cells)]
    headings = filled or [_("Name")]
    name = _("Standing by") if standing_by else _("Qualifiers")
    is_open = any(field.open_lists(field.last_series) for field in fields_of(tournament))
    caveat = [_("Not all lists are complete")] if is_open else []
    return Report(
        tournament.name,
        " · ".join([name, *caveat]),
        [Column(heading) for heading in headings],
        [[each[heading] for heading in headings] for each in cells],
    )


def _cells(row: Row) -> dict[str, Value]:
    entrant, person = row.entrant, row.entrant.person
    names: dict[str, Value] = {_("First name"): person.first_name, _("Surname"): person.last_name}
    return {
        _("Rank"): row.place.rank,
        **({_("Name"): entrant.name} if entrant.partner else names),
        _("Club"): entrant.club_name,
        _("Pass number"): "" if entrant.partner else person.pass_number,
        _("Division"): row.division.name if row.division else "",
        _("Total"): row.place.total,
    }
