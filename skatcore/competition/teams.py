"""Tandem, mixed and team rankings: individual totals, added up. Knows nothing of seating."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import reduce
from operator import or_
from typing import NamedTuple, TypeVar

from skatcore.competition.categories import FEMALE, MALE
from skatcore.competition.league import TEAM_SIZE
from skatcore.competition.ranking import as_compared, official_order, rank
from skatcore.errors import IllegalError

MOST_RESERVES = 4

Someone = TypeVar("Someone")


class TeamKind(StrEnum):
    TANDEM = "tandem"
    MIXED = "mixed"
    TEAM = "team"


class Score(NamedTuple):
    total: int = 0
    won: int = 0
    lost: int = 0
    unknown: int = 0  # the flags of `Unknown`


@dataclass(frozen=True, slots=True)
class TeamRow:
    rank: int
    team_id: int
    total: int
    won: int
    lost: int
    unknown: int = 0


def line_up_of(
    kind: TeamKind, members: Sequence[Someone], *, best: int | None = None
) -> tuple[list[Someone], list[Someone]]:
    """Players and reserves. Pairs have no reserve, nor have teams whose `best` count."""
    size = TEAM_SIZE if kind == TeamKind.TEAM and not best else len(members)
    return list(members[:size]), list(members[size:])


def check_team(
    kind: TeamKind,
    member_ids: Sequence[int],
    *,
    other_teams: Sequence[Sequence[int]] = (),
    sexes: Sequence[str] = (),
    reserve_ids: Sequence[int] = (),
    best: int | None = None,
) -> None:
    """`other_teams` are those of the same ranking. A sex that is not recorded is no obstacle."""
    if best and len(member_ids) + len(reserve_ids) < (least := min(best, TEAM_SIZE - 1)):
        raise IllegalError("A team needs %(count)s players at least.", field="members", count=least)
    if kind != TeamKind.TEAM and reserve_ids:
        raise IllegalError("A pair has no reserve.", field="reserves")
    if not best and len(reserve_ids) > MOST_RESERVES:
        raise IllegalError(
            "A team has %(most)s reserves at most.", field="members", most=MOST_RESERVES
        )
    if kind == TeamKind.TEAM and not best and len(member_ids) not in (3, 4):
        raise IllegalError(
            "A team has four players, or three, not %(count)s.",
            field="members",
            count=len(member_ids),
        )
    if kind != TeamKind.TEAM and len(member_ids) != 2:
        raise IllegalError(
            "A pair has two players, not %(count)s.", field="members", count=len(member_ids)
        )
    members = {*member_ids, *reserve_ids}
    if len(members) < len(member_ids) + len(reserve_ids):
        raise IllegalError("The same player is named twice.", field="members")
    if any(members.intersection(team) for team in other_teams):
        raise IllegalError("A player can be in only one team of a ranking.", field="members")
    if kind == TeamKind.MIXED and max(sexes.count(FEMALE), sexes.count(MALE)) > 1:
        raise IllegalError("A mixed pair is one woman and one man.", field="members")


def counting(members: Sequence[int], scores: Mapping[int, Score], best: int | None) -> list[int]:
    """Everyone with a score, reserves too, or only the `best` of them."""
    scored = [member for member in members if member in scores]
    if not best:
        return scored
    compared = as_compared([scores[member] for member in scored])
    ranked = rank(scored, lambda member: official_order(*compared(scores[member])[:3]))
    return [member for _place, member in ranked][:best]


def team_standings(
    teams: Mapping[int, Sequence[int]], scores: Mapping[int, Score], *, best: int | None = None
) -> list[TeamRow]:
    """Ties break as for players: more games won, then fewer lost. No score counts as zero."""
    sums = {
        team_id: _add([scores[member] for member in counting(members, scores, best)])
        for team_id, members in teams.items()
    }
    compared = as_compared(sums.values())
    ranked = rank(sums, lambda team: official_order(*compared(sums[team])[:3]))
    return [TeamRow(place, team_id, *sums[team_id]) for place, team_id in ranked]


def _add(scores: list[Score]) -> Score:
    added = Score(*map(sum, zip(*scores, strict=True)))
    return added._replace(unknown=reduce(or_, (score.unknown for score in scores), 0))
