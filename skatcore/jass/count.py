"""Counting a deal in the order that decides a close game: Stöck, Weis, tricks, Match."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from skatcore.jass.cards import LAST_TRICK, card_points
from skatcore.jass.options import Options
from skatcore.jass.tricks import TRICKS_IN_A_DEAL
from skatcore.jass.weis import STOECK_POINTS, Weis
from skatcore.partners import TEAMS, team_of
from skatcore.tricks import Trick


@dataclass(frozen=True, slots=True)
class Share:
    """One team's part of a deal. Only `total` is multiplied."""

    stoeck: int
    weis: int
    tricks: int
    match: int
    total: int


@dataclass(frozen=True, slots=True)
class Count:
    """Everything is by team, forehand's first."""

    factor: int
    shares: tuple[Share, ...]
    scores: tuple[int, ...]  # the game's, with this deal
    winner: int | None  # the team that has reached the target
    match: int | None  # the team that took all nine tricks, if that was still counted
    complete: bool  # all nine tricks were counted


def trick_points(trick: Trick, number: int, mode: str) -> int:
    """`number` counts from 1."""
    return card_points(trick.cards, mode) + (LAST_TRICK if number == TRICKS_IN_A_DEAL else 0)


def count_deal(
    mode: str,
    tricks: Sequence[Trick],
    *,
    stoeck: int | None,
    weis: Sequence[Weis],
    options: Options,
    scores: Sequence[int],
) -> Count:
    """The first team to reach the target wins at once; what would come later is discarded.

    `stoeck` is the seat that holds it, and `scores` are the teams' before the deal.
    """
    factor = options.factor(mode)
    parts = [dict.fromkeys(("stoeck", "weis", "tricks", "match"), 0) for _ in TEAMS]
    totals = list(scores)
    winner = match = None
    tricks_counted = 0
    for kind, seat, points in _items(mode, tricks, stoeck, weis, options.match_bonus):
        team = team_of(seat)
        parts[team][kind] += points
        totals[team] += points * factor
        tricks_counted += kind == "tricks"
        if kind == "match":
            match = team
        if options.target and totals[team] >= options.target:
            winner = team
            break
    shares = tuple(Share(**parts[team], total=totals[team] - scores[team]) for team in TEAMS)
    return Count(factor, shares, tuple(totals), winner, match, tricks_counted == TRICKS_IN_A_DEAL)


def _items(
    mode: str, tricks: Sequence[Trick], stoeck: int | None, weis: Sequence[Weis], match_bonus: int
) -> Iterator[tuple[str, int, int]]:
    if stoeck is not None:
        yield "stoeck", stoeck, STOECK_POINTS
    if weis:
        yield "weis", weis[0].seat, sum(each.points for each in weis)
    for number, trick in enumerate(tricks, start=1):
        yield "tricks", trick.winner, trick_points(trick, number, mode)
    if len(tricks) == TRICKS_IN_A_DEAL and len({team_of(t.winner) for t in tricks}) == 1:
        yield "match", tricks[0].winner, match_bonus
