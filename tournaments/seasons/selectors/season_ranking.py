"""Ranking a season afresh, from the seats' totals and the imported ones."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from django.db.models import Exists, OuterRef

from clubs.models import Member, Person
from skatcore.competition import seasons
from support.text import fold
from tournaments.entrants.selectors.club_people import guest_records, one_record_each
from tournaments.games import game_of
from tournaments.games.partners import PartnerGame
from tournaments.models import Bye, Entrant, ImportedResult, Occupant, Scoring, Season, SeasonPlace
from tournaments.seasons.selectors.season_events import Event, days_played, events_of, why_left_out


class Held(NamedTuple):
    """A series or an evening, as the season's rules count."""

    key: str
    date: str  # ISO, since it is stored as JSON
    name: str
    series_number: int | None  # None: the whole evening


class Origin(NamedTuple):
    club_name: str = ""
    division: str = ""


class Ranking(NamedTuple):
    held: list[Held]
    places: list[SeasonPlace]  # in the order of the table, and not saved


@dataclass
class _Evening:
    key: str
    date: date
    name: str
    # By the number of the series: person ids with their points.
    series: dict[int, list[tuple[int, int]]] = field(default_factory=lambda: defaultdict(list))

    @property
    def people(self) -> set[int]:
        return {pk for scored in self.series.values() for pk, _points in scored}


def season_ranking(season: Season) -> Ranking:
    rules = season.season_rules
    events = events_of(season)
    evenings = [*_imported(season, events), *_played(season, events)]
    evenings.sort(key=lambda evening: evening.date)
    people = _people(season, evenings)
    guest_ids = {pk for pk, person in people.items() if not person.is_member}  # type: ignore[attr-defined]
    first = guest_records(season.club_id) if guest_ids else {}
    stands_for = one_record_each(first, people.values())

    origins = {}
    if season.is_ranking_list:
        evenings, origins, guest_ids = (
            _by_day(evenings),
            _origins(season, events, stands_for),
            set(),
        )

    held: list[Held] = []
    results = []
    for day, evening in enumerate(evenings):
        by_series = rules.unit == seasons.Unit.SERIES
        if not by_series:
            held.append(Held(evening.key, evening.date.isoformat(), evening.name, None))
        for number, scored in sorted(evening.series.items()):
            if by_series:
                key = f"{evening.key}.{number}"
                held.append(Held(key, evening.date.isoformat(), evening.name, number))
            unit = len(held) - 1
            results += [
                seasons.SeriesResult(
                    stands_for.get(pk, pk), day if by_series else unit, unit, points
                )
                for pk, points in scored
            ]
    places = places_of(season, held, results, people, guest_ids=guest_ids, origins=origins)
    return Ranking(held, places)


def _by_day(evenings: list[_Evening]) -> list[_Evening]:
    """Hosts who play on one day share its columns, since nobody can be at both."""
    days: list[_Evening] = []
    for evening in evenings:
        if days and days[-1].date == evening.date and days[-1].people.isdisjoint(evening.people):
            day = days[-1]
            day.name += "" if evening.name in day.name else f" / {evening.name}"
            for number, scored in evening.series.items():
                day.series[number] = [*day.series.get(number, ()), *scored]
        else:
            days.append(evening)
    return days


def _origins(
    season: Season, events: list[Event], stands_for: Mapping[int, int]
) -> dict[int, Origin]:
    """By person: the latest club and division that any tournament has named."""
    imported = ImportedResult.objects.filter(evening__season=season).order_by("pk")
    entered = Entrant.objects.filter(tournament__in=[e.tournament for e in events if e.counted])
    said = [
        *imported.values_list("evening__date", "person", "club_name", "division"),
        *entered.values_list("tournament__date", "person", "club_name", "division__name"),
    ]
    origins: dict[int, Origin] = {}
    spellings: dict[str, str] = {}
    for _day, person, club_name, division in sorted(said, key=lambda row: row[0]):
        before = origins.get(pk := stands_for.get(person, person), Origin())
        division = division and spellings.setdefault(fold(division), division)
        origins[pk] = Origin(club_name or before.club_name, division or before.division)
    return origins


def places_of(
    season: Season,
    held: Sequence[Held],
    results: Iterable[seasons.SeriesResult],
    people: Mapping[int, Person],
    *,
    guest_ids: Collection[int],
    origins: Mapping[int, Origin],
) -> list[SeasonPlace]:
    """Each result names its series or evening by the position in `held`."""
    divisions = {pk: origin.division for pk, origin in origins.items()}
    rules = season.season_rules
    table = seasons.season_table(rules, results, guest_ids=guest_ids, divisions=divisions)
    return [
        SeasonPlace(
            season=season,
            person=people[row.player_id],
            part=part,
            rank=row.rank,
            score=row.score,
            counted_points=row.counted_points,
            zeros=row.zeros,
            missed=row.missed,
            deduction=row.deduction,
            results={
                held[unit].key: [points, counted, *([True] if unit in row.averaged else [])]
                for unit, points, counted in row.results
            },
            **origins.get(row.player_id, Origin())._asdict(),
        )
        for part in SeasonPlace.Part.values
        for row in sorted(
            getattr(table, part), key=lambda row: (row.rank, people[row.player_id].sort_name)
        )
    ]


def _played(season: Season, events: list[Event]) -> Iterator[_Evening]:
    seated = Occupant.objects.filter(
        series__in=[series.pk for event in events for series in event.counted],
        entrant__isnull=False,
        score_list__played__gt=0,  # a list that never came in is no result of zero
    )
    columns = ("series", "person", "score_list__scoring", "points", "total")
    by_series: defaultdict[int, list[tuple[int, int]]] = defaultdict(list)
    for series, person, scoring, plain, total in seated.order_by("entrant").values_list(*columns):
        by_series[series].append((person, total if scoring == Scoring.SEEGER_FABIAN else plain))
    if isinstance(game := game_of(season), PartnerGame):
        by_series = _with_partners_and_byes(game, events, set(by_series))
    for event in events:
        tournament = event.tournament
        if scored := {s.number: by_series[s.pk] for s in event.counted if s.pk in by_series}:
            yield _Evening(f"t{tournament.pk}", tournament.date, tournament.name, scored)


def _with_partners_and_byes(
    game: PartnerGame, events: list[Event], played: set[int]
) -> defaultdict[int, list[tuple[int, int]]]:
    """Both of a pair get its result. A knock-out is not played by all, so it does not count."""
    counted = [s for event in events for s in event.counted if s.pk in played and not s.seeds]
    by_series: defaultdict[int, list[tuple[int, int]]] = defaultdict(list)
    people = ("series", "entrant__person", "entrant__partner")
    seated = Occupant.objects.filter(series__in=counted, score_list__played__gt=0)
    byes = Bye.objects.filter(series__in=counted).select_related("series__tournament", "entrant")
    results = [*seated.values_list(*people, "total")]
    for bye in byes:
        total = game.bye(bye.series).tally.total
        results.append((bye.series_id, bye.entrant.person_id, bye.entrant.partner_id, total))
    for series, *pair, total in results:
        by_series[series] += [(person, total) for person in pair if person]
    return by_series


def _imported(season: Season, events: list[Event]) -> list[_Evening]:
    results = ImportedResult.objects.filter(evening__season=season).order_by("pk")
    played = days_played(season, events)
    columns = ("evening", "evening__date", "evening__name", "series_number", "person", "points")
    evenings: dict[int, _Evening] = {}
    for pk, day, name, number, person, points in results.values_list(*columns):
        if why_left_out(season, day, played):
            continue
        if pk not in evenings:
            evenings[pk] = _Evening(f"i{pk}", day, name)
        evenings[pk].series[number].append((person, points))
    return list(evenings.values())


def _people(season: Season, evenings: list[_Evening]) -> dict[int, Person]:
    ids = {pk for evening in evenings for pk in evening.people}
    membership = Member.objects.filter(club=season.club_id, person=OuterRef("pk"))
    people = Person.objects.filter(pk__in=ids).annotate(is_member=Exists(membership))
    return {person.pk: person for person in people}
