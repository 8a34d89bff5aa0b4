"""The standings as a report, for paper or a workbook."""

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from support.report import Column, Report, Row
from tournaments.games import game_of
from tournaments.games.columns import Column as GameColumn
from tournaments.standings.selectors.standings import StandingsTable


def standings_name(standings: StandingsTable) -> list[str]:
    return [_("Standings"), *([] if standings.is_overall else [_series(standings.scope)])]


def standings_report(standings: StandingsTable) -> Report:
    has_clubs = standings.shows_clubs
    by_series, details = standings.shows_series, _details(standings)
    columns = [
        Column(_("Rank")),
        Column(_("Start no.")),
        Column(_("Name")),
        *([Column(_("Club"))] if has_clubs else []),
        *(Column(_series(number), width=6) for number in standings.series_numbers if by_series),
        *(Column(str(detail.heading)) for detail in details),
        Column(_("Total"), bold=True),
    ]
    rows: list[Row] = [
        [
            row.place.rank,
            row.entrant.start_number,
            row.entrant.name if has_clubs else row.name,  # club and number tell namesakes apart
            *([row.entrant.club_name] if has_clubs else []),
            *(row.series_totals if by_series else []),
            *(detail.value(row.place) for detail in details),
            row.place.total,
        ]
        for row in standings.rows
    ]
    tournament = standings.tournament
    subtitle = " · ".join([*standings_name(standings), date_format(tournament.date)])
    return Report(tournament.name, subtitle, columns, rows, key_columns=3)


def _details(standings: StandingsTable) -> list[GameColumn]:
    unknown = standings.unknown_fields
    return [
        column
        for column in game_of(standings.tournament).columns
        if column.field not in unknown
        and (not column.if_any or any(column.value(row.place) for row in standings.rows))
    ]


def _series(number: int | str) -> str:
    return _("Series %(number)s") % {"number": number}
