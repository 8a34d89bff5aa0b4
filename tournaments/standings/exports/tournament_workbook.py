"""A whole tournament in one workbook: the standings, then for each series its ranking and games."""

from collections.abc import Callable, Iterable, Iterator
from itertools import count

from django.utils.translation import gettext as _

from support.report import Column, Report, Row
from support.spreadsheet import LongTab, long_workbook
from tournaments.lists.selectors.many_sheets import ManySheets
from tournaments.lists.selectors.sheets import Line, Sheet
from tournaments.models import Occupant, ScoreList, Scoring, Series, Tournament
from tournaments.standings.exports.standings import standings_report
from tournaments.standings.selectors.standings import fresh_standings


def tournament_workbook(tournament: Tournament, progress: Callable[[int, int], None]) -> bytes:
    """`progress` hears after each list how many are done, and of how many."""
    lists = ScoreList.objects.filter(table__series__tournament=tournament)
    total, done = lists.count(), count(1)

    def counted(sheets: Iterable[Sheet]) -> Iterator[Sheet]:
        for sheet in sheets:
            yield sheet
            progress(next(done), total)

    def tabs() -> Iterator[LongTab]:
        yield LongTab(_("Standings"), standings_report(fresh_standings(tournament)))
        yield _seats_tab(tournament)
        for series in tournament.series.all():
            ranking = fresh_standings(tournament, str(series.number))
            yield LongTab(str(series), standings_report(ranking))
            yield _games_tab(series, counted(ManySheets(lists.filter(table__series=series))))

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
        for who in ordered.select_related("person", "score_list__table"):
            place = [series.number, who.score_list.table.number, who.seat]
            yield [*place, who.shown_name, *map(who.known.get, ("won", "lost", "points", "total"))]


def _games_tab(series: Series, sheets: Iterable[Sheet]) -> LongTab:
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
    rows = (
        row
        for sheet in sheets
        for line in sheet.played_lines
        if (row := _game_row(sheet, line, seats))
    )
    return LongTab(name, Report(series.tournament.name, name, columns, [], key_columns=2), rows)


def _game_row(sheet: Sheet, line: Line, seats: range) -> Row | None:
    if not (sheet.table and line.hand and line.entry):
        return None
    points = {cell.occupant.seat: cell.effect.points for cell in line.cells if cell.effect.points}

    def name_of(seat: int) -> str:
        return str(line.occupant_of(seat) or "")

    declarer = sheet.game.declarer(line.hand)
    words = sheet.game.hand_words(sheet.score_list, line.hand, name_of)
    place = [sheet.table.number, line.turn.number, name_of(declarer) if declarer else None]
    return [*place, *words, line.entry.value or None, *map(points.get, seats)]
