"""The standings as they leave the club."""

from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from support.report import Bracketed, shown
from support.sharing.bulletin import Bulletin, Figure, Line, provisional
from tournaments.divisions.selectors import division_name
from tournaments.events.letterhead import event_letterhead
from tournaments.games import game_of
from tournaments.games.columns import Column
from tournaments.models import Series
from tournaments.standings.exports.standings import standings_name
from tournaments.standings.selectors.lines import bye_remark, lines_after, remark_on
from tournaments.standings.selectors.standings import Row, StandingsTable


def standings_bulletin(standings: StandingsTable) -> Bulletin:
    tournament, has_clubs = standings.tournament, standings.shows_clubs
    numbers = standings.series_numbers if standings.shows_series else []
    # Those that the page has on a phone: the counts of games, or the points for and against.
    details = [
        column
        for column in game_of(tournament).columns
        if (column.on_phone or column.against) and column.field not in standings.unknown_fields
    ]
    ruled = lines_after([row.place for row in standings.rows])
    lines = [
        Line(
            row.place.rank,
            row.name,
            shown(row.place.total),
            [*_series_totals(row, numbers), *(_detail(row, column) for column in details)],
            row.entrant.club_name if has_clubs else "",
            division_name(row.division) if standings.spans_divisions else "",
            remark_on(row.place),
            count in ruled,
        )
        for count, row in enumerate(standings.rows, start=1)
    ]
    has_dropped = numbers and any(row.place.dropped for row in standings.rows)
    legend = [_("Dropped results stand in brackets.")] if has_dropped else []
    legend += [f"{row.name}: {bye_remark(row.place)}." for row in standings.rows if row.place.byes]
    is_final = _is_final(standings)
    now = date_format(timezone.localtime(), "SHORT_DATETIME_FORMAT")
    return Bulletin(
        title=tournament.name,
        subtitle=" · ".join([*standings_name(standings), date_format(tournament.date)]),
        letterhead=event_letterhead(tournament),
        state=_("Final standings") if is_final else provisional(now),
        is_provisional=not is_final,
        name_heading=_("Name"),
        total_heading=_("Total"),
        figures=[
            *(Figure(str(Series(number=number))) for number in numbers),
            *(Figure(str(each.on_phone or each.on_page), on_picture=True) for each in details),
        ],
        lines=lines if standings.has_results else [],
        legend=" ".join(legend),
        parts_are_equal=standings.spans_divisions,
    )


def _is_final(standings: StandingsTable) -> bool:
    tournament = standings.tournament
    if tournament.finished_at or standings.is_overall:
        return bool(tournament.finished_at)
    return tournament.series.filter(number=standings.scope, state=Series.State.FINISHED).exists()


def _series_totals(row: Row, numbers: list[int]) -> list[str]:
    return [
        shown(Bracketed(total) if total is not None and number == row.place.dropped else total)
        or "–"
        for number, total in zip(numbers, row.series_totals, strict=False)
    ]


def _detail(row: Row, column: Column) -> str:
    return " : ".join(shown(value) or "–" for value in column.values_on_page(row.place))
