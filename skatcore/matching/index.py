"""Finds whom a row may mean, at a cost that does not grow with the number of people."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice

from skatcore.matching.births import birth_fit
from skatcore.matching.comparison import PROVEN, STRANGERS, compare_profiles
from skatcore.matching.identity import Profile
from skatcore.matching.names import Name
from skatcore.matching.namesakes import Namesakes, Shelves, proofs_of
from skatcore.matching.similar_names import SimilarNames
from skatcore.matching.verdicts import Comparison, Fit, Verdict

# So few namesakes are simply looked at, one by one.
FEW = 8
# Of namesakes whom nothing rules out, and of similar names.
MOST_COMPARED = 12
# A detail that more people share, such as the club's phone or 1 January 1900, is no clue.
MOST_SHARING = 30


@dataclass(slots=True)
class Findings:
    """`compared` is by position. `is_complete` is false if a namesake who may fit was left out."""

    compared: dict[int, Comparison] = field(default_factory=dict)
    is_complete: bool = True

    @property
    def is_proven(self) -> bool:
        return any(each.weight >= PROVEN for each in self.compared.values())

    @property
    def same(self) -> set[int]:
        return {at for at, each in self.compared.items() if each.verdict is Verdict.SAME}


class Index:
    def __init__(self, people: Sequence[Profile]) -> None:
        self.people = people
        # By the name's key and its suffix.
        self._by_name: dict[tuple[str, str], list[int]] = defaultdict(list)
        self._suffixes: dict[str, dict[str, None]] = defaultdict(dict)
        self._names_joined_as: dict[str, dict[str, None]] = defaultdict(dict)
        self._crowds: dict[tuple[str, str], Namesakes] = {}
        self._keys_like: dict[str, tuple[str, ...]] = {}
        for position, person in enumerate(people):
            name = person.name
            self._by_name[name.key, name.suffix].append(position)
            self._suffixes[name.key][name.suffix] = None
            for joined in name.joined:
                self._names_joined_as[joined][name.key] = None

    def search(self, row: Profile) -> Findings:
        """From the surest sign to the weakest, until nothing weaker could matter."""
        found = self.namesakes(row)
        if not found.is_proven:
            self._add_by_details(row, found)
            # A similar name with the row's birth date outweighs a bare namesake.
            if row.born or not found.same:
                self._add_similar(row, found)
        return found

    def namesakes(self, row: Profile, but: int | None = None) -> Findings:
        """`but` is the row's own position, if it is among the people."""
        found = Findings({} if but is None else {but: STRANGERS})
        for key in self._keys_equal_to(row.name):
            found.is_complete &= self._add_named(key, row.name.suffix, row, found)
        return found

    def some_named(self, name: Name) -> Sequence[int]:
        return self._by_name.get((name.key, name.suffix), [])[:2]

    def holders_of(self, number: str) -> Sequence[int]:
        return self._by_clue.get(number, [])[:MOST_SHARING]

    def _keys_equal_to(self, name: Name) -> tuple[str, ...]:
        return name.key, *name.joined, *self._names_joined_as.get(name.key, ())

    def _add_by_details(self, row: Profile, found: Findings) -> None:
        """Those who may have changed their name."""
        words = set(row.name.words)
        for clue in _clues(row):
            if len(sharing := self._by_clue.get(clue, [])) <= MOST_SHARING:
                if clue != row.number:
                    sharing = [
                        p for p in sharing if not words.isdisjoint(self.people[p].name.words)
                    ]
                self._add(sharing, row, found)

    def _add_similar(self, row: Profile, found: Findings) -> None:
        enough = len(found.compared) + MOST_COMPARED
        for key, suffix in islice(self._names_like(row), MOST_SHARING):
            self._add_named(key, suffix, row, found)
            if len(found.compared) >= enough:
                return

    def _names_like(self, row: Profile) -> Iterator[tuple[str, str]]:
        own = row.name.key, row.name.suffix
        if row.name.key not in self._keys_like:
            like = islice(self._similar.like(row.name), MOST_SHARING)
            self._keys_like[row.name.key] = tuple(dict.fromkeys(like))
        for key in (*self._keys_equal_to(row.name), *self._keys_like[row.name.key]):
            known = self._suffixes.get(key, ())
            for suffix in (row.name.suffix, "") if row.name.suffix else known:
                if suffix in known and (key, suffix) != own:
                    yield key, suffix

    def _add_named(self, key: str, suffix: str, row: Profile, found: Findings) -> bool:
        """False if they are too many."""
        positions = self._by_name.get((key, suffix), ())
        if len(positions) <= FEW:
            self._add(positions, row, found)
            return True
        if not (crowd := self._crowds.get((key, suffix))):
            crowd = self._crowds[key, suffix] = Namesakes(self.people, positions)
        is_complete = self._add_some(crowd.sharing_a_proof(row), row, found)
        if found.is_proven:
            return is_complete
        hinted = [shelf for shelf in crowd.sharing_a_hint(row) if len(shelf) <= MOST_COMPARED]
        self._add_some(hinted, row, found)
        rest, of_the_club = crowd.not_ruled_out(row), crowd.of_the_club(row)
        if any(len(shelf) > MOST_COMPARED for shelf in rest) and of_the_club:
            # Someone of this very club outweighs all the rest.
            is_complete &= self._add_some([of_the_club], row, found)
            if not found.same.isdisjoint(of_the_club[:MOST_COMPARED]):
                return is_complete
        return self._add_some(rest, row, found) and is_complete

    def _add_some(self, shelves: Shelves, row: Profile, found: Findings) -> bool:
        for shelf in shelves:
            self._add(shelf[:MOST_COMPARED], row, found)
        return all(len(shelf) <= MOST_COMPARED for shelf in shelves)

    def _add(self, positions: Sequence[int], row: Profile, found: Findings) -> None:
        for position in positions:
            person = self.people[position]
            if position not in found.compared and (
                birth_fit(row.born, person.born) is not Fit.OTHER
                or (row.number and row.number == person.number)
            ):
                found.compared[position] = compare_profiles(row, person)

    @cached_property
    def _by_clue(self) -> dict[Hashable, list[int]]:
        by_clue = defaultdict(list)
        for position, person in enumerate(self.people):
            for clue in _clues(person):
                by_clue[clue].append(position)
        return by_clue

    @cached_property
    def _similar(self) -> SimilarNames:
        return SimilarNames(self._suffixes)


def _clues(person: Profile) -> list[Hashable]:
    # A number has no plus in it, so none is taken for a phone.
    return [*proofs_of(person), *(f"+{contact}" for contact in person.contacts)]
