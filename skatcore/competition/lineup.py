"""Who deals and who sits out in each game of a list. Knows no names and no scores."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from skatcore.errors import IllegalError

PER_PLAYER = "per_player"
PER_TABLE = "per_table"
MOST_GAMES_IN_A_SERIES = 72
MOST_GAMES_ON_A_LIST = 360


class Span(NamedTuple):
    """A seat is taken from game `first` to game `last`; without `last`, to the end."""

    seat: int
    first: int = 1
    last: int | None = None

    def covers(self, number: int) -> bool:
        return self.first <= number and (self.last is None or number <= self.last)


@dataclass(frozen=True, slots=True)
class Turn:
    number: int
    round: int
    dealer: int
    present: tuple[int, ...]
    playing: tuple[int, ...]  # from forehand on


def rounds_for(games: int, count: str, table_size: int) -> int:
    """In a round everyone deals once, and is dealt in three times at a table of any size."""
    if count == PER_PLAYER:
        if not 3 <= games <= MOST_GAMES_IN_A_SERIES or games % 3:
            raise IllegalError(
                "The number of games must be a multiple of 3 up to 72, such as 12, 24 or 36.",
                field="games",
            )
        return games // 3
    if not 3 <= games <= MOST_GAMES_ON_A_LIST:
        raise IllegalError(
            "A list has 3 to %(most)s deals.", field="games", most=MOST_GAMES_ON_A_LIST
        )
    if games % table_size:
        raise IllegalError(
            "%(games)s deals do not make whole rounds at a table of %(size)s.",
            field="games",
            games=games,
            size=table_size,
        )
    return games // table_size


@lru_cache(maxsize=256)
def schedule(
    spans: tuple[Span, ...],
    rounds: int | None,
    deals: int | None = None,
    redeals: tuple[int, ...] = (),
) -> tuple[Turn, ...]:
    """Every game of a list; an open-ended list has no `rounds`.

    When the table grows or shrinks, the next round begins and the lowest occupied seat deals.
    The list ends early where fewer than three are left. With `deals` it has that many whatever the
    `rounds`, so after such a change its last round may be short. After each game in `redeals` the
    same dealer deals again, which makes the list one game longer.
    """
    if deals is not None:
        return schedule(spans, None, None, redeals)[: deals + len(redeals)]
    turns: list[Turn] = []
    round_number = 0
    dealers: list[int] = []
    for number in range(1, MOST_GAMES_ON_A_LIST + 1):
        present = tuple(sorted({span.seat for span in spans if span.covers(number)}))
        if not dealers or present != turns[-1].present:
            round_number, dealers = round_number + 1, list(present)
        if len(present) < 3 or (rounds is not None and round_number > rounds):
            break
        dealer = dealers[0] if number in redeals else dealers.pop(0)
        turns.append(Turn(number, round_number, dealer, present, _playing(present, dealer)))
    return tuple(turns)


def turn_of(turns: tuple[Turn, ...], number: int) -> Turn:
    if not 1 <= number <= len(turns):
        raise IllegalError(
            "There is no game %(number)s: this list has %(games)s games.",
            field="number",
            number=number,
            games=len(turns),
        )
    return turns[number - 1]


def _playing(present: tuple[int, ...], dealer: int) -> tuple[int, ...]:
    at = present.index(dealer)
    from_forehand = present[at + 1 :] + present[: at + 1]
    if len(present) == 5:  # the third player to the dealer's left sits out too
        return (*from_forehand[:2], from_forehand[3])
    return from_forehand[:3]


def seat_to_join(spans: tuple[Span, ...], turns: tuple[Turn, ...], number: int) -> int:
    """A latecomer joins a table of three as a round begins, and a table of two at once."""
    taken = {span.seat for span in spans if span.covers(number)}
    if len(taken) > 3:
        raise IllegalError("This table is full. Choose a table of three.")
    if len(taken) == 3 and next_round_start(turns, number) != number:
        raise IllegalError(
            "A latecomer joins when a round begins: next at game %(number)s.",
            field="from_game",
            number=next_round_start(turns, number),
        )
    return min({1, 2, 3, 4} - taken)


def next_round_start(turns: tuple[Turn, ...], number: int) -> int:
    """The first game from `number` on that opens a round; past the end if none does."""
    starts = (turn.number for turn in turns if turn.dealer == turn.present[0])
    return next((start for start in starts if start >= number), len(turns) + 1)
