"""The standings as a report, for paper or a workbook."""

from collections.abc import Callable

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from support.pdf import Aside
from support.report import Column, Report, Row
from tournaments.divisions.selectors import division_name
from tournaments.games import game_of
from tournaments.games.columns import Column as GameColumn
from tournaments.models import Scoring
from tournaments.standings.selectors.lines import lines_after, remark_on
from tournaments.standings.selectors.standings import StandingsTable


def standings_name(standings: StandingsTable) -> list[str]:
    division = [standings.division.name] if standings.division else []
    return [
        _("Standings"),
        *division,
        *([] if standings.is_overall else [_series(standings.scope)]),
    ]


def by_division(
    standings: StandingsTable, name: str, report: Callable[[StandingsTable], Report]
) -> dict[str, Report]:
    """By the name of its tab. Numbered, so that no division's is that of another tab."""
    if not (standings.spans_divisions and standings.rows):
        return {name: report(standings)}
    parts = enumerate(standings.parts, start=1)
    return {f"{number} {part.division_name}": report(part) for number, part in parts}


def standings_report(standings: StandingsTable, *, for_paper: bool = False) -> Report:
    """Paper gets one total and narrow columns. A workbook keeps every figure."""
    has_clubs = standings.shows_clubs
    names_divisions = standings.spans_divisions if for_paper else standings.has_divisions
    by_series, details = standings.shows_series, _details(standings, for_paper)
    width, total = 0 if for_paper else 6, _("Total")
    # A total that only counts something, such as games won, stands once and under that name.
    if for_paper and (same := [each for each in details if repeats_total(each, standings)]):
        details.remove(same[0])
        total = str(same[0].heading)
    places = [row.place for row in standings.rows]
    has_remarks = any(map(remark_on, places))
    columns = [
        Column(_("Rank")),
        Column(_("No.") if for_paper else _("Start no.")),
        Column(_("Name")),
        *([Aside(_("Club"))] if has_clubs else []),
        *([Column(_("Division"))] if names_divisions else []),
        *(Column(_series(number), width=width) for number in standings.series_numbers if by_series),
        *(Column(str((for_paper and detail.on_phone) or detail.heading)) for detail in details),
        Column(total, bold=True),
        *([Column(_("Remarks"))] if has_remarks else []),
    ]
    rows: list[Row] = [
        [
            row.place.rank,
            row.entrant.start_number,
            row.entrant.name if has_clubs else row.name,  # club and number tell namesakes apart
            *([row.entrant.club_name] if has_clubs else []),
            *([division_name(row.division)] if names_divisions else []),
            *(row.series_totals if by_series else []),
            *(detail.value(row.place) for detail in details),
            row.place.total,
            *([remark_on(row.place)] if has_remarks else []),
        ]
        for row in standings.rows
    ]
    tournament = standings.tournament
    subtitle = " · ".join([*standings_name(standings), date_format(tournament.date)])
    return Report(
        tournament.name, subtitle, columns, rows, key_columns=3, lines_after=lines_after(places)
    )


def _details(standings: StandingsTable, for_paper: bool) -> list[GameColumn]:
    game = game_of(standings.tournament)
    other_totals = {game.ranked_by({scoring}) for scoring in Scoring.values if for_paper}
    left_out = standings.unknown_fields | other_totals
    return [
        column
        for column in game.columns
        if column.field not in left_out
        and (not column.if_any or any(column.value(row.place) for row in standings.rows))
    ]


def repeats_total(column: GameColumn, standings: StandingsTable) -> bool:
    places = (row.place for row in standings.rows)
    return standings.has_results and all(column.value(each) == each.total for each in places)


def _series(number: int | str) -> str:
    return _("Series %(number)s") % {"number": number}
