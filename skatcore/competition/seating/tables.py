"""How many sit at a table."""

from collections.abc import Collection, Sequence, Set

from skatcore.errors import IllegalError


def table_sizes(count: int, *, prefer_three: bool = False) -> list[int]:
    """As many tables of four as possible (or of three, if preferred), the threes last."""
    if count < 3:
        raise IllegalError(
            "Skat needs at least three players, not %(count)s.", field="seating", count=count
        )
    if count == 5:
        return [5]
    if prefer_three:
        fours = count % 3
        threes = (count - 4 * fours) // 3
    else:
        threes = -count % 4
        fours = (count - 3 * threes) // 4
    return [4] * fours + [3] * threes


def check_tables(
    tables: Sequence[Sequence[int]],
    player_ids: Collection[int],
    *,
    fives: Collection[Set[int]] = (),
) -> None:
    """Refuse a seating made by hand unless everyone sits once, at a table that can play.

    Each of `fives` is five players who are seated apart from the rest.
    """
    table_sizes(len(player_ids))
    expected = set(player_ids)
    seated: set[int] = set()
    for number, table in enumerate(tables, start=1):
        for seat, player_id in enumerate(table, start=1):
            if player_id not in expected:
                raise IllegalError(
                    "The player in seat %(seat)s at table %(table)s is not taking part.",
                    field="seating",
                    seat=seat,
                    table=number,
                )
            if player_id in seated:
                raise IllegalError(
                    "The player in seat %(seat)s at table %(table)s already has another seat.",
                    field="seating",
                    seat=seat,
                    table=number,
                )
            seated.add(player_id)
        is_all = len(table) == 5 and (len(expected) == 5 or set(table) in fives)
        if len(table) not in (3, 4) and not is_all:
            raise IllegalError(
                "A table seats three or four, but table %(table)s has %(count)s. "
                "Five share a table only when nobody else plays.",
                field="seating",
                table=number,
                count=len(table),
            )
    if seated != expected:
        raise IllegalError(
            "Everyone needs a seat. Still without one: %(count)s.",
            field="seating",
            count=len(expected - seated),
        )
