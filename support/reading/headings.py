"""Which line holds the headings, and what each of them means."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, zip_longest

from django_stubs_ext import StrOrPromise

from support.reading.lines import Line
from support.text import fold

LINES_SEARCHED = 50
LONGEST_HEADING = 80


@dataclass(frozen=True)
class Field:
    key: str
    label: StrOrPromise
    # Separated by "|", the surest first. Case, accents, spaces and punctuation do not count.
    spellings: str
    # A line counts as the headings only if it names at least one such field.
    essential: bool = False
    # Every column with one of the spellings counts, as "Handy" does beside "Telefon".
    has_alternatives: bool = False


@dataclass(frozen=True)
class Headings:
    lines: Sequence[Line]
    texts: list[str]
    keys: list[str]  # of each column's field, or empty

    @property
    def known(self) -> int:
        return len(set(self.keys) - {""})


def plain(heading: str) -> str:
    """Without a remark in brackets, as in "Geburtstag (TT.MM.JJ)"."""
    return re.sub(r"(?<=.)\(.*\)|[\W_]", "", fold(heading[:LONGEST_HEADING]).replace("#", "no"))


def find_headings(lines: Sequence[Line], fields: Sequence[Field]) -> Headings | None:
    meanings = _meanings(fields)
    essential = {field.key for field in fields if field.essential}
    found = [
        Headings(used, texts, _keys(texts, meanings))
        for used, texts in _candidates(lines[:LINES_SEARCHED], meanings)
    ]
    usable = (headings for headings in found if essential.intersection(headings.keys))
    return max(usable, key=lambda headings: headings.known, default=None)


def keys_of(texts: Sequence[str], fields: Sequence[Field]) -> list[str]:
    """Of a line that is known to hold the headings."""
    return _keys(texts, _meanings(fields))


def _meanings(fields: Sequence[Field]) -> dict[str, tuple[str, int]]:
    return {
        plain(spelling): (field.key, 0 if field.has_alternatives else rank)
        for field in fields
        for rank, spelling in enumerate(field.spellings.split("|"))
    }


def _candidates(
    lines: Sequence[Line], meanings: dict[str, tuple[str, int]]
) -> Iterator[tuple[list[Line], list[str]]]:
    """Each line, and each pair of lines as headings that run on from one to the next."""
    for line, below in zip_longest(lines, lines[1:]):
        if below and below.number == line.number + 1:
            pairs = list(zip_longest(line.cells, below.cells, fillvalue=""))
            if any(top and low and plain(top + low) in meanings for top, low in pairs):
                yield [line, below], [f"{top} {low}".strip() for top, low in pairs]
        yield [line], line.cells
    # Last, so that they win only by naming more: a group's title above some of the headings.
    for line, below in pairwise(lines):
        pairs = list(zip_longest(line.cells, below.cells, fillvalue=""))
        if all(plain(low) in meanings for top, low in pairs if plain(top) in meanings and low):
            yield [line, below], [low or top for top, low in pairs]


def _keys(texts: Sequence[str], meanings: dict[str, tuple[str, int]]) -> list[str]:
    """Of "Nr." and "Mitgliedsnummer", only the surer one counts."""
    found = [meanings.get(plain(text), ("", 0)) for text in texts]
    return [
        key if rank == min(other for same, other in found if same == key) else ""
        for key, rank in found
    ]
