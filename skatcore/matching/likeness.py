"""How alike two names are."""

from collections.abc import Sequence
from enum import Enum, auto

from skatcore.matching.names import MOST_WORDS, Name
from skatcore.matching.sounds import sound_of
from skatcore.matching.spelling import is_typo


class Likeness(Enum):
    EQUAL = auto()
    # Meier and Meyer, Brand and Brandl.
    SIMILAR = auto()
    # "Schmidt", "H. Schmidt", or a name without its second given name or its "jun.".
    PART = auto()
    # As after a wedding.
    GIVEN_NAME = auto()
    OTHER = auto()


def likeness_of(one: Name, other: Name) -> Likeness:
    if _differ(one.suffix, other.suffix) or _differ(one.salutation, other.salutation):
        return Likeness.OTHER
    if not (one.words and other.words):
        return Likeness.OTHER
    if one.key == other.key or one.key in other.joined or other.key in one.joined:
        return Likeness.EQUAL if one.suffix == other.suffix else Likeness.PART
    if max(len(one.words), len(other.words)) > MOST_WORDS:
        return Likeness.OTHER
    if _is_within(one.words, other.words) or _is_within(other.words, one.words):
        is_whole = len(one.words) == len(other.words) and min(map(len, one.words + other.words)) > 1
        return Likeness.SIMILAR if is_whole else Likeness.PART
    # Either name may have its surname first.
    shares_first = one.words[0] in other.words or other.words[0] in one.words
    is_family = one.words[-1] == other.words[-1]
    return Likeness.GIVEN_NAME if shares_first and not is_family else Likeness.OTHER


def _differ(one: str, other: str) -> bool:
    return bool(one and other and one != other)


def _is_within(part: Sequence[str], whole: Sequence[str]) -> bool:
    """Each word has one of its own in `whole`: alike in sound, its initial, or one typo away."""
    if len(part) > len(whole) or all(len(word) == 1 for word in part):
        return False
    free = sorted(whole)
    sounds = [sound_of(word) for word in free]
    left = []
    for word in sorted(part):
        if (sound := sound_of(word)) in sounds:
            at = sounds.index(sound)
            del free[at], sounds[at]
        else:
            left.append(word)
    if len(left) == 1 and len(left[0]) > 1:
        return len(part) in (1, len(whole)) and any(is_typo(left[0], word) for word in free)
    initials = [word[0] for word in free]
    return all(left.count(word) <= initials.count(word) for word in left)
