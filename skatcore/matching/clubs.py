"""The names of clubs: "SC Pik As Gera e.V." is "Pik-As Gera"."""

import re
from functools import lru_cache
from typing import NamedTuple

from skatcore.matching.spelling import is_typo, without_umlauts, words_in
from skatcore.matching.verdicts import Fit

_KIND = re.compile(
    r"\b(?:(?:(?:skat|jass|watt) ?)?(?:[ck]lub|verein)|s ?[ckv]|skc|j[ck]|e ?v|die)\b"
)
_ORDINAL = re.compile(r"(?:\d{1,2}|erster?|zweiter?|i{1,3}) (?=s ?[ckv]\b|sk|jass|watt|[ck]lub)")
_NUMERALS = {"erste": "1", "erster": "1", "zweite": "2", "zweiter": "2"} | {
    "i": "1", "ii": "2", "iii": "3", "iv": "4",
}  # fmt: skip
_NO_CLUB = {"ohne", "ohneverein", "kein", "keiner", "keinverein", "vereinslos", "gast", "none"}
_DOUBLED = re.compile(r"([^\W\d])\1+")
_SHORTEST_PART = 4


class ClubName(NamedTuple):
    key: str
    words: frozenset[str]
    # Of "2. SC Gera". The first club of a town often goes without, so 1 is left out.
    ordinal: str


def club_key(text: str) -> str:
    """Equal for the spellings of one club, and empty for none."""
    return read_club(text).key


def same_club(one: str, other: str) -> bool:
    return club_fit(read_club(one), read_club(other)) is Fit.SAME


def is_team_of(club: str, team: str) -> bool:
    """Whether the team bears the club's name, perhaps with a town or a number after it."""
    words = team.split()
    starts = (" ".join(words[:end]) for end in range(1, len(words) + 1))
    own, named = read_club(club), read_club(team)
    has_all_words = bool(own.key) and own.words <= named.words and own.ordinal == named.ordinal
    return has_all_words or any(same_club(club, start) for start in starts)


@lru_cache(maxsize=2**12)
def read_club(text: str) -> ClubName:
    plain, ordinal = without_umlauts(" ".join(words_in(text))), ""
    if plain.replace(" ", "") in _NO_CLUB:
        plain = ""
    if found := _ORDINAL.match(plain):
        written = found[0].strip()
        ordinal, plain = _NUMERALS.get(written, written), plain[found.end() :]
    ordinal = "" if ordinal == "1" else ordinal
    named = _KIND.sub("", plain).split() or plain.split()
    # Ass and As are one card.
    words = [_DOUBLED.sub(r"\1", _NUMERALS.get(word, word)) for word in named]
    key = _DOUBLED.sub(r"\1", "".join(words))
    return ClubName(f"{ordinal}.{key}" if ordinal else key, frozenset(words), ordinal)


def club_fit(one: ClubName, other: ClubName) -> Fit:
    """Near is a typo, or a name without its town, its year or the number of its team."""
    if not (one.key and other.key):
        return Fit.UNKNOWN
    if one.key == other.key:
        return Fit.SAME
    if one.ordinal != other.ordinal:
        return Fit.OTHER
    own, others = one.words - other.words, other.words - one.words
    if not (own and others):
        return Fit.NEAR
    if not all(map(str.isalpha, own | others)):
        return Fit.OTHER
    short, long = sorted((one.key, other.key), key=len)
    is_part = len(short) >= _SHORTEST_PART and short in long
    has_typo = len(own) == len(others) == 1 and is_typo(*own, *others)
    return Fit.NEAR if is_part or has_typo else Fit.OTHER
