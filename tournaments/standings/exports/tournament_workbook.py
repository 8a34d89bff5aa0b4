"""A whole tournament in one workbook: the standings, then for each series its ranking and games."""

from collections.abc import Callable, Iterator
from itertools import count

from django.db.models import F
from django.utils.translation import gettext as _

from support.report import Column, Report, Row
from support.spreadsheet import LongTab, long_workbook
from tournaments.lists.selectors.played_hands import played_hands
from tournaments.models import Occupant, ScoreList, Scoring, Series, Tournament
from tournaments.standings.exports.standings import standings_report
from tournaments.standings.selectors.standings import fresh_standings


def tournament_workbook(tournament: Tournament, progress: Callable[[int, int], None]) -> bytes:
    """`progress` hears after each list how many are done, and of how many."""
    lists = ScoreList.objects.filter(table__series__tournament=tournament)
    total, done = lists.count(), count(1)

    def tabs() -> Iterator[LongTab]:
        yield LongTab(_("Standings"), standings_report(fresh_standings(tournament)))
        yield _seats_tab(tournament)
        for series in tournament.series.all():
            ranking = fresh_standings(tournament, str(series.number))
            yield LongTab(str(series), standings_report(ranking))
            yield _games_tab(series, lambda: progress(next(done), total))

    return long_workbook(tabs())


def _seats_tab(tournament: Tournament) -> LongTab:
    """Each list's totals, which also hold what was booked without a hand."""
    headings = [_("Series"), _("Table"), _("Seat"), _("Name"), _("won"), _("lost")]
    headings += [str(Scoring.PLAIN.label), _("Total")]
    report = Report(tournament.name, _("Lists"), [*map(Column, headings)], [], key_columns=4)
    return LongTab(_("Lists"), report, _seat_rows(tournament))


def _seat_rows(tournament: Tournament) -> Iterator[Row]:
    for series in tournament.series.all():
        seated = Occupant.objects.filter(score_list__table__series=series)
        ordered = seated.order_by("score_list__table__number", "seat", "first_game")
        for who in ordered.select_related("person").annotate(table=F("score_list__table__number")):
            place = [series.number, who.table, who.seat]
            yield [*place, who.shown_name, *map(who.known.get, ("won", "lost", "points", "total"))]


def _games_tab(series: Series, after_a_list: Callable[[], None]) -> LongTab:
    largest = max(series.tables.values_list("score_list__seats", flat=True), default=0)
    seats = range(1, largest + 1)
    columns = [
        Column(_("Table")),
        Column(_("Game no.")),
        Column(_("Declarer"), width=20),
        Column(_("Game")),
        Column(_("Remarks"), width=30),
        Column(_("Value")),
        *(Column(_("Seat %(seat)s") % {"seat": seat}) for seat in seats),
    ]
    name = _("Games of series %(number)s") % {"number": series.number}
    report = Report(series.tournament.name, name, columns, [], key_columns=2)
    return LongTab(name, report, _game_rows(series, seats, after_a_list))


def _game_rows(series: Series, seats: range, after_a_list: Callable[[], None]) -> Iterator[Row]:
    lists = ScoreList.objects.filter(table__series=series).select_related("table")
    for score_list, hands in played_hands(lists.order_by("table__number")):
        table = score_list.table.number
        for number, declarer, game, remarks, value, points in hands:
            yield [table, number, declarer, game, remarks, value or None, *map(points.get, seats)]
        after_a_list()
