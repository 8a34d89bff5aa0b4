"""Finding one person's name in running text, among the names of others."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from skatcore.matching.names import MOST_WORDS, read_name
from skatcore.matching.spelling import without_umlauts, words_in

# With accents that stand apart, soft hyphens, and the apostrophe of O'Neill.
_WORD = re.compile(r"\d+|[^\W\d_](?:[^\W\d_]|[\u0300-\u036f\xad]|['’´`](?=[^\W\d_]))*")
# Within a name. A full stop before a space ends a sentence, unless it follows an abbreviation.
_GAP = re.compile(r"\s*|[-._]")
_COMMA = re.compile(r"\s*,\s*")
_LONGEST_ABBREVIATION = 2


class Mention(NamedTuple):
    start: int
    end: int
    # The whole name, which nobody else has. Otherwise a person must decide.
    is_certain: bool


class _Word(NamedTuple):
    start: int
    end: int
    key: str


class _Reading(NamedTuple):
    """Some words taken as a whole name. The likelier of two that overlap sorts first."""

    rank: tuple[int, bool, bool]
    words: range
    is_own: bool
    is_others: bool


class _Spellings:
    """Whole names as keys without spaces, so that Hans-Peter is Hanspeter."""

    def __init__(self, names: Iterable[tuple[str, str]]) -> None:
        self.forwards: set[str] = set()
        self.backwards: set[str] = set()
        for first, last in names:
            for given in {_key(first), _key(read_name(first).spelt)} - {""}:
                for surname in {_key(last), _key(read_name(last).spelt)} - {""}:
                    self.forwards.add(given + surname)
                    self.backwards.add(surname + given)

    def __contains__(self, key: str) -> bool:
        return key in self.forwards or key in self.backwards


class NameFinder:
    """A name is a first name and a surname. Without a first name, no mention is certain."""

    def __init__(self, name: tuple[str, str], others: Iterable[tuple[str, str]] = ()) -> None:
        self._own, self._others = _Spellings([name]), _Spellings(others)
        words = read_name(" ".join(name)).words
        self._parts = {*map(_key, name), *(word for word in words if len(word) > 1)} - {""}

    def find(self, text: str) -> list[Mention]:
        """In order, and never within the whole name of someone else."""
        words = [_Word(*found.span(), _key(found[0])) for found in _WORD.finditer(text)]
        mentions, taken = [], set[int]()
        for reading in sorted(self._readings(text, words), key=lambda each: each.rank):
            if taken.isdisjoint(reading.words):
                taken.update(reading.words)
                if reading.is_own:
                    start, end = words[reading.words[0]].start, words[reading.words[-1]].end
                    is_certain = not (reading.is_others or _runs_on(text, start, end))
                    mentions.append(Mention(start, end, is_certain))
        return sorted([*mentions, *self._parts_in(text, words, taken)])

    def _readings(self, text: str, words: list[_Word]) -> Iterator[_Reading]:
        for first in range(len(words)):
            key, commas = "", 0
            for last in range(first, min(first + MOST_WORDS, len(words))):
                if last > first and not _are_joined(text, words[last - 1], words[last]):
                    gap = text[words[last - 1].end : words[last].start]
                    if commas or not _COMMA.fullmatch(gap):
                        break
                    commas = 1
                key += words[last].key
                if reading := self._reading(key, range(first, last + 1), bool(commas)):
                    yield reading

    def _reading(self, key: str, words: range, has_comma: bool) -> _Reading | None:
        # "Krauses" is Krause's, unless someone is called so.
        if key not in self._own and key not in self._others:
            key = key.removesuffix("s")
        both = self._own, self._others
        is_forwards = not has_comma and any(key in each.forwards for each in both)
        is_own, is_others = (key in (each.backwards if has_comma else each) for each in both)
        if not (is_own or is_others):
            return None
        return _Reading((-len(words), not is_forwards, has_comma), words, is_own, is_others)

    def _parts_in(self, text: str, words: list[_Word], taken: set[int]) -> list[Mention]:
        found: list[Mention] = []
        for at, word in enumerate(words):
            if at in taken or self._parts.isdisjoint({word.key, word.key.removesuffix("s")}):
                continue
            follows = found and _GAP.fullmatch(text[found[-1].end : word.start])
            found.append(Mention(found.pop().start if follows else word.start, word.end, False))
        return found


def _key(text: str) -> str:
    return "".join(map(without_umlauts, words_in(text)))


def _are_joined(text: str, one: _Word, other: _Word) -> bool:
    gap = text[one.end : other.start]
    is_abbreviated = gap == ". " and len(one.key) <= _LONGEST_ABBREVIATION
    return is_abbreviated or bool(_GAP.fullmatch(gap))


def _runs_on(text: str, start: int, end: int) -> bool:
    """Hans-Otto Krause and Otto Krause-Berg are other people; the Otto-Krause-Pokal is his."""
    if "-" in text[start:end] and " " not in text[start:end]:
        return False
    before, after = text[max(start - 2, 0) : start], text[end : end + 2]
    return bool(re.fullmatch(r"\w-", before) or re.fullmatch(r"-\w", after))
