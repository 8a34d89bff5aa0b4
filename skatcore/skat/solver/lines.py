"""Positions written as JSON, one a line. See docs/games/solver.md."""

import json
from collections.abc import Iterable, Iterator

from skatcore.errors import RuleError, UnreadableError
from skatcore.skat.declaration import GAME_OF_LETTER
from skatcore.skat.solver.position import Position
from skatcore.skat.solver.solver import Solver
from skatcore.skat.tricks import CardPlay

LONGEST_LINE = 2000


def solve_lines(lines: Iterable[str], *, win: bool) -> Iterator[str]:
    """For each position its value, or 1 or 0 with `win`, or why it is refused."""
    solver = Solver()
    for number, line in enumerate(lines, start=1):
        if not line.strip():
            continue
        try:
            position = read_position(line)
        except RuleError as error:
            yield f"illegal: line {number}: {error}"
        else:
            yield f"{solver.wins(position) if win else solver.value(position):d}"


def read_position(line: str) -> Position:
    if len(line) > LONGEST_LINE:
        raise UnreadableError("A position has at most %(most)s characters.", most=LONGEST_LINE)
    try:
        data = json.loads(line.removeprefix("\ufeff"))
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, dict):
        raise UnreadableError("A position is a JSON object on one line.")
    for name in ("game", "hands", "declarer", "leader"):
        if name not in data:
            raise UnreadableError("The position has no “%(name)s”.", name=name)
    if data["game"] not in list(GAME_OF_LETTER):
        raise UnreadableError("The game is one of C, S, H, D, G and N.")
    if not (type(data["declarer"]) is type(data["leader"]) is int):
        raise UnreadableError("The declarer and the leader are each seat 0, 1 or 2.")
    if not isinstance(data["hands"], list):
        raise UnreadableError("The hands are a list of three lists of cards.")
    hands = tuple(map(_cards, data["hands"]))
    trick = _cards(data.get("trick", []))
    play = CardPlay(GAME_OF_LETTER[data["game"]], hands, data["leader"], trick)
    return Position(play, data["declarer"], _cards(data.get("skat", [])))


def _cards(cards: object) -> tuple[str, ...]:
    if not (isinstance(cards, list) and all(isinstance(card, str) for card in cards)):
        raise UnreadableError('Cards are written as a list, such as ["CJ", "HT"].')
    return tuple(cards)
