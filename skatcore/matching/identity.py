"""What is said of a person, by a row, a form or the database."""

from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass
from functools import cache
from typing import NamedTuple

from skatcore.matching.births import Born
from skatcore.matching.clubs import ClubName, read_club
from skatcore.matching.contacts import email_keys, phone_keys
from skatcore.matching.names import Name, read_name
from skatcore.matching.numbers import number_key


@dataclass(frozen=True, slots=True)
class Identity:
    """`name` is "Otto Brandt" or "Brandt, Otto", and `born` a date or a year. Empty is unknown."""

    name: str
    _: KW_ONLY
    born: Born = None
    number: str = ""
    club: str = ""
    phone: str = ""
    email: str = ""


class Profile(NamedTuple):
    """An identity without the accidents of its spelling."""

    name: Name
    born: Born
    number: str
    club: ClubName
    contacts: tuple[str, ...]


def profiles_of(identities: Iterable[Identity]) -> list[Profile]:
    name_of = cache(read_name)
    return [
        Profile(
            name_of(each.name),
            each.born,
            number_key(each.number) if each.number else "",
            read_club(each.club),
            (*phone_keys(each.phone), *email_keys(each.email)) if each.phone or each.email else (),
        )
        for each in identities
    ]
