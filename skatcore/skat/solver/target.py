"""What the solver must find for a declarer to have won."""

from skatcore.skat.cards import ALL_POINTS
from skatcore.skat.contract import Contract, Game
from skatcore.skat.result import SCHNEIDER_POINTS, WINNING_POINTS
from skatcore.skat.value import value_game

SCHNEIDER = ALL_POINTS - SCHNEIDER_POINTS


def winning_target(contract: Contract, matadors: int, bid: int) -> tuple[int | None, bool]:
    """The value that makes the game and its bid, and whether it takes every trick as well."""
    if contract.game is Game.NULL:
        return 1, False
    levels = (WINNING_POINTS, SCHNEIDER, ALL_POINTS)
    for level in range(contract.schneider_announced + contract.schwarz_announced, len(levels)):
        schneider, schwarz = level >= 1, level == 2
        if value_game(
            contract,
            won=True,
            matadors=matadors,
            schneider=schneider,
            schwarz=schwarz,
            bid=bid or None,
        ).won:
            return levels[level], schwarz
    return None, False
