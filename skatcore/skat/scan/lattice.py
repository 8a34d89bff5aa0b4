"""A beam search down the lines, and back up to learn what each other reading would cost."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from heapq import nsmallest
from math import inf
from typing import NamedTuple

from skatcore.skat.scan.moves import REACH, Account, LineModel, Move

_WIDTH = 120


class State(NamedTuple):
    accounts: tuple[Account, ...]
    has_ended: bool = False


class Edge(NamedTuple):
    before: State
    after: State
    cost: float
    move: Move | None  # None if the game was passed, or the list has ended


class Lattice:
    """Readings that lead to the same figures meet again, so a few states hold very many."""

    def __init__(
        self,
        models: Sequence[LineModel],
        seats: int,
        cost_of_ending: Callable[[int], float],
        settled: Mapping[int, int | None],
    ) -> None:
        self._cost_of_ending, self._settled = cost_of_ending, settled
        self._layers = [{State((Account(),) * seats): 0.0}]
        self._edges: list[list[Edge]] = []
        for model in models:
            self._advance(model)

    @property
    def ends(self) -> dict[State, float]:
        return self._layers[-1]

    def ranked(self, final: Mapping[State, float]) -> list[list[tuple[float, Edge]]]:
        """For each line, its edges with the cost of the best whole list through them.

        The first edge of each line belongs to the best list of all.
        """
        lines, ahead = [], dict(final)
        for layer, edges in zip(self._layers[-2::-1], self._edges[::-1], strict=True):
            behind: dict[State, float] = {}
            through = []
            for edge in edges:
                if edge.after in ahead:
                    rest = edge.cost + ahead[edge.after]
                    behind[edge.before] = min(rest, behind.get(edge.before, inf))
                    through.append((layer[edge.before] + rest, edge))
            lines.append(sorted(through, key=lambda each: each[0]))
            ahead = behind
        lines.reverse()
        # Where lists tie, the first edges must still join up.
        (state,) = self._layers[0]
        for line in lines:
            first = next(at for at, (_, edge) in enumerate(line) if edge.before == state)
            line.insert(0, line.pop(first))
            state = line[0][1].after
        return lines

    def _advance(self, model: LineModel) -> None:
        reached: dict[State, float] = {}
        edges, limit = [], inf
        for state, so_far in self.ends.items():
            for edge in self._edges_from(state, model, limit - so_far):
                cost = so_far + edge.cost
                limit = min(limit, cost + REACH)
                reached[edge.after] = min(cost, reached.get(edge.after, inf))
                edges.append(edge)
        best = nsmallest(_WIDTH, reached.items(), key=lambda each: each[1])
        kept = {state: cost for state, cost in best if cost <= limit}
        self._layers.append(kept)
        self._edges.append([edge for edge in edges if edge.after in kept])

    def _edges_from(self, state: State, model: LineModel, most: float) -> Iterator[Edge]:
        number, accounts = model.turn.number, state.accounts
        if state.has_ended:
            yield Edge(state, state, model.unused, None)
            return
        if number > max(self._settled, default=0):
            cost = model.unused + self._cost_of_ending(number - 1)
            yield Edge(state, State(accounts, True), cost, None)
        if self._settled.get(number) is None:
            yield Edge(state, state, model.passed, None)
        for seat, account in enumerate(accounts, start=1):
            if self._settled.get(number, seat) != seat:
                continue
            for move in model.moves(seat, account, most):
                if move.cost > most:
                    break
                after = (*accounts[: seat - 1], move.account, *accounts[seat:])
                yield Edge(state, State(after), move.cost, move)
