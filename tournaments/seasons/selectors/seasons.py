"""Seasons, and their tables with names, for showing."""

from collections import defaultdict
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal
from itertools import pairwise
from typing import NamedTuple

from django.db.models import F
from django.utils import timezone
from django.utils.functional import cached_property
from django.utils.translation import gettext

from clubs.models import Club
from skatcore.competition.ranking import rank
from skatcore.competition.seasons import Scoring, SeasonRules
from support.report import shown
from tournaments.entrants.selectors.club_people import guest_records, label_namesakes
from tournaments.models import Season, SeasonPlace, Series, Tournament
from tournaments.seasons import wording
from tournaments.seasons.selectors.season_events import season_to_seat
from tournaments.seasons.selectors.season_ranking import Held, season_ranking

# Up to so many, each series or evening has a column beside the names.
MOST_COLUMNS = 12


@dataclass(frozen=True)
class Unit:
    """A series or an evening."""

    key: str
    date: date
    name: str
    series_number: int | None
    is_alone: bool  # on its date

    @cached_property
    def series_label(self) -> str:
        is_needed = self.series_number and not self.is_alone
        return str(Series(number=self.series_number or 0)) if is_needed else ""

    @cached_property
    def label(self) -> str:
        return f"{shown(self.date)} {self.series_label}".strip()


class Result(NamedTuple):
    unit: Unit
    points: int
    counted: bool
    is_average: bool = False  # of the day, for a series that was missed


@dataclass(frozen=True)
class Row:
    place: SeasonPlace
    score: int | Decimal  # a sum is a whole number
    cells: list[Result | None]  # in the order of the table's `units`
    division_rank: int | None = None

    def name(self, *, public: bool) -> str:
        return self.place.person.public_name if public else self.place.person.name

    def shown_name(self, *, public: bool) -> str:
        """Tells namesakes apart."""
        person = copy(self.place.person)
        person.in_public = public
        return str(person)

    @cached_property
    def results(self) -> list[Result]:
        return [cell for cell in self.cells if cell]

    @cached_property
    def played(self) -> int:
        return sum(not result.is_average for result in self.results)

    @cached_property
    def dropped(self) -> list[Result]:
        return [result for result in self.results if not result.counted]


class Part(NamedTuple):
    """Ranked by itself. The first has no title."""

    key: str
    title: str
    rows: list[Row]


@dataclass(frozen=True)
class SeasonTable:
    season: Season
    rules: SeasonRules
    units: list[Unit]
    parts: list[Part]  # only those that have rows
    is_current: bool

    @cached_property
    def rows(self) -> list[Row]:
        return [row for part in self.parts for row in part.rows]

    @property
    def summary(self) -> str:
        return wording.rules_in_words(self.rules)

    @property
    def units_heading(self) -> str:
        return str(wording.UNIT_NAMES[self.rules.unit])

    @property
    def score_heading(self) -> str:
        return wording.score_name(self.rules)

    @property
    def shows_units(self) -> bool:
        return len(self.units) <= MOST_COLUMNS

    @cached_property
    def shows_points(self) -> bool:
        """Not where they are the score."""
        return self.rules.scoring == Scoring.AVERAGE or self.shows_deductions

    @cached_property
    def shows_dropped(self) -> bool:
        return any(row.dropped for row in self.rows)

    @cached_property
    def shows_averages(self) -> bool:
        return any(row.played < len(row.results) for row in self.rows)

    @cached_property
    def shows_clubs(self) -> bool:
        return any(row.place.club_name for row in self.rows)

    @cached_property
    def shows_divisions(self) -> bool:
        return any(row.place.division for row in self.rows)

    @cached_property
    def shows_zeros(self) -> bool:
        return any(row.place.zeros for row in self.rows)

    @cached_property
    def shows_deductions(self) -> bool:
        return any(row.place.deduction for row in self.rows)


def current_season(club: Club) -> Season | None:
    """The one that is being played, or else the latest that has begun, or else the coming one."""
    begun = club.seasons.filter(starts_on__lte=timezone.localdate())
    return begun.filter(closed_at=None).first() or begun.first() or club.seasons.last()


def season_table(season: Season) -> SeasonTable:
    """As the task last computed it."""
    places = list(season.places.select_related("person"))
    unranked = Tournament.objects.filter(
        club=season.club_id, game=season.game, standings__version__lt=F("version")
    )
    is_current = bool(season.closed_at) or (
        not unranked.exists() and season.ranked_version >= season.version
    )
    return _table(season, [Held(*row) for row in season.held], places, is_current)


def fresh_season_table(season: Season) -> SeasonTable:
    """For documents and draws, which must never use a result that is about to change."""
    if season.closed_at:
        return season_table(season)
    return _table(season, *season_ranking(season), is_current=True)


def season_order(series: Series) -> dict[int, tuple[int, int]] | None:
    """A sort key for each entrant's id. None if there is no season to go by."""
    if (season := season_to_seat(series)) is None:
        return None
    parts = SeasonPlace.Part.values
    places = [row.place for row in fresh_season_table(season).rows]
    first = guest_records(season.club_id)
    by_person = {first.get(place.person_id, place.person_id): place for place in reversed(places)}
    order = {}
    for pk, person in series.tournament.entrants.values_list("pk", "person"):
        place = by_person.get(first.get(person, person))
        order[pk] = (parts.index(place.part), place.rank) if place else (len(parts), 0)
    return order


def _table(
    season: Season, held: Sequence[Held], places: Sequence[SeasonPlace], is_current: bool
) -> SeasonTable:
    rules = season.season_rules
    label_namesakes(season.club_id, [place.person for place in places])
    dates = [each.date for each in held]
    shared = {day for day, following in pairwise(dates) if day == following}
    units = [
        Unit(key, date.fromisoformat(day), name, number, day not in shared)
        for key, day, name, number in held
    ]
    rows: dict[str, list[Row]] = {}
    in_division = _division_ranks(places)
    for place in places:
        score = place.score if rules.scoring == Scoring.AVERAGE else int(place.score)
        found = place.results
        cells = [Result(unit, *found[unit.key]) if unit.key in found else None for unit in units]
        rows.setdefault(place.part, []).append(
            Row(place, score, cells, in_division.get(place.person_id))
        )
    parts = [Part(key, wording.part_title(key, rules), each) for key, each in rows.items()]
    return SeasonTable(season, rules, units, parts, is_current)


def _division_ranks(places: Sequence[SeasonPlace]) -> dict[int, int]:
    """By person."""
    divisions = defaultdict(list)
    for place in places:
        if place.division:
            divisions[place.part, place.division].append(place)
    ranked = (rank(own, lambda place: (-place.rank,)) for own in divisions.values())
    return {place.person_id: number for each in ranked for number, place in each}


def suggested_season(club: Club, *, ranking_list: bool = False) -> Season:
    """This calendar year, or the year after the club's latest season and like it."""
    today = timezone.localdate()
    like = club.seasons.filter(is_ranking_list=ranking_list).first()
    season = like or Season(is_ranking_list=ranking_list, counts_evenings=not ranking_list)
    if season.pk and (season.closed_at or season.ends_on < today) and season.ends_on.year < 9998:
        season.starts_on = season.ends_on + timedelta(days=1)
    else:
        season.starts_on = date(today.year, 1, 1)
    first = season.starts_on
    # Counted from the month's first day, since not every year has a 29 February.
    season.ends_on = date(first.year + 1, first.month, 1) + timedelta(days=first.day - 2)
    years = first.year if first.year == season.ends_on.year else f"{first:%Y}/{season.ends_on:%y}"
    name = (
        gettext("Ranking list %(years)s")
        if ranking_list
        else gettext("Club championship %(years)s")
    )
    season.name = name % {"years": years}
    season.pk = season.closed_at = None
    return season
