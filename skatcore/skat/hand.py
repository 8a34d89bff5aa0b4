"""One line of a Skat list, as the table reports it. Knows neither the table nor the other lines."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from typing import Any

from skatcore.errors import IllegalError, UnreadableError
from skatcore.skat.contract import Contract, Game, declare
from skatcore.skat.ramsch import MOST_PUSHES
from skatcore.skat.terms import HIGHEST_FIGURE, LONGEST_NAME, LONGEST_NOTE, read_figure
from skatcore.skat.value import Valuation, value_game

PASSED = "passed"
RAMSCH = "ramsch"
OWN = "own"
FREE = "free"
GAMES = (*(game.value for game in Game), RAMSCH, PASSED, OWN, FREE)
DOUBLINGS = ("kontra", "re", "bock")
LEVELS = ("hand", "schneider", "schneider_announced", "schwarz", "schwarz_announced", "ouvert")
_FIELDS_WITHOUT_DECLARER = {
    PASSED: {"game", "bock"},
    RAMSCH: {"game", "bock", "points", "no_trick", "entries", "pushes"},
    FREE: {"game", "entries", "note"},
}
_OF_A_DECLARER = {"game", "declarer", "won", *DOUBLINGS}
_FIELDS = {**_FIELDS_WITHOUT_DECLARER, OWN: {*_OF_A_DECLARER, "name", "worth"}}
_USUAL_FIELDS = {*_OF_A_DECLARER, "matadors", "bid", *LEVELS, "redeal"}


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
    # By seat: a free line, or a Ramsch from paper in place of `points`, before pushes and Bock.
    entries: tuple[int, ...] = ()
    pushes: int = 0
    redeal: bool = False  # a Grand Hand in place of a Ramsch: the same dealer deals again
    name: str = ""  # of a group's own game
    worth: int = 0  # its fixed value
    note: str = ""  # why a free line was written

    @property
    def has_declarer(self) -> bool:
        return self.game not in _FIELDS_WITHOUT_DECLARER

    @property
    def can_replace_ramsch(self) -> bool:
        return self.game == Game.GRAND and self.contract.hand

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
        if self.game == OWN:
            null = value_game(declare(Game.NULL), won=self.won, doublings=self.doublings)
            return replace(null, base=self.worth, counted=self.worth, value=self.worth)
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
    allowed = _FIELDS.get(hand.game, _USUAL_FIELDS)
    for name in given:
        if given[name] and name not in allowed:
            raise IllegalError("“%(name)s” does not belong to this game.", field=name, name=name)
    if hand.entries and (hand.points or hand.no_trick):
        raise IllegalError(
            "“%(name)s” does not belong to this game.", field="entries", name="entries"
        )
    if not 0 <= hand.pushes <= MOST_PUSHES:
        raise IllegalError(
            "The skat can be pushed %(most)s times at most.", field="pushes", most=MOST_PUSHES
        )
    if hand.game == FREE:
        return _free_line(hand)
    if not hand.has_declarer:
        return replace(hand, no_trick=tuple(sorted(set(hand.no_trick))))

    if "declarer" not in given:
        raise UnreadableError("Say who the declarer is.", field="declarer")
    if "won" not in given:
        raise UnreadableError("Say whether the game was won.", field="won")
    hand = replace(hand, kontra=hand.kontra or hand.re)
    if hand.game == OWN:
        read_figure(hand.worth, "worth")
        return replace(hand, name=_words(hand.name, "name", LONGEST_NAME))
    valuation = hand.valuation
    if hand.redeal and not hand.can_replace_ramsch:
        raise IllegalError("Only a Grand Hand is played in place of a Ramsch.", field="redeal")
    if hand.game == Game.NULL:
        return hand
    counted = {step.name for step in valuation.steps}
    levels: dict[str, Any] = {level: level in counted for level in LEVELS}
    return replace(hand, **levels)


def _free_line(hand: Hand) -> Hand:
    values = [entry for entry in hand.entries if entry]
    if len(values) != 1 or abs(values[0]) > HIGHEST_FIGURE:
        raise IllegalError(
            "A free line gives one seat up to %(most)s points, plus or minus.",
            field="entries",
            most=HIGHEST_FIGURE,
        )
    return replace(hand, note=_words(hand.note, "note", LONGEST_NOTE))


def _words(text: str, name: str, most: int) -> str:
    words = " ".join(text.split())
    if not 0 < len(words) <= most or any(ord(c) < 32 or 0xD800 <= ord(c) < 0xE000 for c in words):
        raise UnreadableError(
            "“%(name)s” needs a text of up to %(most)s letters.", field=name, name=name, most=most
        )
    return words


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
