"""Where a club's texts name a person. Each app lists its texts in `clubs.registry.WRITINGS`."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from hashlib import sha256
from typing import Any

from clubs.models import Club, Person
from clubs.registry import WRITINGS, Writing
from clubs.selectors import guests_of
from skatcore.matching.mentions import Mention, NameFinder
from support.report import shown

KEY_LENGTH = 16
LETTERS_AROUND = 80


@dataclass(frozen=True)
class Place:
    writing: Writing
    row: int
    where: str
    text: str  # the column's, or one of the strings in its JSON
    mention: Mention

    @property
    def key(self) -> str:
        """Changes with the text, so that a decision never falls on other words."""
        cell = self.writing.model._meta.label, self.writing.field, self.row
        said = ascii((*(() if self.writing.is_shared else cell), self.text, self.mention.start))
        return sha256(said.encode()).hexdigest()[:KEY_LENGTH]

    @property
    def is_certain(self) -> bool:
        return self.mention.is_certain

    @property
    def before(self) -> str:
        return self.text[: self.mention.start][-LETTERS_AROUND:]

    @property
    def name(self) -> str:
        return self.text[self.mention.start : self.mention.end]

    @property
    def after(self) -> str:
        return self.text[self.mention.end :][:LETTERS_AROUND]


def places_naming(club: Club, person: Person) -> list[Place]:
    """One for each decision."""
    return list({place.key: place for place in every_place_naming(club, person)}.values())


def every_place_naming(club: Club, person: Person) -> list[Place]:
    members = Person.objects.filter(memberships__club=club, is_anonymised=False)
    others = [
        name
        for people in (members, guests_of(club))
        for name in people.exclude(pk=person.pk).values_list("first_name", "last_name")
    ]
    finder = NameFinder((person.first_name, person.last_name), others)
    found = (place for writing in WRITINGS for place in _places(club, writing, finder))
    return list({(place.writing, place.row, place.key): place for place in found}.values())


def rewritten(writing: Writing, value: Any, change: Callable[[str], str]) -> Any:
    if not writing.part:
        return with_texts(value, change)
    typed = value[writing.part]
    changed = change(typed) if isinstance(typed, str) else {change(k): v for k, v in typed.items()}
    return value | {writing.part: changed}


def with_texts(value: Any, change: Callable[[str], str]) -> Any:
    """A column's value with each of its strings changed."""
    if isinstance(value, dict):
        return {key: with_texts(each, change) for key, each in value.items()}
    if isinstance(value, list):
        return [with_texts(each, change) for each in value]
    return change(value) if isinstance(value, str) else value


def _places(club: Club, writing: Writing, finder: NameFinder) -> Iterator[Place]:
    rows = writing.model._default_manager.filter(**{writing.club: club.pk})
    rows = rows.exclude(**{writing.field: ""}).order_by("pk")
    if writing.part:
        rows = rows.filter(**{f"{writing.field}__has_key": writing.part})
    event = [f"{writing.event}__name", f"{writing.event}__date"] if writing.event else []
    for pk, value, *about in rows.values_list("pk", writing.field, *event):
        where = " · ".join([str(writing.label), *map(shown, about)])
        typed = value[writing.part] if writing.part else value
        for text in _texts_in(list(typed) if writing.part and isinstance(typed, dict) else typed):
            yield from (Place(writing, pk, where, text, each) for each in finder.find(text))


def _texts_in(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _texts_in(each)
