import re
from collections import defaultdict

from skatcore.errors import UnreadableError
from support.reading.lines import MOST_LINES, cleaned, too_many_rows

MOST_CELLS = 10_000_000  # of 32 bytes each
_DIGIT_PATTERN = re.compile(r"0+([-./ ]0+)*")


class Survey:
    """Rows and columns count from 0."""

    def __init__(self) -> None:
        # By sheet, row and column: the cells that show something other than their value.
        self.shown: defaultdict[str, dict[int, dict[int, str]]] = defaultdict(dict)
        self._cells = 0

    def show(self, sheet: str, row: int, column: int, text: str) -> None:
        self.shown[sheet].setdefault(row, {})[column] = cleaned(text)

    def measure(self, sheet: str, *, height: int, width: int, filled_rows: int = 0) -> None:
        if filled_rows > MOST_LINES:
            raise too_many_rows()
        self._cells += height * width
        if self._cells > MOST_CELLS:
            raise UnreadableError(
                "The sheet “%(name)s” has entries as far as row %(row)s and column %(column)s. "
                "Copy the list into a new workbook.",
                name=sheet[:40],
                row=height,
                column=width,
            )


def digit_pattern(number_format: str) -> str:
    """Empty unless the format pads whole numbers with zeros, as 00000 or 00\\.00\\.000 do."""
    pattern = number_format.replace("\\", "").replace('"', "")
    has_decimals = re.fullmatch(r"0+\.0+", number_format)
    pads = pattern != "0" and _DIGIT_PATTERN.fullmatch(pattern) and not has_decimals
    return pattern if pads else ""


def padded(number: float, pattern: str) -> str:
    """The format 00000 shows 417 as 00417, and that is what its owner means."""
    if not number.is_integer():
        return str(number)
    if number < 0:
        return str(int(number))
    places = pattern.count("0")
    digits = str(int(number)).zfill(places)
    return digits[:-places] + pattern.replace("0", "{}").format(*digits[-places:])
