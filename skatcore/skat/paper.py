"""A list that was kept on paper: its cross-checks, and its lines as hands. Knows no names."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache, reduce
from operator import or_
from typing import Any, NamedTuple

from skatcore.competition.lineup import Span, Turn
from skatcore.competition.tally import Tally
from skatcore.errors import IllegalError
from skatcore.skat.bierlachs import BIERLACHS
from skatcore.skat.contract import Game
from skatcore.skat.hand import DOUBLINGS, FREE, OWN, RAMSCH, Hand, read_hand
from skatcore.skat.listing import LOSS_BONUS, has_ramsch, seeger_fabian
from skatcore.skat.ramsch import MOST_PUSHES, check_written, push_factor
from skatcore.skat.terms import NO_TERMS, Terms
from skatcore.skat.value import BASE_VALUES, BIDS, NULL_VALUES, doubling_factor


class Column(NamedTuple):
    """The foot of one player's column. None: the paper does not say."""

    points: int | None = None
    won: int | None = None
    lost: int | None = None
    total: int | None = None  # the final result as the table worked it out


class Mismatch(NamedTuple):
    column: int | None  # an index; None concerns the whole list
    error: IllegalError


def tally_columns(
    columns: Sequence[Column],
    spans: Sequence[Span],
    turns: Sequence[Turn],
    *,
    plain: bool = False,
    bierlachs: bool = False,
) -> list[Tally]:
    """A figure that is neither given nor follows from the others is 0."""
    tallies = []
    for column in completed(columns, spans, turns, plain=plain, bierlachs=bierlachs):
        points, won, lost, total = (figure or 0 for figure in column)
        bonus = 0 if None in column else total - seeger_fabian(points, won, lost).total
        tallies.append(Tally(points, won, lost, bonus, total))
    return tallies


def completed(
    columns: Sequence[Column],
    spans: Sequence[Span],
    turns: Sequence[Turn],
    *,
    plain: bool = False,
    bierlachs: bool = False,
) -> list[Column]:
    """With all that follows from the figures given. Each `total` is now by Seeger-Fabian.

    Where players changed, only the paper knows who sat there for a loss: its result stands.
    Seeger-Fabian does not follow from the foot of a `bierlachs`, which is a `plain` list too.
    """
    if len(columns) != len(spans):
        raise IllegalError("This list has %(count)s players.", field="seats", count=len(spans))
    if plain:
        columns = [_as_plain(column) for column in columns]
    bonuses = _loss_bonuses(columns, spans, turns)
    if bierlachs:
        columns, bonuses = [each._replace(total=None) for each in columns], [None] * len(columns)
    filled = [_completed(column, bonus) for column, bonus in zip(columns, bonuses, strict=True)]
    if all((column.points if plain else column.total) is not None for column in filled):
        return filled
    if not (plain or _same_players(spans, turns)):
        raise IllegalError(
            "The players at this table changed, so each final result is needed.", field="seats"
        )
    raise IllegalError("Enter each player’s final result.", field="seats")


def passed_games(columns: Sequence[Column], passed: int | None, games: int) -> int | None:
    """As given, or else as the others leave them."""
    if passed is None and _has_all_counts(columns):
        return max(games - _declared(columns), 0)
    return passed


def mismatches(
    columns: Sequence[Column],
    passed: int | None,
    spans: Sequence[Span],
    turns: Sequence[Turn],
    house_rules: Collection[str],
    *,
    plain: bool = False,
) -> Iterator[Mismatch]:
    bierlachs = BIERLACHS in house_rules
    filled = completed(columns, spans, turns, plain=plain, bierlachs=bierlachs)
    counted = (passed or 0) + _declared(columns)
    is_whole = passed is not None and _has_all_counts(columns)
    if counted > len(turns) or (is_whole and counted < len(turns)):
        error = IllegalError(
            "Won, lost and passed games add up to %(counted)s, but the list has %(games)s games.",
            field="passed",
            counted=counted,
            games=len(turns),
        )
        yield Mismatch(None, error)
    # A count that is left out could be any that the list has room for.
    most_lost = sum(len(turns) if column.lost is None else column.lost for column in columns)
    impossible = dict(unreachable(dict(enumerate(filled)), len(turns), house_rules))
    tallies = tally_columns(columns, spans, turns, plain=plain, bierlachs=bierlachs)
    for index, (column, tally) in enumerate(zip(columns, tallies, strict=True)):
        most_bonus = max(LOSS_BONUS.values()) * (most_lost - tally.lost)
        # The table of a plain list may have worked out Seeger-Fabian too.
        results = (None, filled[index].total, *([tally.points] if plain else []))
        if index in impossible:
            error = impossible[index]
        elif column.total not in results:
            error = IllegalError(
                "The final result is %(computed)s by these figures, but %(total)s on the paper.",
                field="seats",
                computed=tally.points if plain else tally.total,
                total=column.total,
            )
        elif not 0 <= tally.bonus <= most_bonus:
            error = IllegalError(
                "A final result of %(total)s does not fit the others’ lost games.",
                field="seats",
                total=column.total,
            )
        else:
            continue
        yield Mismatch(index, error)


def unreachable(
    columns: Mapping[int, Column], games: int, house_rules: Collection[str]
) -> Iterator[Mismatch]:
    """The check that a column can be put to alone, before the others are typed."""
    for index, (points, won, lost, _total) in columns.items():
        if BIERLACHS in house_rules and (points or 0) > 0:
            yield Mismatch(index, IllegalError("A Bierlachs has minus points only.", field="seats"))
            continue
        if points is None or won is None or lost is None:
            continue
        if won + lost > games or not is_reachable(points, won, lost, house_rules):
            error = IllegalError(
                "%(points)s points cannot come from %(won)s won and %(lost)s lost games.",
                field="seats",
                points=points,
                won=won,
                lost=lost,
            )
            yield Mismatch(index, error)


def contradictions(
    column: Column, so_far: Tally, games_left: int, house_rules: Collection[str]
) -> list[str]:
    """The figures of a `completed` column that no further games can make of those played."""
    rest = {
        name: figure - getattr(so_far, name)
        for name, figure in column._asdict().items()
        if figure is not None
    }
    if not games_left:
        return [name for name, more in rest.items() if more]
    counts: dict[str, int] = {name: rest[name] for name in ("won", "lost") if name in rest}
    if wrong := [name for name, more in counts.items() if not 0 <= more <= games_left]:
        return wrong
    return ["points"] if any(unreachable({0: Column(**rest)}, games_left, house_rules)) else []


def is_reachable(points: int, won: int, lost: int, house_rules: Collection[str] = ()) -> bool:
    """Whether that many games can add up to `points`. A Ramsch can add anything.

    So can a free line, a group's own game or a Bierlachs, if `house_rules` names them.
    """
    if has_ramsch(house_rules) or not {FREE, OWN, BIERLACHS}.isdisjoint(house_rules):
        return True
    doublings = 2 * ("kontra" in house_rules) + ("bock" in house_rules)
    wins, losses = _values(doublings)
    gained, given = _sums(wins, won), _sums(losses, lost)
    return bool(gained >> points & given if points >= 0 else gained & given >> -points)


def line_as_hand(
    *,
    declarer: int,
    base: int,
    matadors: int,
    value: int,
    flags: Mapping[str, bool],
    terms: Terms = NO_TERMS,
) -> Hand:
    """The value's sign says whether the game was won, and its size checks the other columns."""
    said: dict[str, Any] = {**flags, "declarer": declarer, "matadors": matadors, "won": value > 0}
    games = {each: game for game, each in BASE_VALUES.items()}
    nulls = {each: kind for kind, each in NULL_VALUES.items()}
    own = [name for name, worth in terms.own_games.items() if worth == base and not matadors]
    if own and base not in nulls:
        doublings = {name: flags.get(name) for name in DOUBLINGS}
        said = {"game": OWN, "name": own[0], "worth": base, "declarer": declarer, **doublings}
        said["won"], games = value > 0, {}
    elif base in games:
        said["game"] = games[base].value
    elif base in nulls:
        said |= {"game": Game.NULL.value, "hand": nulls[base][0], "ouvert": nulls[base][1]}
    else:
        raise IllegalError(
            "The base value is 9, 10, 11, 12 or 24, or for Null 23, 35, 46 or 59.", field="base"
        )
    hand = read_hand(said)
    if hand.valuation.entry == value:
        return hand
    for bid in BIDS if value < 0 and base in games else ():
        if (overbid := read_hand({**said, "bid": bid})).valuation.entry == value:
            return overbid
    raise IllegalError(
        "This game is worth %(computed)s, not %(value)s.",
        field="value",
        computed=hand.valuation.entry,
        value=value,
    )


def line_as_ramsch(
    seats: Collection[int],
    value: int,
    turn: Turn,
    *,
    bock: bool = False,
    may_push: bool = False,
    cap: int | None = None,
) -> Hand:
    """`value` is written under each of these seats. It is read with as few pushes as give it."""
    if not set(seats) <= set(turn.playing):
        raise IllegalError("Name a seat that played in this Ramsch.", field="seat")

    def pushed(pushes: int) -> Hand:
        factor = doubling_factor(("bock",) if bock else ()) * push_factor(pushes)
        entry, odd = (value, 0) if abs(value) == cap else divmod(value, factor)
        check_written(dict.fromkeys(seats, 0 if odd else entry), cap)
        entries = tuple(entry * (seat in seats) for seat in range(1, max(turn.present) + 1))
        return Hand(RAMSCH, entries=entries, bock=bock, pushes=pushes)

    if cap and abs(value) > cap:
        raise IllegalError("A Ramsch counts %(cap)s at most on this list.", field="value", cap=cap)
    most = MOST_PUSHES if may_push else 0
    for pushes in range(most):
        with suppress(IllegalError):
            return pushed(pushes)
    return pushed(most)


def _as_plain(column: Column) -> Column:
    """The final result of a plain list is its points, unless all of Seeger-Fabian is there."""
    if None in column or column.points == column.total:
        points = column.total if column.points is None else column.points
        return column._replace(points=points, total=None)
    return column


def _loss_bonuses(
    columns: Sequence[Column], spans: Sequence[Span], turns: Sequence[Turn]
) -> Sequence[int | None]:
    lost = [column.lost for column in columns if column.lost is not None]
    if len(lost) < len(columns) or not _same_players(spans, turns):
        return [None] * len(columns)
    return [LOSS_BONUS[len(turns[0].present)] * (sum(lost) - own) for own in lost]


def _completed(column: Column, bonus: int | None) -> Column:
    if bonus is None or column.won is None or column.lost is None:
        return column
    added = seeger_fabian(0, column.won, column.lost, bonus).total
    if column.points is not None:
        return column._replace(total=column.points + added)
    return column if column.total is None else column._replace(points=column.total - added)


def _has_all_counts(columns: Sequence[Column]) -> bool:
    return all(None not in (column.won, column.lost) for column in columns)


def _declared(columns: Sequence[Column]) -> int:
    return sum((column.won or 0) + (column.lost or 0) for column in columns)


def _same_players(spans: Sequence[Span], turns: Sequence[Turn]) -> bool:
    return bool(turns) and all(span.covers(1) and span.covers(len(turns)) for span in spans)


@cache
def _values(doublings: int) -> tuple[frozenset[int], frozenset[int]]:
    """What a won game can bring and a lost one cost. Overbidding adds values that win nothing."""
    overbid = {-(-bid // base) * base for bid in BIDS for base in BASE_VALUES.values()}
    factors = [1 << count for count in range(doublings + 1)]
    return (
        frozenset(value * factor for value in BIDS for factor in factors),
        frozenset(2 * value * factor for value in {*BIDS, *overbid} for factor in factors),
    )


def _sums(values: frozenset[int], count: int) -> int:
    """As a set of bits: bit n says that `count` of the values can add up to n."""
    sums = 1
    for _ in range(count):
        sums = reduce(or_, (sums << value for value in values))
    return sums
