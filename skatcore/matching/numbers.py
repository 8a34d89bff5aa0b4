"""Member, pass and start numbers."""

import re
from collections.abc import Iterable
from itertools import pairwise

_COUNT = re.compile(r"([1-9][0-9]{0,6})(?:[.)]|[.,]0)?")
_PARTS = re.compile(r"\d+|[^\W\d_]+")


def number_key(text: str) -> str:
    """Without case and leading zeros, which Excel drops. A bare 0 is no number."""
    if text.isdecimal():
        return text.lstrip("0")
    return " ".join(part.lstrip("0") for part in _PARTS.findall(text.casefold())).strip()


def same_number(one: str, other: str) -> bool:
    """Two people without a number do not share one."""
    return number_key(one) == number_key(other) != ""


def counts_rows(cells: Iterable[str]) -> bool:
    """Whether a column, from top to bottom, runs 1, 2, 3 and so says nothing about a person.

    It may start at 2, below a heading, leave cells empty, and start again for another section.
    """
    counts = []
    for cell in filter(None, map(str.strip, cells)):
        if not (count := _COUNT.fullmatch(cell)):
            return False
        counts.append(int(count[1]))
    starts_at_the_top = counts[:1] == [1] or counts[:2] == [2, 3]
    return starts_at_the_top and all(below in (above + 1, 1) for above, below in pairwise(counts))
