"""The questions that can be put to the solver."""

from collections.abc import Sequence
from typing import Any

from skatcore.skat.cards import ALL_POINTS, card_points
from skatcore.skat.result import WINNING_POINTS
from skatcore.skat.solver.layout import BIT, EVERY_TRICK, TRUMPS, Row, bits
from skatcore.skat.solver.position import Position

_EVERY_POINT = range(1, ALL_POINTS + 1)
_NO_LIMIT = 1 << 60


class Solver:
    """Remembers what it has worked out, so related questions are cheap. For one thread at a time.

    A value is the declarer's card points at the end; in a Null it is 1 if won and 0 if lost.
    """

    def __init__(self) -> None:
        from skatcore.skat.solver.kernel import ladder, memory

        self._climb = ladder.climb
        self._memory = memory.new_memory()
        self._counters = self._memory[memory.NODES : memory.NODE_LIMIT + 1]

    @property
    def nodes(self) -> int:
        """How many cards the searches have tried so far."""
        return int(self._counters[0])

    def value(self, position: Position) -> int:
        return self._ask(position, _EVERY_POINT, [0])[0]

    def card_values(self, position: Position) -> dict[str, int]:
        """The value after each card that the seat to act may play."""
        play = position.play
        values = self._ask(position, _EVERY_POINT, [BIT[play.game][card] for card in play.legal])
        return dict(zip(play.legal, values, strict=True))

    def wins(self, position: Position, target: int = WINNING_POINTS) -> bool:
        """Whether the declarer gets `target` card points, or wins the Null."""
        return self._ask(position, [target], [0]) == [1]

    def takes_every_trick(self, position: Position) -> bool:
        """Schwarz, which 120 card points do not prove."""
        if position.null or position.tricks_won < len(position.play.tricks):
            return False
        hands = position.hands_from_leader
        everything = card_points(sum(hands, ())) + len(hands[0])
        row = _row(position)
        row = row._replace(trumps=row.trumps | EVERY_TRICK, banked=0)
        table = bits(position.play.trick, position.play.game)
        return bool(self.climb([row], [table], [everything])[0, 0])

    def climb(
        self, rows: Any, starts: Sequence[int], rungs: Sequence[int], nodes: int = _NO_LIMIT
    ) -> Any:
        """Many positions at once, as `kernel.ladder.climb` describes, without holding the GIL.

        The array that comes back has only the rows that `nodes` sufficed for.
        """
        import numpy as np

        self._counters[1] = self.nodes + nodes
        reached = np.zeros((len(rows), len(starts)), np.int64)
        arrays = [np.array(values, np.int64, order="C") for values in (rows, starts, rungs)]
        return reached[: self._climb(self._memory, arrays[0], arrays[1], arrays[2], reached)]

    def _ask(self, position: Position, rungs: Sequence[int], cards: list[int]) -> list[int]:
        if position.null and position.tricks_won:
            return [0] * len(cards)
        table = bits(position.play.trick, position.play.game)
        starts = [table | card for card in cards]
        reached = self.climb([_row(position)], starts, [1] if position.null else rungs)
        return [int(rung) for rung in reached[0]]


def _row(position: Position) -> Row:
    play = position.play
    first, second, third = (bits(hand, play.game) for hand in position.hands_from_leader)
    place = (position.declarer - play.leader) % 3
    return Row(first, second, third, place, TRUMPS[play.game], position.banked)
