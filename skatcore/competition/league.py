"""League play: four teams meet, and each series earns them match points."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from typing import NamedTuple, TypeVar

from skatcore.competition.ranking import rank
from skatcore.errors import IllegalError

MATCH_POINTS = (3, 2, 1, 0)
TEAM_SIZE = 4

Someone = TypeVar("Someone")


@dataclass(frozen=True, slots=True)
class LeagueRow:
    rank: int
    team_id: int
    match_points: Decimal
    playing_points: int
    series_played: int


class Deducted(NamedTuple):
    team_id: int
    match_points: int
    playing_points: int


class Move(StrEnum):
    UP = "up"
    DOWN = "down"
    TIED = "tied"  # level with a team on the other side of a line


def check_teams(team_ids: Sequence[int]) -> None:
    if not 2 <= len(set(team_ids)) == len(team_ids) <= len(MATCH_POINTS):
        raise IllegalError("A match needs two to four teams.", field="teams")


def check_line_up(team: str, players: int) -> None:
    """A team without players is absent."""
    if players not in (0, TEAM_SIZE - 1, TEAM_SIZE):
        raise IllegalError(
            "A team comes with three or four players, but %(team)s has %(count)s. "
            "Complete its line-up, or mark it as absent.",
            field="teams",
            team=team,
            count=players,
        )


def fielded(present: Mapping[Someone, int | None]) -> list[Someone]:
    """A team's players, from each one's place in the line-up. Reserves have none, and fill gaps."""
    placed = {place: who for who, place in present.items() if place}
    reserves = (who for who, place in present.items() if not place)
    places = range(1, TEAM_SIZE + 1)
    filled = (placed[place] if place in placed else next(reserves, None) for place in places)
    return [who for who in filled if who is not None]


def match_points(totals: Mapping[int, int | None]) -> dict[int, Decimal]:
    """From each team's total in one series; None is an absent team, which gets nothing.

    Equal teams share the points of their places, so halves occur.
    """
    if len(totals) > len(MATCH_POINTS):
        raise IllegalError(
            "At most four teams meet in a match, not %(count)s.", field="teams", count=len(totals)
        )
    order = sorted((total for total in totals.values() if total is not None), reverse=True)
    earned = dict.fromkeys(totals, Decimal(0))
    for team_id, total in totals.items():
        if shared := [MATCH_POINTS[place] for place, other in enumerate(order) if other == total]:
            earned[team_id] = Decimal(sum(shared)) / len(shared)
    return earned


def league_table(
    series: Iterable[Mapping[int, int | None]],
    *,
    team_ids: Iterable[int] = (),
    deductions: Iterable[Deducted] = (),
) -> list[LeagueRow]:
    """By match points, then playing points. `team_ids` are listed even before they have played.

    `series` holds what `match_points` takes, once for each series of each match.
    """
    earned = defaultdict(Decimal, dict.fromkeys(team_ids, Decimal(0)))
    played: defaultdict[int, list[int]] = defaultdict(list)
    for totals in series:
        for team_id, points in match_points(totals).items():
            earned[team_id] += points
            if (total := totals[team_id]) is not None:
                played[team_id].append(total)
    points_of = defaultdict(int, {team: sum(totals) for team, totals in played.items()})
    for each in deductions:
        earned[each.team_id] -= each.match_points
        points_of[each.team_id] -= each.playing_points
    # In half points, which are whole numbers.
    ranked = rank(earned, lambda team: (int(2 * earned[team]), points_of[team]))
    return [
        LeagueRow(place, team, earned[team], points_of[team], len(played[team]))
        for place, team in ranked
    ]


def check_lines(teams: int, promoted: int, relegated: int) -> None:
    if teams and promoted + relegated > teams:
        raise IllegalError(
            "The league has only %(count)s teams to go up or down.", field="relegated", count=teams
        )


def moves(ranks: Sequence[int], promoted: int, relegated: int) -> list[Move | None]:
    """For each row of a table. A rank that is shared across a line decides nothing."""
    safe = max(promoted, len(ranks) - relegated)
    lines = [line for line in (promoted, safe) if 0 < line < len(ranks)]
    tied = {ranks[line] for line in lines if ranks[line - 1] == ranks[line]}
    return [
        Move.TIED
        if place in tied
        else Move.UP
        if at < promoted
        else Move.DOWN
        if at >= safe
        else None
        for at, place in enumerate(ranks)
    ]
