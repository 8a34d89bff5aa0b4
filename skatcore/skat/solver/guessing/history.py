"""A row of `turns` as a tuple in compiled code, and the turn that follows it."""

from typing import Any

from numba.np.unsafe import ndarray

from skatcore.skat.solver.guessing.turns import (
    COLUMNS,
    DECLARER_POINTS,
    DEFENDER_POINTS,
    GONE,
    LACKS,
    LAST_LED,
    LEAD,
    LED,
    NO_CARD,
    SEAT,
    SECOND,
    SHED,
)
from skatcore.skat.solver.kernel.cards import beaters, points, suit_of
from skatcore.skat.solver.kernel.jit import Memory, inlined, int64

Turn = tuple[int, ...]
_to_tuple: Any = ndarray.to_fixed_tuple


@inlined
def as_turn(row: Memory) -> Turn:
    turn: Turn = _to_tuple(row, COLUMNS)
    return turn


@inlined
def first_turn() -> Turn:
    none, zero = int64(NO_CARD), int64(0)
    nobody = (zero, zero, zero)
    return (zero, none, zero, none, none, zero, zero, zero) + nobody + nobody + nobody  # noqa: RUF005


@inlined
def any_of(cards: int) -> int:
    return min(cards, 1)


@inlined
def by_seat(turn: Memory, column: int, suit: int) -> int:
    """Three bits: whether the column names this suit for this seat, the next and the one before."""
    return (
        any_of(turn[column] & suit)
        + 2 * any_of(turn[column + 1] & suit)
        + 4 * any_of(turn[column + 2] & suit)
    )


@inlined
def following(card: int, trumps: int) -> int:
    """The cards that follow this one, also in a Null."""
    return suit_of(card, trumps) if trumps else 0xFF << (card & 24)


@inlined
def _beats(card: int, other: int, trumps: int) -> int:
    higher = beaters(other, trumps) if trumps else following(other, trumps) & -2 << other
    return higher >> card & 1


@inlined
def _seen_from(steps: int, own: int, after: int, before: int) -> tuple[int, int, int]:
    if steps == 0:
        return own, after, before
    return (after, before, own) if steps == 1 else (before, own, after)


@inlined
def next_turn(turn: Turn, card: int, declarer: int, trumps: int) -> Turn:
    """As `turns_so_far` has it, but a Null counts no card points."""
    lead, second, last_led = turn[LEAD], turn[SECOND], turn[LAST_LED]
    declarers, defenders = turn[DECLARER_POINTS], turn[DEFENDER_POINTS]
    suit, asked = following(card, trumps), following(card if lead == NO_CARD else lead, trumps)
    lacks, shed = (0, 0) if suit == asked else (asked, suit)
    steps, led = int64(1), 0
    if lead == NO_CARD:
        lead = card
    elif second == NO_CARD:
        second = card
    else:
        ahead = _beats(second, lead, trumps)
        steps = 0 if _beats(card, second if ahead else lead, trumps) else 1 + ahead
        pot = points(1 << lead | 1 << second | 1 << card) if trumps else 0
        if (turn[SEAT] + steps) % 3 == declarer:
            declarers += pot
        else:
            defenders += pot
        led = last_led = asked
        lead = second = NO_CARD
    seat, gone = (turn[SEAT] + steps) % 3, turn[GONE] | 1 << card
    return (
        (seat, int64(NO_CARD), gone, lead, second, declarers, defenders, last_led)  # noqa: RUF005
        + _seen_from(steps, turn[LACKS] | lacks, turn[LACKS + 1], turn[LACKS + 2])
        + _seen_from(steps, turn[LED], turn[LED + 1] | led, turn[LED + 2])
        + _seen_from(steps, turn[SHED] | shed, turn[SHED + 1], turn[SHED + 2])
    )
