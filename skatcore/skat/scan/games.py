"""Every game that the rules allow, and how well it fits the left part of a line."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np

from skatcore.skat.contract import Game
from skatcore.skat.hand import LEVELS, Hand, read_hand
from skatcore.skat.scan import evidence as cells
from skatcore.skat.scan.evidence import EMPTY, Cell, cost_of, cost_of_mark
from skatcore.skat.scan.habits import PLAIN_NULL, Habits
from skatcore.skat.value import BASE_VALUES, BIDS, MOST_MATADORS, NULL_VALUES

# Rough costs of what happens at a table. They only break ties between readings.
_GAME, _NULL, _LOST, _EACH_MATADOR, _EACH_LEVEL, _OVERBID, _DOUBLING = 2.4, 3, 1.5, 0.7, 1.5, 6, 2
_IMPLIED_CROSS_LEFT_OUT = 1.5
_HIGHEST_LIKELY_BID = 72


class Fit(NamedTuple):
    cost: float
    hand: Hand | None  # with seat 1 as its declarer; None where only the value is written


class _Face(NamedTuple):
    """What stands on paper for a game."""

    base: int
    matadors: int
    crosses: frozenset[str]
    needed: frozenset[str]  # those that no other implies


class Catalogue:
    def __init__(self, doublings: Sequence[Sequence[str]]) -> None:
        games = [
            (hand, face, rarity + _DOUBLING * len(names))
            for plain, face, rarity in _games()
            for names in doublings
            for hand in [replace(plain, **dict.fromkeys(names, True))]  # type: ignore[arg-type]
        ]
        self._hands = [hand for hand, _, _ in games]
        self._values = np.array([hand.valuation.entry for hand in self._hands])
        self._rarity = np.array([rarity for _, _, rarity in games])
        faces = [face for _, face, _ in games]
        self._bases, self._base_of = np.unique([face.base for face in faces], return_inverse=True)
        matadors = [face.matadors for face in faces]
        self._matadors, self._matadors_of = np.unique(matadors, return_inverse=True)
        self._crossed = np.array([[name in face.crosses for name in LEVELS] for face in faces])
        self._needed = np.array([[name in face.needed for name in LEVELS] for face in faces])

    def fits(self, line: Sequence[Cell], habits: Habits) -> dict[int, Fit]:
        """For each possible list entry, the game that explains it best."""
        details = line[: cells.PLUS]
        empty = np.array([cost_of(cell, EMPTY) for cell in details])
        base = np.array([cost_of(line[cells.BASE], str(each)) for each in self._bases])
        base = base[self._base_of]
        matadors = np.array([_cost_of_matadors(line, each) for each in self._matadors])
        plain = empty[cells.FIRST_LEVEL :]
        crossed = np.array([cost_of_mark(cell) for cell in details[cells.FIRST_LEVEL :]])
        implied = np.minimum(crossed, plain + _IMPLIED_CROSS_LEFT_OUT)
        levels = np.where(self._needed, crossed, np.where(self._crossed, implied, plain))

        is_null = self._matadors[self._matadors_of] == 0
        habit = np.where(is_null, min(habits.all_details, habits.base_only), habits.all_details)
        full = habit + base + matadors[self._matadors_of] + levels.sum(axis=1)
        partial = np.minimum(
            habits.base_only + base + empty[cells.WITH :].sum(), habits.no_details + empty.sum()
        )
        costs = self._rarity + np.minimum(full, partial)
        order = np.argsort(costs, kind="stable")
        values, firsts = np.unique(self._values[order], return_index=True)
        best = order[firsts]
        found = values.tolist(), costs[best].tolist(), best.tolist(), (full <= partial)[best]
        return {
            value: Fit(cost, self._hands[index] if is_told else None)
            for value, cost, index, is_told in zip(*found, strict=True)
        }


@cache
def catalogue(*, kontra: bool, bock: bool) -> Catalogue:
    """The paper shows a doubling only by the value, so Kontra is named before Bock."""
    names = ("kontra", "re") * kontra + ("bock",) * bock
    return Catalogue([names[:count] for count in range(len(names) + 1)])


def _cost_of_matadors(line: Sequence[Cell], matadors: int) -> float:
    with_, without = (str(count) if count > 0 else EMPTY for count in (matadors, -matadors))
    return cost_of(line[cells.WITH], with_) + cost_of(line[cells.WITHOUT], without)


def _games() -> Iterator[tuple[Hand, _Face, float]]:
    for won in (True, False):
        lost = 0 if won else _LOST
        for (by_hand, ouvert), value in NULL_VALUES.items():
            hand = Hand(Game.NULL.value, 1, won=won, hand=by_hand, ouvert=ouvert)
            crosses = _crosses(hand)
            rarity = _NULL + lost + _EACH_LEVEL * len(crosses)
            yield hand, _Face(PLAIN_NULL, 0, crosses, crosses), rarity
            yield hand, _Face(value, 0, crosses, frozenset()), rarity
        for game, (levels, needed) in product(BASE_VALUES, _levels(won)):
            for count, sign in product(range(1, MOST_MATADORS[game] + 1), (1, -1)):
                hand = replace(levels, game=game.value, matadors=sign * count)
                face = _Face(BASE_VALUES[game], hand.matadors, _crosses(hand), needed)
                rarity = _GAME + lost + _EACH_MATADOR * count + _EACH_LEVEL * len(needed)
                yield hand, face, rarity
                if not won and face.crosses <= {"hand"}:
                    yield from ((each, face, rarity + _OVERBID) for each in _overbid(hand))


@cache
def _levels(won: bool) -> list[tuple[Hand, frozenset[str]]]:
    """Each set of levels that a game can have, with the fewest crosses that say so."""
    fewest: dict[Hand, frozenset[str]] = {}
    for flags in sorted(product((False, True), repeat=len(LEVELS)), key=sum):
        said = dict(zip(LEVELS, flags, strict=True))
        hand = read_hand(
            {"game": Game.GRAND.value, "declarer": 1, "matadors": 1, "won": won} | said
        )
        fewest.setdefault(hand, frozenset(name for name in LEVELS if said[name]))
    return list(fewest.items())


def _crosses(hand: Hand) -> frozenset[str]:
    return frozenset(name for name in LEVELS if getattr(hand, name))


def _overbid(hand: Hand) -> Iterator[Hand]:
    """With the lowest bid that leads to each loss."""
    valuation = hand.valuation
    reached = valuation.value
    for bid in BIDS:
        if reached < bid <= _HIGHEST_LIKELY_BID:
            overbid = replace(hand, bid=bid)
            reached = overbid.valuation.value
            yield overbid
