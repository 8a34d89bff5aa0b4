from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from skatcore.protocol import CardGame
from tournaments.models import Occupant, ScoreList


class Terms(NamedTuple):
    """What a new room has asked for. Each game reads the part that it knows."""

    games: int
    scoring: str
    house_rules: Sequence[str]
    options: Mapping[str, Any]


class TableGame(Protocol):
    """A game's rules, and what a table has to know beyond them. Words come from a view alone."""

    @property
    def rules(self) -> CardGame[Any]: ...

    @property
    def table_sizes(self) -> tuple[int, ...]: ...

    @property
    def house_rules(self) -> Mapping[str, str]:
        """Those that a room can choose, with their names."""

    @property
    def seconds_to_decide(self) -> int | None:
        """Where the rules set a time, no table can do without the clock."""

    @property
    def has_substitutes(self) -> bool:
        """Whoever takes over a seat in a series plays for its entrant."""

    def new_list(self, names: Sequence[str], terms: Terms) -> ScoreList:
        """The list of a new room."""

    def warm_up(self) -> None:
        """Gets the strongest computer ready in the background. Returns at once."""

    def options(self, score_list: ScoreList) -> dict[str, Any]:
        """The list's house rules, as the engine takes them."""

    def marks(self, score_list: ScoreList, number: int) -> dict[str, Any]:
        """What the list adds to the hand of this game, and the deal knows nothing of."""

    def board(self, score_list: ScoreList) -> dict[str, Any]:
        """What the table shows of the list beyond each seat's total, as plain JSON values."""

    def scores_before(self, board: Mapping[str, Any], seats: Sequence[int]) -> list[int]:
        """What the next deal starts from, for these seats. Zero where that has no bearing on it."""

    def score(self, occupant: Occupant) -> int:
        """What the match stands at for this player."""

    def trick_just_ended(self, view: Any) -> bool: ...

    def offers(self, view: Any) -> list[dict[str, Any]]:
        """The choices that are worth explaining to the seat."""

    def out_of_turn(self, view: Any) -> str | None:
        """What a computer says at once to a person's move, without waiting for its turn."""

    def result_lines(
        self, view: Any, names: Sequence[str], marks: Mapping[str, Any], scoring: str = ""
    ) -> list[str]:
        """How the deal's score came about; empty until it is over. `names` are by position."""
