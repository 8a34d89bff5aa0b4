"""A whole name, taken apart into what tells people apart."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from skatcore.matching.spelling import without_umlauts, words_in

# A longer name is compared only as a whole, since its shorter forms are too many.
MOST_WORDS = 6

_SALUTATIONS = {"herr": "mr", "herrn": "mr", "hr": "mr", "mr": "mr"} | dict.fromkeys(
    ["frau", "mrs", "ms"], "ms"
)
_TITLES = {"dr", "dres", "ddr", "prof", "dipl", "doktor", "professor"}
# Each may be somebody's name as well, so they go only while two words are left.
_DEGREES = {"med", "dent", "vet", "jur", "phil", "rer", "nat", "pol", "habil", "univ", "ing"} | {
    *("mag", "kfm", "dkfm", "inf", "fh", "lic", "msc", "bsc", "mba", "phd")
}
_PARTICLES = {"von", "vom", "van", "zu", "zum", "zur", "und", "der", "den", "dem", "ter", "ten"} | {
    *("de", "del", "della", "di", "da", "dos", "du", "la", "le", "el", "al")
}
_GENERATIONS = {
    **dict.fromkeys(["jun", "jr", "junior"], "junior"),
    **dict.fromkeys(["sen", "sr", "senior"], "senior"),
    **{"ii": "2", "iii": "3"},
}
_NO_PART_OF_A_NAME = {*_SALUTATIONS, *_TITLES, *_DEGREES, *_PARTICLES, *_GENERATIONS}


class Name(NamedTuple):
    # As written, with the given name first if a comma showed which it is.
    spelt: str
    # The same words without umlauts.
    words: tuple[str, ...]
    # Equal for names that differ only in order.
    key: str
    # The keys if two words were one: Hanspeter, Vonderheide.
    joined: tuple[str, ...]
    # "junior", "senior" or digits.
    suffix: str
    salutation: str


def key_of(words: Iterable[str]) -> str:
    return " ".join(sorted(words))


def read_name(text: str) -> Name:
    surname, _, given = text.partition(",")
    written = words_in(f"{given} {surname}")
    kept, suffix, salutation = written, "", ""
    if not (_NO_PART_OF_A_NAME.isdisjoint(written) and "".join(written).isalpha()):
        written, suffix, salutation = _without_additions(written)
        kept = _without(_PARTICLES, written)
    spelt = " ".join(kept)
    words = tuple(without_umlauts(spelt).split())
    joined = _joined(written) if 2 < len(written) <= MOST_WORDS else ()
    return Name(spelt, words, key_of(words), joined, suffix, salutation)


def looks_like_several(text: str) -> bool:
    """Two whole names, or three of any kind, between commas. "Alt, Anna" is one."""
    counts = (
        sum(not _NO_PART_OF_A_NAME.issuperset(words_in(word)) for word in part.split())
        for part in re.split("[,;]", text)
    )
    sizes = list(filter(None, counts))
    return len(sizes) > 2 or (len(sizes) == 2 and min(sizes) > 1)


def _without_additions(written: list[str]) -> tuple[list[str], str, str]:
    suffixes = [word.lstrip("0") or "0" for word in written if word.isdecimal()]
    words = [word for word in written if not word.isdecimal()]
    salutation = _SALUTATIONS.get(words[0], "") if len(words) > 1 else ""
    words = words[bool(salutation) :]
    words = [word for word in words if word not in _TITLES] or words
    words = _without(_DEGREES, words)
    kept = _without(set(_GENERATIONS), words)
    suffixes += [_GENERATIONS[word] for word in words if word in _GENERATIONS and word not in kept]
    return kept, " ".join(suffixes), salutation


def _without(unwanted: set[str], words: list[str]) -> list[str]:
    kept = [word for word in words if word not in unwanted]
    return kept if len(kept) > 1 else words


def _joined(words: list[str]) -> tuple[str, ...]:
    forms = [
        _without(_PARTICLES, [*words[:start], "".join(words[start:end]), *words[end:]])
        for start in range(len(words))
        for end in (start + 2, start + 3)
        if end <= len(words) and end - start < len(words)
    ]
    return tuple(dict.fromkeys(key_of(map(without_umlauts, form)) for form in forms))
