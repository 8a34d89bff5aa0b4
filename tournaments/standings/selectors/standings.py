"""Standings with names, for showing."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple

from django.http import Http404
from django.utils.functional import cached_property

from skatcore.competition.tally import Unknown
from skatcore.matching import club_key
from tournaments.divisions.selectors import division_name
from tournaments.entrants.selectors.entrants import entrants_of
from tournaments.games import game_of
from tournaments.games.place import OPTIONAL_FIGURES, Place
from tournaments.models import Division, Entrant, Ranking, Standings, Tournament
from tournaments.standings.selectors.ranking import OVERALL, rankings_of


class Row(NamedTuple):
    place: Place
    entrant: Entrant
    series_totals: tuple[int | None, ...]  # in the order of the table's `series_numbers`
    division: Division | None = None

    @property
    def name(self) -> str:
        return self.entrant.shown_name


@dataclass(frozen=True)
class StandingsTable:
    tournament: Tournament
    scope: str  # OVERALL, or the number of a series
    version: int
    series_numbers: list[int]  # of all series that have started
    rows: list[Row]
    size: int  # the number of rows on all pages
    division: Division | None = None  # where it shows only that one
    has_divisions: bool = False  # the tournament does

    @property
    def spans_divisions(self) -> bool:
        """Its rows come division by division, each from rank 1."""
        return self.has_divisions and self.division is None

    @property
    def division_name(self) -> str:
        """Of one of the `parts`. Empty in a tournament without divisions."""
        return division_name(self.division) if self.has_divisions else ""

    @cached_property
    def parts(self) -> list["StandingsTable"]:
        """A table for each division, with the series that it plays. Or else just this one."""
        if not (self.spans_divisions and self.rows):
            return [self]
        parts = [(key, list(rows)) for key, rows in groupby(self.rows, lambda row: row.division)]
        return [
            replace(self, rows=rows, size=len(rows), division=division).without_later_series()
            for division, rows in parts
        ]

    def without_later_series(self) -> "StandingsTable":
        division = self.division
        numbers = [n for n in self.series_numbers if division is None or division.plays(n)]
        if numbers == self.series_numbers:
            return self
        rows = [row._replace(series_totals=row.series_totals[: len(numbers)]) for row in self.rows]
        return replace(self, series_numbers=numbers, rows=rows)

    @property
    def is_current(self) -> bool:
        return self.version >= self.tournament.version

    @property
    def is_overall(self) -> bool:
        return self.scope == OVERALL

    @property
    def shows_series(self) -> bool:
        return self.is_overall and len(self.series_numbers) > 1

    @property
    def shows_clubs(self) -> bool:
        """Not on an evening where everyone is from the same one."""
        clubs = {club_key(row.entrant.club_name) for row in self.rows}
        return bool(clubs - {"", club_key(self.tournament.club.name)})

    @property
    def lacks_figures(self) -> bool:
        return any(row.place.unknown & ~Unknown.PASSED for row in self.rows)

    @property
    def unknown_fields(self) -> frozenset[str]:
        """Those that no row has, so that their columns can go."""
        if not self.lacks_figures:
            return frozenset()
        known = [row.place.known for row in self.rows]
        return frozenset(f for f in OPTIONAL_FIGURES if all(own[f] is None for own in known))

    @property
    def has_results(self) -> bool:
        return any(row.place.total for row in self.rows)


@dataclass
class Rankings:
    """All of a tournament's at one version."""

    tournament: Tournament
    version: int
    places: Mapping[str, Sequence[Place]]
    entrants: Mapping[int, Entrant] | None = None  # None: each table reads those that it shows

    def table(
        self, scope: str = OVERALL, part: slice = slice(None), division: Division | None = None
    ) -> StandingsTable:
        if scope not in self.places and scope not in self._scorings:
            raise Http404
        ranked = self.places.get(scope, [])
        if division:
            ranked = [place for place in ranked if place.division == division.pk]
        places = ranked[part]
        entrants = self.entrants or entrants_of(self.tournament).in_bulk(p.entrant for p in places)
        by_series, rows = self._series_totals, []
        for place in places:
            if entrant := entrants.get(place.entrant):  # not if removed since the last run
                entrant.person.in_public = self.tournament.in_public
                totals = [series.get(place.entrant) for series in by_series.values()]
                rows.append(Row(place, entrant, tuple(totals), self.divisions.get(place.division)))
        table = StandingsTable(
            self.tournament, scope, self.version, [*by_series], rows, len(ranked)
        )
        has_divisions = bool(division or self.divisions)
        return replace(table, division=division, has_divisions=has_divisions).without_later_series()

    @cached_property
    def divisions(self) -> dict[int, Division]:
        """Those in which someone is ranked, in their order."""
        used = {place.division for place in self.places[OVERALL]} - {0}
        return {each.pk: each for each in self.tournament.divisions.filter(pk__in=used)}

    def ranked_by(self, scope: str) -> str:
        """The field of the game's column that the total repeats, if there is one."""
        used = {scoring for number, scoring in self._scorings.items() if scope in (OVERALL, number)}
        return game_of(self.tournament).ranked_by(used)

    @cached_property
    def _series_totals(self) -> dict[int, dict[int, int]]:
        numbers = sorted(int(key) for key in self.places if key != OVERALL)
        return {n: {place.entrant: place.total for place in self.places[str(n)]} for n in numbers}

    @cached_property
    def _scorings(self) -> dict[str, str]:
        series = self.tournament.series.values_list("number", "scoring")
        return {str(number): scoring for number, scoring in series}


def stored_rankings(tournament: Tournament) -> Rankings:
    """As the task last computed them."""
    stored = Standings.objects.filter(pk=tournament.pk)
    rows = list(stored.values_list("version", "rankings__scope", "rankings__places"))
    places = {scope: places_from(ranked) for _version, scope, ranked in rows if scope}
    return Rankings(tournament, rows[0][0], {OVERALL: [], **places})


def stored_standings(
    tournament: Tournament, scope: str = OVERALL, division: Division | None = None
) -> StandingsTable:
    return stored_rankings(tournament).table(scope, division=division)


def stored_place(entrant: Entrant) -> Place | None:
    stored = Ranking.objects.filter(standings=entrant.tournament_id, scope=OVERALL)
    rows = stored.values_list("places", flat=True).first() or []
    return next((place for place in places_from(rows) if place.entrant == entrant.pk), None)


def fresh_standings(
    tournament: Tournament, scope: str = OVERALL, division: Division | None = None
) -> StandingsTable:
    """For documents, which must never show a result that is about to change."""
    rankings = Rankings(tournament, tournament.version, rankings_of(tournament.pk))
    return rankings.table(scope, division=division)


def places_from(stored: list[list[int]]) -> list[Place]:
    return [Place(*row) for row in stored]
