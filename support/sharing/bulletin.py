"""A ranking in the words and figures that go out. It knows no game, and holds only public names."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, groupby, pairwise
from math import ceil
from typing import NamedTuple

from django.utils.translation import gettext

from support.letterhead import Letterhead

# As many as stay legible when a phone shows the whole picture.
LINES_ON_A_PICTURE = 25
MOST_PICTURES = 4


class Figure(NamedTuple):
    """A column between the name and the total."""

    heading: str
    on_picture: bool = False


class Line(NamedTuple):
    rank: int
    name: str
    total: str
    figures: Sequence[str] = ()
    club: str = ""
    part: str = ""  # the title of a group that is ranked apart, such as guests
    remark: str = ""  # such as "promotion"
    is_ruled: bool = False  # a line is drawn under it


@dataclass(frozen=True)
class Bulletin:
    title: str
    subtitle: str
    letterhead: Letterhead
    state: str  # final, or as of when
    is_provisional: bool
    name_heading: str
    total_heading: str
    figures: Sequence[Figure]
    lines: Sequence[Line]
    legend: str = ""  # for the figures that only the table has
    left_off: int = 0  # lines that follow these
    parts_are_equal: bool = False  # each is a main ranking, as divisions are

    @property
    def parts(self) -> Iterator[tuple[str, list[Line]]]:
        return ((title, [*lines]) for title, lines in groupby(self.lines, lambda line: line.part))

    @property
    def has_clubs(self) -> bool:
        return any(line.club for line in self.lines)

    @property
    def note(self) -> str:
        if not self.lines:
            return gettext("No results yet.")
        if not self.left_off:
            return ""
        return gettext("… and %(count)s more in the ranking") % {"count": self.left_off}

    def top(self, rank: int) -> "Bulletin":
        """The main ranking down to this rank, with all who share it."""
        lines = [line for line in self.lines if line.rank <= rank and self.is_main(line)]
        return replace(self, lines=lines, left_off=self.left_off + len(self.lines) - len(lines))

    def is_main(self, line: Line) -> bool:
        return self.parts_are_equal or not line.part

    def pictures(self) -> list["Bulletin"]:
        """The lines of each, evenly shared out. Divisions stay whole where the room allows."""
        if stops := self._stops_between_parts():
            return [self._between(start, stop) for start, stop in pairwise([0, *stops])]
        shown = min(len(self.lines), MOST_PICTURES * LINES_ON_A_PICTURE)
        count = ceil(shown / LINES_ON_A_PICTURE) or 1
        return [
            self._between(ceil(shown * index / count), ceil(shown * (index + 1) / count))
            for index in range(count)
        ]

    def _stops_between_parts(self) -> list[int]:
        sizes = [len(lines) for _title, lines in self.parts] if self.parts_are_equal else []
        if max(sizes, default=0) > LINES_ON_A_PICTURE:
            return []
        pictures: list[int] = []
        for size in sizes:
            if pictures and pictures[-1] + size <= LINES_ON_A_PICTURE:
                pictures[-1] += size
            else:
                pictures.append(size)
        return list(accumulate(pictures)) if len(pictures) <= MOST_PICTURES else []

    def _between(self, start: int, stop: int) -> "Bulletin":
        left_off = self.left_off + len(self.lines) - stop
        return replace(self, lines=self.lines[start:stop], left_off=left_off)


def provisional(when: str) -> str:
    return " · ".join(filter(None, [gettext("Provisional standings"), when]))
