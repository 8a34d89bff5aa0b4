from collections import defaultdict
from dataclasses import dataclass
from datetime import date
from heapq import nlargest

from clubs.models import Club, Person
from skatcore.skat.hand import Hand, read_hand
from tournaments.club_page.selectors.list_results import (
    Result,
    average,
    counted_lists,
    having,
    people_in,
)
from tournaments.entrants.selectors.club_people import guest_records
from tournaments.lists.selectors.sheets import visible_entries
from tournaments.models import Entry

RECORDS_SHOWN = 5


@dataclass(frozen=True)
class Regular:
    person: Person
    evenings: int
    series: int
    average: int | None


@dataclass(frozen=True)
class Feat:
    """A series, or with `hand` one game of it."""

    person: Person
    result: Result
    points: int
    hand: Hand | None = None


@dataclass(frozen=True)
class ClubStatistics:
    best_series: list[Feat]
    most_won: list[Feat]
    highest_games: list[Feat]
    regulars: list[Regular]  # who came most often, first
    attendance: list[tuple[date, int]]  # without league matches
    lacks_figures: bool

    @property
    def usual_attendance(self) -> int:
        return round(sum(players for _, players in self.attendance) / (len(self.attendance) or 1))


def club_statistics(club: Club, year: int | None = None) -> ClubStatistics:
    lists = counted_lists(club, year)
    results, people = people_in(club, lists, guest_records(club.pk))
    matches = set(club.tournaments.filter(match__isnull=False).values_list("pk", flat=True))
    by_person, came = defaultdict(list), defaultdict(set)
    for result in results:
        by_person[result.person].append(result)
        if result.tournament not in matches:
            came[result.date, result.tournament].add(result.person)

    def best(field: str) -> list[Feat]:
        found = nlargest(
            RECORDS_SHOWN, having(results, field), key=lambda result: getattr(result, field)
        )
        return [Feat(people[each.person], each, getattr(each, field)) for each in found]

    hands = visible_entries(lists.filter(is_paper=False)).filter(
        is_current=True, kind=Entry.Kind.HAND, data__has_key="declarer", value__gt=0
    )
    highest = [
        Feat(people[result.person], result, entry.value, read_hand(entry.said))
        for entry in hands.order_by("-value", "pk")[:RECORDS_SHOWN]
        for result in results
        if result.score_list == entry.score_list_id
        and result.span.seat == entry.said["declarer"]
        and result.span.covers(entry.number)
    ]
    regulars = [
        Regular(
            people[pk], len({each.tournament for each in own} - matches), len(own), average(own)
        )
        for pk, own in by_person.items()
    ]
    if matches:  # the other teams' players never came to the club
        members = set(club.members.values_list("person", flat=True))
        regulars = [each for each in regulars if each.evenings or each.person.pk in members]
    regulars.sort(key=lambda regular: (-regular.evenings, regular.person.sort_name))
    attendance = [(day, len(players)) for (day, _), players in came.items()]
    lacks_figures = len(having(results, "total", "won")) < len(results)
    return ClubStatistics(best("total"), best("won"), highest, regulars, attendance, lacks_figures)


def years_played(club: Club) -> list[int]:
    return [day.year for day in club.tournaments.dates("date", "year", "DESC")]
