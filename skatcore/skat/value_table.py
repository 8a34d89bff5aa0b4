"""Every value and every level toggle, worked out ahead so that a form needs no rules of its own."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import combinations
from typing import Any

from skatcore.competition.lineup import Turn
from skatcore.competition.tally import Tally
from skatcore.errors import IllegalError
from skatcore.skat.bierlachs import as_minus_points
from skatcore.skat.cards import ALL_POINTS
from skatcore.skat.contract import Game
from skatcore.skat.hand import DOUBLINGS, LEVELS, Hand, read_hand
from skatcore.skat.listing import LOSS_BONUS, game_effects, seeger_fabian
from skatcore.skat.ramsch import MOST_PUSHES, push_factor, ramsch_entries
from skatcore.skat.value import BASE_VALUES, BIDS, MOST_MATADORS, doubling_factor

Levels = tuple[str, ...]


def matador_choices(game: Game) -> list[int]:
    most = MOST_MATADORS.get(game)
    return [count for count in range(-most, most + 1) if count] if most else [0]


def level_toggles(game: Game) -> dict[Levels, dict[str, Levels]]:
    """For each possible set of levels, the set that toggling a level leads to.

    A level that the game does not allow has no toggle.
    """
    return _toggles(game, LEVELS)


def doubling_toggles() -> dict[Levels, dict[str, Levels]]:
    """The same for Kontra, Re and Bock."""
    return _toggles(Game.GRAND, DOUBLINGS)


def won_hands(game: Game) -> Iterator[tuple[Levels, Hand]]:
    for levels in level_toggles(game):
        for matadors in matador_choices(game):
            yield levels, _won_hand(game, levels, matadors)


def overbid_entries(game: Game) -> dict[int, int]:
    """The list entry of an overbid game, by bid. It does not depend on the levels reached."""
    if game not in BASE_VALUES:
        return {}
    lowest = _won_hand(game, (), 1)
    valuations = {bid: replace(lowest, bid=bid).valuation for bid in BIDS}
    return {bid: valuation.entry for bid, valuation in valuations.items() if valuation.overbid}


def doubling_factors() -> dict[Levels, int]:
    return {chosen: doubling_factor(chosen) for chosen in _subsets(DOUBLINGS)}


def ramsch_factors() -> list[list[int]]:
    """By pushes, then by seats without a trick: the entry for each card point of the highest."""
    all_to_one = {1: ALL_POINTS, 2: 0, 3: 0}
    plain = [ramsch_entries(all_to_one, seats)[1] // ALL_POINTS for seats in ((), (2,), (2, 3))]
    return [[each * push_factor(pushes) for each in plain] for pushes in range(MOST_PUSHES + 1)]


def shares(*, bierlachs: bool) -> dict[int, dict[str, list[Any]]]:
    """What a line does to the seat that it names, to an opponent and to one who sits out.

    By the table's size and the kind of line. Each figure of a tally is a pair: so many times the
    line's entry, plus so much.
    """

    def tallies(kind: str, entry: int, size: int) -> list[Tally]:
        turn = Turn(1, 1, size, tuple(range(1, size + 1)), (1, 2, 3))
        is_game = kind in ("won", "lost")
        effects = game_effects(1, entry, turn) if is_game else {1: seeger_fabian(entry)}
        effects = as_minus_points(effects, turn.playing) if bierlachs else effects
        return [effects.get(seat, Tally()) for seat in (1, 2, 4)]

    def linear(kind: str, sign: int, size: int) -> list[Any]:
        return [
            {
                name: ((twice - once) * sign, 2 * once - twice)
                for name, once, twice in zip(Tally._fields, *pair, strict=True)
            }
            for pair in zip(tallies(kind, sign, size), tallies(kind, 2 * sign, size), strict=True)
        ]

    signs = {"won": 1, "lost": -1, "plus": 1, "minus": -1}
    return {n: {kind: linear(kind, sign, n) for kind, sign in signs.items()} for n in LOSS_BONUS}


def _toggles(game: Game, flags: Levels) -> dict[Levels, dict[str, Levels]]:
    implied = {flag: found for flag in flags if (found := _spelled_out(game, [flag]))}

    def toggle(state: Levels, flag: str) -> Levels:
        if flag in state:
            return tuple(kept for kept in state if flag not in implied[kept])
        return _spelled_out(game, [*state, flag])

    states = {_spelled_out(game, chosen) for chosen in _subsets(tuple(implied))}
    return {state: {flag: toggle(state, flag) for flag in implied} for state in sorted(states)}


def _won_hand(game: Game, levels: Iterable[str], matadors: int) -> Hand:
    said = {"game": game.value, "declarer": 1, "won": True, "matadors": matadors}
    return read_hand(said | dict.fromkeys(levels, True))


def _spelled_out(game: Game, levels: Iterable[str]) -> Levels:
    try:
        hand = _won_hand(game, levels, matador_choices(game)[0])
    except IllegalError:
        return ()
    return tuple(level for level in (*LEVELS, *DOUBLINGS) if getattr(hand, level))


def _subsets(names: Levels) -> Iterator[Levels]:
    for size in range(len(names) + 1):
        yield from combinations(names, size)
