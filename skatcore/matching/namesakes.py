"""Among many people of one name, finds the few whom a row may mean."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from datetime import date
from functools import cached_property

from skatcore.matching.births import year_of
from skatcore.matching.identity import Profile

Shelves = list[Sequence[int]]


class Namesakes:
    """Everyone is filed on several shelves, by their position in `people`."""

    def __init__(self, people: Sequence[Profile], positions: Sequence[int]) -> None:
        self._people, self._all = people, positions
        self._by_proof: dict[Hashable, list[int]] = defaultdict(list)
        for position in positions:
            for proof in proofs_of(people[position]):
                self._by_proof[proof].append(position)

    def sharing_a_proof(self, row: Profile) -> Shelves:
        return [self._by_proof[proof] for proof in proofs_of(row) if proof in self._by_proof]

    def sharing_a_hint(self, row: Profile) -> Shelves:
        return self._fetch(_hints(row))

    def of_the_club(self, row: Profile) -> Sequence[int]:
        return self._shelves.get(("club", row.club.key), ()) if row.club.key else ()

    def not_ruled_out(self, row: Profile) -> Shelves:
        """All others who may be the row. It goes by the detail that rules out the most."""
        choices: list[Shelves] = [[self._all]]
        if row.born is not None:
            years = range(year_of(row.born) - 1, year_of(row.born) + 2)
            kinds = ["only year"] if isinstance(row.born, date) else ["only year", "year"]
            choices.append(self._fetch(["undated", *((k, y) for k in kinds for y in years)]))
        if row.number:
            choices.append(self._fetch(["unnumbered"]))
        return min(choices, key=lambda shelves: sum(map(len, shelves)))

    def _fetch(self, labels: Iterable[Hashable]) -> Shelves:
        return [self._shelves[label] for label in labels if label in self._shelves]

    @cached_property
    def _shelves(self) -> dict[Hashable, list[int]]:
        shelves = defaultdict(list)
        for position in self._all:
            person = self._people[position]
            for label in (*_hints(person), _age(person), ("club", person.club.key)):
                shelves[label].append(position)
            if not person.number:
                shelves["unnumbered"].append(position)
        return shelves


def proofs_of(person: Profile) -> list[Hashable]:
    proofs: list[Hashable] = [person.number] if person.number else []
    return [*proofs, person.born] if isinstance(person.born, date) else proofs


def _hints(person: Profile) -> list[Hashable]:
    """Phone and e-mail, and the birth date with one part left open or day and month swapped."""
    hints: list[Hashable] = [("contact", contact) for contact in person.contacts]
    if isinstance(person.born, date):
        year, month, day = person.born.year, person.born.month, person.born.day
        either_way = (year, min(month, day), max(month, day))
        hints += [either_way, (0, month, day), (year, 0, day), (year, month, 0)]
    return hints


def _age(person: Profile) -> Hashable:
    if person.born is None:
        return "undated"
    return "year" if isinstance(person.born, date) else "only year", year_of(person.born)
