from typing import NamedTuple

LONGEST_QUOTE = 80


class Note(NamedTuple):
    """On something that was not simply taken as it stands, but stops no import."""

    row: int | None  # None: on the whole column
    column: int  # from 0
    heading: str
    text: str
    reason: str

    def __str__(self) -> str:
        return f"{self.heading}: {self.reason}"
