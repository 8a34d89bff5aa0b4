"""Puts lines and footer together, and says what is sure and what is not."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from math import inf

from skatcore.competition.lineup import Span, schedule
from skatcore.competition.tally import Tally
from skatcore.errors import IllegalError
from skatcore.skat.hand import PASSED, RAMSCH, Hand
from skatcore.skat.paper import Column, tally_columns
from skatcore.skat.ramsch import no_such_ramsch
from skatcore.skat.scan.evidence import EMPTY, Evidence, balance_cell, cost_of
from skatcore.skat.scan.footer import KINDS, footings, layout_of, parts_of
from skatcore.skat.scan.games import catalogue
from skatcore.skat.scan.habits import DOUBT, DOUBT_OF_A_VALUE, GRAVE_DOUBT, habits_of
from skatcore.skat.scan.lattice import Edge, Lattice, State
from skatcore.skat.scan.moves import Account, LineModel, entries_of, may_be_ramsch, settled_entries
from skatcore.skat.scan.reading import Line, Reading, Slip, SlipKind, TableFacts

Settled = Mapping[int, tuple[int | None, int]]
_UNEXPECTED_LENGTH = 5.0
_POOR_FIT = 27.0  # a line that costs more than this is none that the model knows
_NOTHING_KNOWN = TableFacts()


def most_likely_list(
    evidence: Evidence,
    facts: TableFacts = _NOTHING_KNOWN,
    settled: Settled | None = None,
    *,
    ramsch: Collection[int] = (),
) -> Reading:
    """`settled` holds what a person has decided: declarer and value, by the game's number.

    Those of them in `ramsch` are a Ramsch even where a game has that value.
    """
    settled = settled or {}
    tables = _tables(evidence, facts.seats)
    for number, (seat, value) in settled.items():
        tables = [columns for columns in tables if seat is None or 1 <= seat <= len(columns)]
        if not (tables and 1 <= number <= len(evidence.lines)) or (seat is None) != (value == 0):
            raise IllegalError("Game %(number)s cannot be entered like that.", number=number)
    searches = [_Search(evidence, facts, columns, settled, ramsch) for columns in tables]
    return min(searches, key=lambda search: search.cost).reading()


def _tables(evidence: Evidence, seats: int | None) -> list[tuple[int, ...]]:
    """Which columns may be in use: three often play on a form for four."""
    if seats and seats > evidence.columns:
        raise IllegalError(
            "This list has columns for %(columns)s players, but the table has %(seats)s.",
            columns=evidence.columns,
            seats=seats,
        )
    filled = [_filled_lines(evidence, column) for column in range(evidence.columns)]
    fullest = sorted(range(evidence.columns), key=lambda column: -len(filled[column]))
    surely = max(3, sum(len(lines) > len(evidence.lines) // 8 for lines in filled))
    sizes = [seats] if seats else range(surely, evidence.columns + 1)
    smallest, *larger = (tuple(sorted(fullest[:size])) for size in sizes)
    # A search for a table that cannot be takes the longest.
    return [smallest, *(each for each in larger if _dealers_rest([filled[at] for at in each]))]


def _filled_lines(evidence: Evidence, column: int) -> list[int]:
    cells = enumerate(line[balance_cell(column)] for line in evidence.lines)
    return [at for at, cell in cells if cost_of(cell, EMPTY) > DOUBT]


def _dealers_rest(filled: Sequence[Sequence[int]]) -> bool:
    """If three are taken for four, one game in four seems to be the dealer's."""
    turns = schedule(tuple(Span(seat) for seat in range(1, len(filled) + 1)), None)
    by_dealers = [
        seat not in turns[at].playing for seat, lines in enumerate(filled, start=1) for at in lines
    ]
    return sum(by_dealers) <= max(3, len(by_dealers) / 6)


class _Search:
    def __init__(
        self,
        evidence: Evidence,
        facts: TableFacts,
        columns: tuple[int, ...],
        settled: Settled,
        ramsch: Collection[int],
    ) -> None:
        self.evidence, self.facts, self.columns, self.settled = evidence, facts, columns, settled
        self.spans = tuple(Span(seat) for seat in range(1, len(columns) + 1))
        self.turns = schedule(self.spans, None)[: len(evidence.lines)]
        self.models = self._models(ramsch)
        declarers = {number: seat for number, (seat, _) in settled.items()}
        lattice = Lattice(self.models, len(columns), self._cost_of_ending, declarers)

        likeliest = self._tallies(next(iter(lattice.ends)).accounts)
        self.layout = layout_of(evidence.footer, dict(zip(columns, likeliest, strict=True)))
        self._footings = cache(partial(footings, evidence.footer, self.layout))
        full = self._cost_of_ending(len(self.turns))
        self.lines = lattice.ranked(
            {
                state: self._cost_of_footer(state) + full * (not state.has_ended)
                for state in lattice.ends
            }
        )
        self.cost = self.lines[0][0][0] + self._cost_of_spare_columns()

    def reading(self) -> Reading:
        path = [ranked[0][1] for ranked in self.lines]
        played = [edge for edge in path if not edge.after.has_ended]
        lines = [self._line(number, edge) for number, edge in enumerate(played, start=1)]
        if lines and any(map(self._is_doubtful, range(len(played) + 1, len(path) + 1))):
            lines[-1] = replace(lines[-1], is_doubtful=True)  # the list may go on

        written = path[-1].after.accounts
        tallies = self._tallies(
            [
                account._replace(balance=sum(ln.value for ln in lines if ln.declarer == seat))
                for seat, account in enumerate(written, start=1)
            ]
        )
        slips = self._slips_in(played)
        for seat, (own, right) in enumerate(zip(self._tallies(written), tallies, strict=True), 1):
            best = self._footings(self.columns[seat - 1], own)[0]
            figures = dict(zip(KINDS, parts_of(right), strict=True))
            slips += [Slip(kind, None, seat, wrong, figures[kind]) for kind, wrong in best.wrong]
        return Reading(
            tuple(lines),
            self.columns,
            tuple(tallies),
            tuple(slips),
            self.layout,
            tuple(span.seat for span in self.spans if self._is_footer_doubtful(span.seat)),
            has_expected_length=bool(lines) and self.facts.games in (None, len(lines)),
        )

    def _models(self, ramsch: Collection[int]) -> list[LineModel]:
        rules, habits = self.facts.house_rules, habits_of(self.evidence)
        games = catalogue(kontra="kontra" in rules, bock="bock" in rules)
        models, cap = [], self.facts.ramsch_cap
        for turn, line in zip(self.turns, self.evidence.lines, strict=True):
            fits = games.fits(line, habits)
            seat, value = self.settled.get(turn.number, (None, 0))
            is_ramsch = RAMSCH in rules and turn.number in ramsch
            if seat is None:
                entries = entries_of(line, fits, ramsch=RAMSCH in rules, cap=cap)
            elif is_ramsch and not may_be_ramsch(value, cap):
                raise no_such_ramsch("value")
            elif value in fits or (RAMSCH in rules and may_be_ramsch(value, cap)):
                entries = settled_entries(line, fits, value, is_ramsch=is_ramsch)
            else:
                raise IllegalError("No game is worth %(value)s.", field="value", value=value)
            models.append(LineModel(line, turn, self.columns, habits, entries))
        return models

    def _cost_of_ending(self, games: int) -> float:
        expected = games == self.facts.games if self.facts.games else not games % len(self.columns)
        return 0 if expected else _UNEXPECTED_LENGTH

    def _cost_of_spare_columns(self) -> float:
        spare = set(range(self.evidence.columns)) - set(self.columns)
        cells = (line[balance_cell(column)] for line in self.evidence.lines for column in spare)
        return sum(cost_of(cell, EMPTY) for cell in cells)

    def _tallies(self, accounts: Sequence[Account]) -> list[Tally]:
        return tally_columns([Column(*account) for account in accounts], self.spans, self.turns)

    def _cost_of_footer(self, state: State) -> float:
        players = zip(self.columns, self._tallies(state.accounts), strict=True)
        return sum(self._footings(column, tally)[0].cost for column, tally in players)

    def _slips_in(self, played: Sequence[Edge]) -> list[Slip]:
        """An addition's right figure is free of earlier slips too."""
        slips, balances = [], dict.fromkeys(range(1, len(self.columns) + 1), 0)
        for model, edge in zip(self.models, played, strict=False):
            if move := edge.move:
                balances[move.seat] += move.entry.value
                for slip in model.slips(move):
                    is_sum = slip.kind is SlipKind.ADDITION
                    slips.append(replace(slip, right=balances[move.seat]) if is_sum else slip)
        return slips

    def _line(self, number: int, edge: Edge) -> Line:
        if edge.move is None:
            return Line(number, None, 0, Hand(PASSED), False, self._is_doubtful(number))
        seat, entry = edge.move.seat, edge.move.entry
        hand = entry.hand and replace(entry.hand, declarer=seat)
        # An overbid game looks just like a value that was worked out wrongly.
        is_overbid = bool(hand and hand.bid) and number not in self.settled
        is_doubtful = is_overbid or self._is_doubtful(number)
        return Line(number, seat, entry.value, hand, entry.is_ramsch, is_doubtful)

    def _is_doubtful(self, number: int) -> bool:
        if number in self.settled:
            return False
        (least, best), *others = self.lines[number - 1]
        return best.cost > _POOR_FIT or any(
            cost < least + self._lead_needed(number, best, edge)
            for cost, edge in others
            if cost < least + GRAVE_DOUBT
        )

    def _lead_needed(self, number: int, best: Edge, rival: Edge) -> float:
        """How much more a rival must cost for nobody to be asked."""
        kinds = self._kinds(number, rival)
        if _result(rival) != _result(best):
            return DOUBT_OF_A_VALUE if SlipKind.VALUE in kinds else GRAVE_DOUBT
        return DOUBT if kinds != self._kinds(number, best) else -inf

    def _kinds(self, number: int, edge: Edge) -> list[SlipKind]:
        return [slip.kind for slip in self.models[number - 1].slips(edge.move)] if edge.move else []

    def _is_footer_doubtful(self, seat: int) -> bool:
        """Whether the likely readings disagree on which of its figures are wrong."""
        least, verdicts = self.lines[-1][0][0], set()
        for cost, edge in self.lines[-1]:
            if cost < least + DOUBT:
                tally = self._tallies(edge.after.accounts)[seat - 1]
                ways = self._footings(self.columns[seat - 1], tally)
                likely = (way for way in ways if cost + way.cost - ways[0].cost < least + DOUBT)
                verdicts |= {way.wrong for way in likely}
        return len(verdicts) > 1


def _result(edge: Edge) -> tuple[int, int, bool] | None:
    move = edge.move
    return (move.seat, move.entry.value, move.entry.is_ramsch) if move else None
