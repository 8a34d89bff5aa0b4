"""Tells for each row of a list which known person it means."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Generic

from skatcore.matching.assignment import Assignment
from skatcore.matching.identity import Identity, profiles_of
from skatcore.matching.index import Index
from skatcore.matching.numbers import number_key
from skatcore.matching.outcomes import outcome_of, with_repeats
from skatcore.matching.verdicts import Key, Match, Reason, Verdict


class Matcher(Generic[Key]):
    """`people` are by any key but None, such as an id. Matching changes nothing in a matcher."""

    def __init__(self, people: Mapping[Key, Identity]) -> None:
        self._people, self._keys = dict(people), list(people)
        self._index = Index(profiles_of(people.values()))

    def match(self, row: Identity) -> Match[Key]:
        return self.match_all([row])[0]

    def match_all(
        self, rows: Sequence[Identity], answers: Mapping[int, Key | None] | None = None
    ) -> list[Match[Key]]:
        """No two rows are the same person.

        `answers` are a person's, by the index of the row: who it is, or None for someone new.
        One that names nobody who is known, or the same person as another, counts as not given.
        """
        profiles = profiles_of(rows)
        answered = self._usable(answers or {}, len(rows))
        search = cache(self._index.search)
        findings = {
            at: search(row)
            for at, row in enumerate(profiles)
            if at not in answered and row.name.words
        }
        owners = {person: at for at, person in answered.items() if person is not None}
        assignment = Assignment(profiles, findings, owners)
        matches: list[Match[int]] = []
        for at in range(len(rows)):
            if at in findings:
                matches.append(outcome_of(at, profiles, findings[at], assignment, self._index))
            elif at not in answered:
                matches.append(Match(Verdict.PERHAPS, Reason.NO_NAME))
            elif (person := answered[at]) is None:
                matches.append(Match(Verdict.NEW, Reason.ANSWERED))
            else:
                matches.append(Match(Verdict.SAME, Reason.ANSWERED, (person,)))
        return [self._with_keys(match) for match in with_repeats(matches, profiles)]

    def identity_typed(self, text: str, club: str = "") -> Identity:
        """For a field that takes a name or a number. A number stands for its only holder."""
        holders = self._index.holders_of(number_key(text))
        if len(holders) == 1 and any(map(str.isdecimal, text)):
            return self._people[self._keys[holders[0]]]
        return Identity(text, club=club)

    def _usable(self, answers: Mapping[int, Key | None], rows: int) -> dict[int, int | None]:
        positions = {key: position for position, key in enumerate(self._keys)} if answers else {}
        given = {at: key for at, key in answers.items() if 0 <= at < rows}
        times = Counter(given.values())
        return {
            at: None if key is None else positions[key]
            for at, key in given.items()
            if key is None or (key in positions and times[key] == 1)
        }

    def _with_keys(self, match: Match[int]) -> Match[Key]:
        keys = tuple(self._keys[position] for position in match.candidates)
        return Match(match.verdict, match.reason, keys, match.other_row)


def yes_to_all(matches: Sequence[Match[Key]]) -> dict[int, Key]:
    """The answers for each "perhaps" with one candidate, whom no other row may mean."""
    doubts = {at: match for at, match in enumerate(matches) if match.verdict is Verdict.PERHAPS}
    times = Counter(key for match in doubts.values() for key in match.candidates)
    return {
        at: match.candidates[0]
        for at, match in doubts.items()
        if len(match.candidates) == 1
        and times[match.candidates[0]] == 1
        and match.reason is not Reason.TOO_MANY
    }
