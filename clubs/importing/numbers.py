"""Member numbers in a file: whether a column holds any, and whether they are free."""

from collections.abc import Mapping
from dataclasses import replace

from skatcore.matching import counts_rows
from skatcore.matching.numbers import number_key
from support.reading import Table
from support.text import fold

_VAGUE_HEADINGS = {"nr", "no", "nummer", "number", "id"}


def without_row_counters(table: Table) -> Table:
    """Under "Nr.", 1, 2, 3 says nothing about a person. Under "Mitgliedsnummer" it does."""
    keys = list(table.keys)
    for at, (key, heading) in enumerate(zip(keys, table.headings, strict=True)):
        if key == "member_number" and fold(heading).strip(" .:") in _VAGUE_HEADINGS:
            # A section's title or a sum may stand in this column.
            cells = (row.line.cell(at) for row in table.rows if not row.is_footer)
            if counts_rows(cell for cell in cells if cell[:1].isdecimal()):
                keys[at] = ""
    return table if keys == table.keys else replace(table, keys=keys)


def blocked_numbers(held: Mapping[int, str], wanted: Mapping[int, str]) -> dict[int, int]:
    """Who cannot have the number they want, and who keeps it. A holder who moves on frees it."""
    wanting = {number_key(number) or number: who for who, number in wanted.items() if number}
    staying = [who for who in held if who not in wanted]
    blocked = {}
    while staying:
        holder = staying.pop()
        number = held.get(holder, "")
        if (who := wanting.pop(number_key(number) or number, None)) is not None:
            blocked[who] = holder
            staying.append(who)
    return blocked
