"""A page of the standings, as pieces of HTML.

A hand changes a few rows and moves some more. So each piece is rendered once, whatever its
place, and a viewer is sent only the pieces that are new.
"""

from functools import lru_cache
from typing import NamedTuple

from django.core.paginator import Paginator
from django.http import QueryDict
from django.template.loader import render_to_string
from django.utils.translation import get_language, gettext

from tournaments.games import GAMES
from tournaments.games.columns import Column
from tournaments.games.place import Place
from tournaments.standings.selectors.ranking import OVERALL
from tournaments.standings.selectors.standings import Rankings, StandingsTable

PAGE_SIZE = 100
ROWS = "\0"  # where the frame is cut in two


class Look(NamedTuple):
    game: str
    ranked_by: str
    shows_series: bool

    @property
    def columns(self) -> list[Column]:
        shown = (column for column in GAMES[self.game].columns if column.on_page)
        return [column for column in shown if column.field != self.ranked_by]

    @property
    def total_heading(self) -> str:
        headings = {column.field: column.on_page for column in GAMES[self.game].columns}
        return str(headings.get(self.ranked_by, gettext("Total")))


class Frame(NamedTuple):
    scope: str
    series_numbers: tuple[int, ...]
    page: int
    size: int  # the number of rows on all pages


class Cells(NamedTuple):
    """A row without its rank."""

    name: str
    club: str
    figures: tuple[int, ...]  # the fields of a `Place` from its total on
    series_totals: tuple[int | None, ...]


class Page(NamedTuple):
    """All that is shown, in no language yet."""

    look: Look
    frame: Frame
    rows: list[tuple[str, Cells]]

    def pieces(self) -> list[str]:
        language = get_language()
        top, _rows, bottom = _frame(language, self.look, self.frame)
        pieces = [top]
        for rank, cells in self.rows:
            pieces += rank, _row(language, self.look, cells)
        return [*pieces, bottom]


def page_slice(page: int) -> slice:
    return slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)


def standings_page(rankings: Rankings, table: StandingsTable, page: int) -> Page:
    """`table` is that page of the rankings."""
    scope = table.scope
    look = Look(table.tournament.game, rankings.ranked_by(scope), table.shows_series)
    has_results, shows_clubs, rows = table.has_results, table.shows_clubs, []
    for place, entrant, totals in table.rows:
        club = entrant.club_name if shows_clubs else ""
        cells = Cells(entrant.name, club, place[2:], totals if look.shows_series else ())
        rows.append((_rank(place.rank, has_results), cells))
    return Page(look, Frame(scope, tuple(table.series_numbers), page, table.size), rows)


@lru_cache(maxsize=256)
def _frame(language: str, look: Look, frame: Frame) -> tuple[str, str, str]:
    scope, series_numbers, page, size = frame
    context = {
        "look": look,
        "scope": scope,
        "series_numbers": series_numbers,
        "page": Paginator(range(size), PAGE_SIZE).get_page(page),
        "query": QueryDict("" if scope == OVERALL else f"series={scope}"),
        "rows": ROWS,
    }
    return render_to_string("standings/frame.html", context).partition(ROWS)


def _rank(rank: int, has_results: bool) -> str:
    medal = f" rank-{rank}" if has_results and rank <= 3 else ""
    return f'<tr><td><span class="rank{medal}">{rank}</span></td>'


@lru_cache(maxsize=8192)
def _row(language: str, look: Look, cells: Cells) -> str:
    place = Place(0, 0, *cells.figures)
    context = {
        **cells._asdict(),
        "place": place,
        "columns": [(column, column.values_on_page(place)) for column in look.columns],
        "on_phone": [(c.value(place), c.on_phone) for c in look.columns if c.on_phone],
    }
    return render_to_string("standings/row.html", context).strip() + "</tr>"
