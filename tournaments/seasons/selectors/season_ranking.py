"""Ranking a season afresh, from the seats' totals and the imported ones."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from django.db.models import Exists, OuterRef

from clubs.models import Member, Person
from skatcore.competition import seasons
from tournaments.games import game_of
from tournaments.games.partners import PartnerGame
from tournaments.models import Bye, ImportedResult, Occupant, Scoring, Season, SeasonPlace
from tournaments.seasons.selectors.season_events import Event, events_of


class Held(NamedTuple):
    """A series or an evening, as the season's rules count."""

    key: str
    date: str  # ISO, since it is stored as JSON
    name: str
    series_number: int | None  # None: the whole evening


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


def season_ranking(season: Season) -> Ranking:
    rules = season.season_rules
    evenings = sorted([*_imported(season), *_played(season)], key=lambda evening: evening.date)
    people = _people(season, evenings)
    guest_ids = {pk for pk, person in people.items() if not person.is_member}  # type: ignore[attr-defined]
    stands_for = _one_record_a_guest(evenings, {pk: people[pk] for pk in guest_ids})

    held: list[Held] = []
    results = []
    for evening in evenings:
        by_series = rules.unit == seasons.Unit.SERIES
        if not by_series:
            held.append(Held(evening.key, evening.date.isoformat(), evening.name, None))
        for number, scored in sorted(evening.series.items()):
            if by_series:
                key = f"{evening.key}.{number}"
                held.append(Held(key, evening.date.isoformat(), evening.name, number))
            unit = len(held) - 1
            results += [
                seasons.SeriesResult(stands_for.get(pk, pk), unit, unit, points)
                for pk, points in scored
            ]

    table = seasons.season_table(rules, results, guest_ids=guest_ids)
    places = [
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
            results={held[unit].key: [points, counted] for unit, points, counted in row.results},
        )
        for part in SeasonPlace.Part.values
        for row in sorted(
            getattr(table, part), key=lambda row: (row.rank, people[row.player_id].sort_name)
        )
    ]
    return Ranking(held, places)


def _played(season: Season) -> Iterator[_Evening]:
    events = events_of(season)
    seated = Occupant.objects.filter(
        series__in=[series.pk for event in events for series in event.counted],
        entrant__isnull=False,
        score_list__played__gt=0,  # a list that never came in is no result of zero
    )
    columns = ("series", "person", "score_list__scoring", "points", "total")
    by_series: defaultdict[int, list[tuple[int, int]]] = defaultdict(list)
    for series, person, scoring, plain, total in seated.order_by("entrant").values_list(*columns):
        by_series[series].append((person, plain if scoring == Scoring.PLAIN else total))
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


def _imported(season: Season) -> list[_Evening]:
    results = ImportedResult.objects.filter(evening__season=season).order_by("pk")
    columns = ("evening", "evening__date", "evening__name", "series_number", "person", "points")
    evenings: dict[int, _Evening] = {}
    for pk, day, name, number, person, points in results.values_list(*columns):
        if pk not in evenings:
            evenings[pk] = _Evening(f"i{pk}", day, name)
        evenings[pk].series[number].append((person, points))
    return list(evenings.values())


def _people(season: Season, evenings: list[_Evening]) -> dict[int, Person]:
    ids = {pk for evening in evenings for scored in evening.series.values() for pk, _ in scored}
    membership = Member.objects.filter(club=season.club_id, person=OuterRef("pk"))
    people = Person.objects.filter(pk__in=ids).annotate(is_member=Exists(membership))
    return {person.pk: person for person in people}


def _one_record_a_guest(evenings: list[_Evening], guests: dict[int, Person]) -> dict[int, int]:
    """A guest has a record for each visit. Those of one name are one, unless they met."""
    records: dict[tuple[str, int], list[int]] = defaultdict(list)
    seen: set[int] = set()
    for evening in evenings:
        namesakes: Counter[str] = Counter()
        came = {pk for scored in evening.series.values() for pk, _ in scored if pk in guests}
        for pk in sorted(came):
            name = guests[pk].sort_name
            if pk not in seen:
                records[name, namesakes[name]].append(pk)
            namesakes[name] += 1
        seen |= came
    return {pk: same[0] for same in records.values() for pk in same}
