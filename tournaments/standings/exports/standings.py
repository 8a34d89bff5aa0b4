"""The standings as a report, for paper or a workbook."""

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from support.report import Column, Report, Row
from tournaments.models import CardGame, Scoring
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
        *map(Column, details.values()),
        Column(_("Total"), bold=True),
    ]
    rows: list[Row] = [
        [
            row.place.rank,
            row.entrant.start_number,
            row.name,
            *([row.entrant.club_name] if has_clubs else []),
            *(row.series_totals if by_series else []),
            *(getattr(row.place, name) for name in details),
            row.place.total,
        ]
        for row in standings.rows
    ]
    tournament = standings.tournament
    subtitle = " · ".join([*standings_name(standings), date_format(tournament.date)])
    return Report(tournament.name, subtitle, columns, rows, key_columns=3)


def _details(standings: StandingsTable) -> dict[str, str]:
    """The headings of the figures before the total, by their names in a `Place`."""
    counts = {"won": _("won"), "lost": _("lost")}
    match standings.tournament.game:
        case CardGame.JASS:
            has_dropped = any(row.place.dropped for row in standings.rows)
            return {"dropped": _("Dropped series")} if has_dropped else {}
        case CardGame.WATTEN:
            return {**counts, "plain": _("Points"), "conceded": _("Conceded")}
    return counts | {scoring.value: str(scoring.label) for scoring in reversed(Scoring)}


def _series(number: int | str) -> str:
    return _("Series %(number)s") % {"number": number}
