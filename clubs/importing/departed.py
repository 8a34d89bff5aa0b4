"""How a list kept by hand says that someone has died or left."""

import re

_WORD = r"(?:verstorben|gestorben|ausgetreten|deceased|died|resigned)"
_CROSS = "[†✝✞✟]\ufe0f?"
_DATE = r"(?: ?(?:am |on |in )?\d[-\d./]*)?"
_IN_A_NAME = re.compile(
    rf"\((?:{_CROSS}|\+|{_WORD}|verst\.|gest\.|ehem\.|ehemalig){_DATE}\)"
    rf"|{_CROSS}{_DATE}|(?<=\S)(?:,| -| –)? {_WORD}{_DATE}$",
    re.IGNORECASE,
)
_IN_A_REMARK = re.compile(rf"{_CROSS}|\b{_WORD}\b", re.IGNORECASE)
_HEADING = re.compile(rf"{_WORD}|ehemalig|former\b", re.IGNORECASE)


def without_mark(name: str) -> str:
    """Karl Kiebitz, for "Karl Kiebitz †" and "Karl Kiebitz (verstorben 2024)"."""
    bare, count = _IN_A_NAME.subn(" ", name)
    return " ".join(bare.split()) if count else name


def hints_at_departure(remark: str) -> bool:
    """It may be about someone else, such as a wife."""
    return bool(_IN_A_REMARK.search(remark))


def heads_the_departed(heading: str) -> bool:
    return bool(_HEADING.match(heading))
