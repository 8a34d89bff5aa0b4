"""One line of a Skat list, as the table reports it. Knows neither the table nor the other lines."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from typing import Any

from skatcore.errors import IllegalError, UnreadableError
from skatcore.skat.contract import Contract, Game, declare
from skatcore.skat.value import Valuation, value_game

PASSED = "passed"
RAMSCH = "ramsch"
GAMES = (*(game.value for game in Game), RAMSCH, PASSED)
DOUBLINGS = ("kontra", "re", "bock")
LEVELS = ("hand", "schneider", "schneider_announced", "schwarz", "schwarz_announced", "ouvert")
_FIELDS_WITHOUT_DECLARER = {
    PASSED: {"game", "bock"},
    RAMSCH: {"game", "bock", "points", "no_trick", "entries"},
}


@dataclass(frozen=True, slots=True)
class Hand:
    """The fields of a hand in the REST API and in storage. Seats count from 1."""

    game: str
    declarer: int = 0
    matadors: int = 0
    won: bool = False
    bid: int = 0
    hand: bool = False
    schneider: bool = False
    schneider_announced: bool = False
    schwarz: bool = False
    schwarz_announced: bool = False
    ouvert: bool = False
    kontra: bool = False
    re: bool = False
    bock: bool = False
    points: tuple[int, ...] = ()
    no_trick: tuple[int, ...] = ()
    entries: tuple[int, ...] = ()  # a Ramsch from paper, in place of `points`: by seat, before Bock

    @property
    def has_declarer(self) -> bool:
        return self.game not in _FIELDS_WITHOUT_DECLARER

    @property
    def doublings(self) -> tuple[str, ...]:
        return tuple(name for name in DOUBLINGS if getattr(self, name))

    @property
    def contract(self) -> Contract:
        return declare(
            Game(self.game),
            hand=self.hand,
            schneider_announced=self.schneider_announced,
            schwarz_announced=self.schwarz_announced,
            ouvert=self.ouvert,
        )

    @property
    def valuation(self) -> Valuation:
        """Only for a hand with a declarer."""
        return value_game(
            self.contract,
            won=self.won,
            matadors=self.matadors,
            schneider=self.schneider,
            schwarz=self.schwarz,
            bid=self.bid or None,
            doublings=self.doublings,
        )

    def to_data(self) -> dict[str, Any]:
        """Plain JSON values, without the fields that are at their default."""
        data = {name: value for name in _TYPES if (value := getattr(self, name))}
        if self.has_declarer:
            data["won"] = self.won
        return {name: list(v) if isinstance(v, tuple) else v for name, v in data.items()}


_TYPES = {field.name: field.type for field in fields(Hand)}


def read_hand(data: Mapping[str, Any]) -> Hand:
    """Check a reported hand and spell out what it implies, so that equal hands compare equal."""
    if data.get("game") not in GAMES:
        raise UnreadableError(
            "The game must be one of: %(games)s.", field="game", games=", ".join(GAMES)
        )
    given = {name: _typed(name, value) for name, value in data.items() if value is not None}
    hand = Hand(**given)
    allowed = _FIELDS_WITHOUT_DECLARER.get(
        hand.game, _TYPES.keys() - {"points", "no_trick", "entries"}
    )
    for name in given:
        if given[name] and name not in allowed:
            raise IllegalError("“%(name)s” does not belong to this game.", field=name, name=name)
    if hand.entries and (hand.points or hand.no_trick):
        raise IllegalError(
            "“%(name)s” does not belong to this game.", field="entries", name="entries"
        )
    if not hand.has_declarer:
        return replace(hand, no_trick=tuple(sorted(set(hand.no_trick))))

    if "declarer" not in given:
        raise UnreadableError("Say who the declarer is.", field="declarer")
    if "won" not in given:
        raise UnreadableError("Say whether the game was won.", field="won")
    hand = replace(hand, kontra=hand.kontra or hand.re)
    valuation = hand.valuation
    if hand.game == Game.NULL:
        return hand
    counted = {step.name for step in valuation.steps}
    levels: dict[str, Any] = {level: level in counted for level in LEVELS}
    return replace(hand, **levels)


def _typed(name: str, value: object) -> Any:
    expected = _TYPES.get(name)
    if expected is None:
        raise UnreadableError("A hand has no field “%(name)s”.", field=name, name=name)
    if type(value) is expected:
        return value
    if expected == tuple[int, ...] and isinstance(value, list | tuple):
        # A seat that sat out may report no points at all.
        numbers = tuple(0 if item is None else item for item in value)
        if all(type(item) is int for item in numbers):
            return numbers
    raise UnreadableError("“%(name)s” has the wrong kind of value.", field=name, name=name)
