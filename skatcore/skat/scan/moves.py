"""The ways to explain one line, given a player's figures before it."""

from collections.abc import Iterator, Sequence
from operator import attrgetter
from typing import NamedTuple

from skatcore.competition.lineup import Turn
from skatcore.skat.cards import ALL_POINTS
from skatcore.skat.hand import Hand
from skatcore.skat.scan import evidence as cells
from skatcore.skat.scan.evidence import EMPTY, Cell, cost_of, cost_of_figure, cost_of_mark, figures
from skatcore.skat.scan.games import Fit
from skatcore.skat.scan.habits import (
    DEALER_DECLARES,
    FORGOTTEN,
    NEAR,
    NOT_CARRIED_ON,
    WRONG_SIGN,
    Habits,
    cost_of_slip,
    cost_of_wrong_value,
)
from skatcore.skat.scan.reading import Slip, SlipKind

REACH = 22.0  # explanations that cost this much more than the best are dropped
_PASSED, _PASSED_UNMARKED, _RAMSCH, _IMPOSSIBLE_VALUE = 3.0, 3.0, 7.0, 14.0
# No stray stroke and no miscounted game costs more than these.
_STRAY_IN_A_WIDE_CELL, _STRAY_IN_A_NARROW_CELL, _MISCOUNTED = 9.0, 3.0, 6.0
_OTHER_GAME = 9.0  # a game that fits this much worse than the best is not the one written
_FEW, _MANY = 3, 30
_by_cost = attrgetter("cost")


class Account(NamedTuple):
    """A player's column so far. The balance is the writer's, with the slips carried on."""

    balance: int = 0
    won: int = 0
    lost: int = 0


class Entry(NamedTuple):
    """A reading of the line up to the players' columns."""

    cost: float
    value: int
    written: int
    added: int
    hand: Hand | None = None
    is_ramsch: bool = False
    is_possible: bool = True


class Move(NamedTuple):
    cost: float
    seat: int
    entry: Entry
    account: Account
    wrong_balance: tuple[int, int] | None = None  # as written, and as it should have come out


class LineModel:
    def __init__(
        self,
        line: Sequence[Cell],
        turn: Turn,
        columns: Sequence[int],
        habits: Habits,
        entries: list[Entry],
    ) -> None:
        self.turn, self._habits, self._entries = turn, habits, entries
        starts = [cells.balance_cell(column) for column in columns]
        self._seats = [line[start : start + 3] for start in starts]
        idle = [
            _empty(balance, _STRAY_IN_A_WIDE_CELL) + _empty(won) + _empty(lost)
            for balance, won, lost in self._seats
        ]
        self._others_idle = [sum(idle) - own + _empty(line[cells.PASSED]) for own in idle]
        blank = sum(idle) + sum(map(_empty, line[: cells.PLUS]))
        blank += sum(_empty(line[at], _STRAY_IN_A_WIDE_CELL) for at in (cells.PLUS, cells.MINUS))
        self.unused = blank + _empty(line[cells.PASSED])
        marked = blank + cost_of_mark(line[cells.PASSED])
        self.passed = _PASSED + min(marked, self.unused + _PASSED_UNMARKED)
        self._least = [
            others + entries[0].cost + min(cell.values())
            for others, (cell, _, _) in zip(self._others_idle, self._seats, strict=True)
        ]
        self._readings = [
            {figure: cost for cost, figure in figures(cell, _MANY)} for cell, _, _ in self._seats
        ]
        self._known: dict[tuple[int, Account], list[Move]] = {}

    def moves(self, seat: int, account: Account, most: float) -> list[Move]:
        """The cheapest first. None are worked out if all would cost more than `most`."""
        if self._least[seat - 1] > most:
            return []
        if (seat, account) not in self._known:
            self._known[seat, account] = sorted(self._moves(seat, account), key=_by_cost)
        return self._known[seat, account]

    def slips(self, move: Move) -> Iterator[Slip]:
        entry, number = move.entry, self.turn.number
        if move.seat not in self.turn.playing:
            yield Slip(SlipKind.DEALER, number, move.seat, entry.written, None)
        if entry.written != entry.value or not entry.is_possible:
            right = entry.value if entry.is_possible else None
            yield Slip(SlipKind.VALUE, number, move.seat, entry.written, right)
        if move.wrong_balance:
            yield Slip(SlipKind.ADDITION, number, move.seat, *move.wrong_balance)

    def _moves(self, seat: int, before: Account) -> Iterator[Move]:
        cell, won, lost = self._seats[seat - 1]
        shared = self._others_idle[seat - 1] + DEALER_DECLARES * (seat not in self.turn.playing)
        as_won = self._counted(won, before.won + 1) + _empty(lost), before.won + 1, before.lost
        as_lost = self._counted(lost, before.lost + 1) + _empty(won), before.won, before.lost + 1
        as_ramsch = _empty(won) + _empty(lost), before.won, before.lost
        forgotten, readings = cost_of(cell, EMPTY) + FORGOTTEN, self._readings[seat - 1]
        for rank, entry in enumerate(self._entries):
            cost, *counts = as_ramsch if entry.is_ramsch else as_won if entry.value > 0 else as_lost
            cost += shared + entry.cost
            right = before.balance + entry.added
            after = Account(right, *counts)
            yield Move(cost + min(cost_of_figure(cell, right), forgotten), seat, entry, after)
            for slip, written in _wrong_sums(readings, right, entry.added) if rank < _FEW else ():
                wrong = written, right
                yield Move(cost + slip, seat, entry, Account(written, *counts), wrong)
                yield Move(cost + slip + NOT_CARRIED_ON, seat, entry, after, wrong)

    def _counted(self, cell: Cell, count: int) -> float:
        return min(
            self._habits.counts + cost_of(cell, str(count)),
            self._habits.marks + cost_of_mark(cell),
            self._habits.no_counts + cost_of(cell, EMPTY),
            _MISCOUNTED,
        )


def _wrong_sums(readings: dict[int, float], right: int, added: int) -> Iterator[tuple[float, int]]:
    """What the cell looks most like, and the usual slips even where it looks little like them."""
    turned = right - 2 * added
    for rank, (written, seen) in enumerate(readings.items()):
        if written != right and (rank < _FEW or written - right in NEAR or written == turned):
            yield (
                seen + (WRONG_SIGN if written == turned else cost_of_slip(written, right)),
                written,
            )


def entries_of(
    line: Sequence[Cell], fits: dict[int, Fit], *, ramsch: bool, cap: int | None = None
) -> list[Entry]:
    """The likeliest first."""
    entries = list(_games(line, fits))
    bare = sum(cost_of(cell, EMPTY) for cell in line[: cells.PLUS])
    for seen, value in _written_values(line):
        if value not in fits:
            cost = seen + bare + _IMPOSSIBLE_VALUE
            entries.append(Entry(cost, value, value, value, is_possible=False))
        if ramsch and may_be_ramsch(value, cap):
            entries.append(Entry(seen + bare + _RAMSCH, value, value, value, is_ramsch=True))
    entries.sort(key=_by_cost)
    return [entry for entry in entries if entry.cost < entries[0].cost + REACH - 6]


def may_be_ramsch(value: int, cap: int | None) -> bool:
    """A loss, or a Durchmarsch."""
    return value < 0 or value % ALL_POINTS == 0 or value == cap


def settled_entries(
    line: Sequence[Cell], fits: dict[int, Fit], value: int, *, is_ramsch: bool = False
) -> list[Entry]:
    """A person has said what the game was worth. Only a Ramsch has a value that no game has."""
    fit, best = None if is_ramsch else fits.get(value), min(each.cost for each in fits.values())
    hand = fit.hand if fit and fit.cost < best + _OTHER_GAME else None
    entries = sorted(_games(line, {value: Fit(0, hand)}), key=_by_cost)
    return [entry._replace(is_ramsch=fit is None) for entry in entries]


def _games(line: Sequence[Cell], fits: dict[int, Fit]) -> Iterator[Entry]:
    plus, minus = line[cells.PLUS], line[cells.MINUS]
    no_plus, no_minus = (_empty(cell, _STRAY_IN_A_WIDE_CELL) for cell in (plus, minus))
    forgotten = cost_of(plus, EMPTY) + cost_of(minus, EMPTY) + FORGOTTEN
    for value, (cost, hand) in fits.items():
        if value > 0:
            seen = cost_of(plus, str(value)) + no_minus
        else:
            seen = min(cost_of(minus, str(-value)), cost_of(minus, str(value))) + no_plus
        yield Entry(cost + min(seen, forgotten), value, value, value, hand)
    told = sorted((fit.cost, value) for value, fit in fits.items() if fit.hand or len(fits) == 1)
    for seen, written in _written_values(line):
        for cost, value in [each for each in told if each[1] * written > 0][:_FEW] or told[:1]:
            if value != written:
                hand = fits[value].hand
                base = hand.valuation.base if hand else None
                cost += seen + cost_of_wrong_value(written, value, base)
                yield Entry(cost, value, written, written, hand)
                yield Entry(cost + NOT_CARRIED_ON, value, written, value, hand)


def _written_values(line: Sequence[Cell]) -> list[tuple[float, int]]:
    plus, minus = line[cells.PLUS], line[cells.MINUS]
    won = [(cost + _empty(minus, _STRAY_IN_A_WIDE_CELL), n) for cost, n in figures(plus, _FEW)]
    lost = [
        (cost + _empty(plus, _STRAY_IN_A_WIDE_CELL), -abs(n)) for cost, n in figures(minus, _FEW)
    ]
    return sorted(each for each in won + lost if each[1])[:_FEW]


def _empty(cell: Cell, at_most: float = _STRAY_IN_A_NARROW_CELL) -> float:
    """What a person has typed is no stray stroke."""
    cost = cost_of(cell, EMPTY)
    return cost if cost == cells.RULED_OUT else min(cost, at_most)
