"""What a table adds to a name that stands in it twice."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from enum import StrEnum, auto
from typing import NamedTuple

from skatcore.matching.births import year_of
from skatcore.matching.clubs import club_key
from skatcore.matching.identity import Identity
from skatcore.matching.names import read_name
from skatcore.matching.numbers import number_key
from skatcore.matching.verdicts import Key


class LabelKind(StrEnum):
    CLUB = auto()
    NUMBER = auto()
    BIRTH_YEAR = auto()
    COUNTER = auto()


class Label(NamedTuple):
    kind: LabelKind
    text: str


def namesake_labels(
    people: Mapping[Key, Identity], *, may_show_birth_year: bool = False
) -> dict[Key, Label]:
    """Only for namesakes: the first detail that none of the others has, or else a counter.

    The counter follows the order of `people`. Give them by id, so that it stays as ranks change.
    """
    by_name: dict[tuple[str, str], dict[Key, Identity]] = defaultdict(dict)
    for key, person in people.items():
        name = read_name(person.name)
        by_name[name.key, name.suffix][key] = person
    kinds = [LabelKind.CLUB, LabelKind.NUMBER, *[LabelKind.BIRTH_YEAR] * may_show_birth_year]
    labels: dict[Key, Label] = {}
    for namesakes in by_name.values():
        if len(namesakes) > 1:
            labels |= _labels(namesakes, kinds)
    return labels


def _labels(namesakes: Mapping[Key, Identity], kinds: list[LabelKind]) -> dict[Key, Label]:
    labels: dict[Key, Label] = {}
    for kind in kinds:
        details = {key: _detail(person, kind) for key, person in namesakes.items()}
        times = Counter(compared for compared, _ in details.values())
        for key, (compared, shown) in details.items():
            if compared and times[compared] == 1:
                labels.setdefault(key, Label(kind, shown))
    for count, key in enumerate(namesakes, 1):
        labels.setdefault(key, Label(LabelKind.COUNTER, str(count)))
    return labels


def _detail(person: Identity, kind: LabelKind) -> tuple[str, str]:
    """As it is compared, and as it is shown."""
    if kind is LabelKind.CLUB:
        return club_key(person.club), person.club
    if kind is LabelKind.NUMBER:
        return number_key(person.number), person.number
    year = "" if person.born is None else str(year_of(person.born))
    return year, year
