"""Whether a file's results of one day are new, or those of an evening that is there already."""

from collections import defaultdict
from collections.abc import Collection
from datetime import date
from typing import NamedTuple

from clubs.importing.plan import Action
from tournaments.models import ImportedEvening, ImportedResult, Season
from tournaments.seasons.selectors.season_events import are_mostly_shared, events_of, players_here


class Stored(NamedTuple):
    series_number: int
    person: int | None  # None: someone new
    points: int
    club_name: str
    division: str


class EarlierResults:
    """A club has one evening a day. Two hosts may play on one day, but with other players."""

    def __init__(self, season: Season) -> None:
        self._season, self._here = season, players_here(season, events_of(season))
        by_evening = defaultdict(set)
        results = ImportedResult.objects.filter(evening__season=season)
        for evening, *result in results.values_list("evening", *Stored._fields):
            by_evening[evening].add(Stored(*result))
        self._stored = {each: by_evening[each.pk] for each in season.imported_evenings.all()}

    def fate(self, day: date, read: list[Stored]) -> tuple[Action, list[ImportedEvening]]:
        """With the evenings that it replaces, or as which it is there under another date."""
        people = {each.person for each in read}
        if day in self._here and self._are_the_same(people, self._here[day]):
            return Action.SKIPPED, []
        same = [
            evening
            for evening, stored in self._stored.items()
            if evening.date == day and self._are_the_same(people, {each.person for each in stored})
        ]
        if same:
            is_equal = set(read) == set().union(*(self._stored[each] for each in same))
            return Action.UNCHANGED if is_equal else Action.UPDATED, same
        if self._season.is_ranking_list:
            figures = {each[:3] for each in read}
            for evening, stored in self._stored.items():
                if 2 * len(figures & {each[:3] for each in stored}) > len(read):
                    return Action.SKIPPED, [evening]
        return Action.CREATED, []

    def _are_the_same(self, people: Collection[int | None], others: Collection[int | None]) -> bool:
        return not self._season.is_ranking_list or are_mostly_shared(people, others)
