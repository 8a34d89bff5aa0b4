from collections import Counter, defaultdict
from dataclasses import dataclass
from heapq import nlargest

from clubs.models import Club, Person
from skatcore.skat.contract import Game
from skatcore.skat.hand import read_hand
from tournaments.club_page.selectors.list_results import (
    Result,
    average,
    counted_lists,
    having,
    people_in,
)
from tournaments.entrants.selectors.club_people import guest_records
from tournaments.lists.selectors.sheets import visible_entries
from tournaments.models import Entry, Occupant

BEST_SHOWN = 5


@dataclass
class Record:
    """Games played and won."""

    played: int = 0
    won: int = 0

    def add(self, *, won: bool) -> None:
        self.played += 1
        self.won += won

    @property
    def percent(self) -> int | None:
        return round(100 * self.won / self.played) if self.played else None


@dataclass(frozen=True)
class Rival:
    person: Person
    series: int  # at the same table
    ahead: int
    behind: int


@dataclass(frozen=True)
class PlayerStatistics:
    person: Person
    results: list[Result]
    rivals: list[Rival]
    # These need the single games, which totals from paper do not have.
    by_game: dict[str, Record]
    as_defender: Record
    overbids: int

    @property
    def average(self) -> int | None:
        return average(self.results) if self.results else 0

    @property
    def games(self) -> int:
        return sum(result.games for result in self.results)

    @property
    def as_declarer(self) -> Record:
        counted = having(self.results, "won", "lost")
        won = sum(result.won for result in counted)
        return Record(won + sum(result.lost for result in counted), won)

    @property
    def lacks_figures(self) -> bool:
        return len(having(self.results, "total", "won", "lost")) < len(self.results)

    @property
    def best(self) -> list[Result]:
        return nlargest(BEST_SHOWN, having(self.results, "total"), key=lambda result: result.total)

    @property
    def has_paper_totals(self) -> bool:
        return self.as_declarer.played > sum(record.played for record in self.by_game.values())


def player_statistics(club: Club, person: Person, year: int | None = None) -> PlayerStatistics:
    first = guest_records(club.pk)
    origin = first.get(person.pk, person.pk)
    records = [origin, *(pk for pk in first if first[pk] == origin)]
    seated = Occupant.objects.filter(person__in=records)
    lists = counted_lists(club, year).filter(pk__in=seated.values("score_list"))
    everyone, people = people_in(club, lists, first, also=[person])
    own = {result.score_list: result for result in everyone if result.person in records}
    by_game, as_defender, overbids = {game.value: Record() for game in Game}, Record(), 0
    hands = visible_entries(lists.filter(is_paper=False)).filter(
        is_current=True, kind=Entry.Kind.HAND, data__has_key="declarer"
    )
    for list_id, number, value, hand in hands.values_list("score_list", "number", "value", "data"):
        result = own.get(list_id)
        if not hand or result is None or not result.span.covers(number):
            continue
        if hand["declarer"] == result.span.seat:
            by_game.setdefault(hand["game"], Record()).add(won=value > 0)
            overbids += value < 0 and read_hand(hand).valuation.overbid
        elif result.span.seat in result.turns[number - 1].playing:
            as_defender.add(won=value < 0)
    rivals = _rivals(own, everyone, people)
    return PlayerStatistics(person, list(own.values()), rivals, by_game, as_defender, overbids)


def _rivals(
    own: dict[int, Result], everyone: list[Result], people: dict[int, Person]
) -> list[Rival]:
    met: defaultdict[int, Counter[str]] = defaultdict(Counter)
    for other in everyone:
        mine = own.get(other.score_list)
        if mine and mine is not other:
            lead = mine.total - other.total if len(having([mine, other], "total")) == 2 else 0
            met[other.person].update(series=1, ahead=lead > 0, behind=lead < 0)
    rivals = [
        Rival(people[pk], each["series"], int(each["ahead"]), int(each["behind"]))
        for pk, each in met.items()
    ]
    return sorted(rivals, key=lambda rival: (-rival.series, rival.person.sort_name))
