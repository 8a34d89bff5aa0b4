"""A page of the standings, as pieces of HTML.

A hand changes a few rows and moves some more. So each piece is rendered once, whatever its
place, and a viewer is sent only the pieces that are new. The target of showing a hand within
500 ms needs both caches.
"""

from functools import lru_cache
from typing import NamedTuple

from django.core.paginator import Paginator
from django.http import QueryDict
from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.http import urlencode
from django.utils.translation import get_language, gettext

from skatcore.competition.ranking import PODIUM
from tournaments.divisions.selectors import division_name
from tournaments.games import GAMES
from tournaments.games.columns import Column
from tournaments.games.place import Place
from tournaments.standings.selectors.lines import lines_after, remark_on
from tournaments.standings.selectors.ranking import OVERALL
from tournaments.standings.selectors.standings import Rankings, StandingsTable

PAGE_SIZE = 100
ROWS = "\0"  # where the frame is cut in two


class Look(NamedTuple):
    game: str
    ranked_by: str
    shows_series: bool
    unknown_fields: frozenset[str]

    @property
    def columns(self) -> list[Column]:
        shown = (column for column in GAMES[self.game].columns if column.on_page)
        return [
            column for column in shown if column.field not in {self.ranked_by, *self.unknown_fields}
        ]

    @property
    def total_heading(self) -> str:
        headings = {column.field: column.on_page for column in GAMES[self.game].columns}
        return str(headings.get(self.ranked_by, gettext("Total")))


class Frame(NamedTuple):
    scope: str
    series_numbers: tuple[int, ...]
    page: int
    size: int  # the number of rows on all pages
    division: str  # the name of the only one that is shown
    divisions: tuple[str, ...]  # to choose from


class Cells(NamedTuple):
    """A row without its rank."""

    name: str
    club: str
    place: Place  # with rank 0
    series_totals: tuple[int | None, ...]


def page_slice(page: int) -> slice:
    return slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)


def page_pieces(rankings: Rankings, table: StandingsTable, page: int) -> list[str]:
    """`table` is that page of the rankings."""
    look = Look(
        table.tournament.game,
        rankings.ranked_by(table.scope),
        table.shows_series,
        table.unknown_fields,
    )
    language, has_results, shows_clubs = get_language(), table.has_results, table.shows_clubs
    chosen = table.division.name if table.division else ""
    names = tuple(division.name for division in rankings.divisions.values())
    frame = Frame(table.scope, tuple(table.series_numbers), page, table.size, chosen, names)
    top, _rows, bottom = _frame(language, look, frame).partition(ROWS)
    pieces, lines = [top], lines_after([row.place for row in table.rows])
    for at, (place, entrant, totals, division) in enumerate(table.rows):
        if table.spans_divisions and (not at or division != table.rows[at - 1].division):
            pieces.append(_heading(division_name(division), look, frame))
        club = entrant.club_name if shows_clubs else ""
        series_totals = totals if look.shows_series else ()
        cells = Cells(entrant.shown_name, club, place._replace(rank=0), series_totals)
        pieces += _rank(place.rank, has_results, at + 1 in lines), _row(language, look, cells)
    return [*pieces, bottom]


@lru_cache(maxsize=256)
def _frame(language: str, look: Look, frame: Frame) -> str:
    context = {
        "look": look,
        "scope": frame.scope,
        "series_numbers": frame.series_numbers,
        "page": Paginator(range(frame.size), PAGE_SIZE).get_page(frame.page),
        "division": frame.division,
        "divisions": frame.divisions,
        "query": QueryDict(part_query(frame.scope, frame.division)),
        "rows": ROWS,
    }
    return render_to_string("standings/frame.html", context)


def part_query(scope: str, division: str) -> str:
    """What an address needs to mean the same table."""
    asked = {"series": "" if scope == OVERALL else scope, "division": division}
    return urlencode({name: value for name, value in asked.items() if value})


def _heading(title: str, look: Look, frame: Frame) -> str:
    width = 3 + len(look.columns) + len(frame.series_numbers) * look.shows_series
    return format_html('<tr class="division"><th colspan="{}">{}</th></tr>', width, title)


def _rank(rank: int, has_results: bool, is_above_line: bool) -> str:
    medal = f" rank-{rank}" if has_results and rank <= PODIUM else ""
    line = ' class="above-line"' if is_above_line else ""
    return f'<tr{line}><td><span class="rank{medal}">{rank}</span></td>'


@lru_cache(maxsize=8192)
def _row(language: str, look: Look, cells: Cells) -> str:
    place = cells.place
    context = {
        **cells._asdict(),
        "remark": remark_on(place),
        "columns": [(column, column.values_on_page(place)) for column in look.columns],
        "on_phone": [
            (c.value(place), c.on_phone)
            for c in look.columns
            if c.on_phone and c.value(place) is not None
        ],
    }
    return render_to_string("standings/row.html", context).strip() + "</tr>"
