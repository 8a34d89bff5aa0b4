"""The figures that a game shows in its standings, between the name and the total."""

from typing import NamedTuple

from django_stubs_ext import StrOrPromise

from tournaments.games.place import Place


class Column(NamedTuple):
    field: str  # of a `Place`
    heading: StrOrPromise  # in a PDF or a workbook
    on_page: StrOrPromise = ""  # its heading there. Empty: the page leaves it out
    against: str = ""  # a second field, which the page joins to it as "12 : 9"
    is_wide: bool = False  # too much for a phone
    on_phone: StrOrPromise = ""  # the word with which it then stands below the name
    if_any: bool = False  # a document leaves it out while everyone has 0

    def value(self, place: Place) -> int | None:
        return place.known[self.field]

    def values_on_page(self, place: Place) -> list[int | None]:
        return [place.known[field] for field in (self.field, self.against) if field]
