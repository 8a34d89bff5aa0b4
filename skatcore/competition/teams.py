"""Tandem, mixed and team rankings: individual totals, added up. Knows nothing of seating."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import reduce
from operator import or_
from typing import NamedTuple

from skatcore.competition.categories import FEMALE, MALE
from skatcore.competition.ranking import as_compared, official_order, rank
from skatcore.errors import IllegalError

MOST_RESERVES = 4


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


def check_team(
    kind: TeamKind,
    member_ids: Sequence[int],
    *,
    other_teams: Sequence[Sequence[int]] = (),
    sexes: Sequence[str] = (),
) -> None:
    """`other_teams` are those of the same ranking. A sex that is not recorded is no obstacle."""
    if kind == TeamKind.TEAM and len(member_ids) not in (3, 4):
        raise IllegalError(
            "A team has four players, or three, not %(count)s.",
            field="members",
            count=len(member_ids),
        )
    if kind != TeamKind.TEAM and len(member_ids) != 2:
        raise IllegalError(
            "A pair has two players, not %(count)s.", field="members", count=len(member_ids)
        )
    members = set(member_ids)
    if len(members) < len(member_ids):
        raise IllegalError("The same player is named twice.", field="members")
    if any(members.intersection(team) for team in other_teams):
        raise IllegalError("A player can be in only one team of a ranking.", field="members")
    if kind == TeamKind.MIXED and max(sexes.count(FEMALE), sexes.count(MALE)) > 1:
        raise IllegalError("A mixed pair is one woman and one man.", field="members")


def team_standings(
    teams: Mapping[int, Sequence[int]], scores: Mapping[int, Score]
) -> list[TeamRow]:
    """Ties break as for players: more games won, then fewer lost. No score counts as zero."""
    sums = {
        team_id: _add([scores[member] for member in members if member in scores])
        for team_id, members in teams.items()
    }
    compared = as_compared(sums.values())
    ranked = rank(sums, lambda team: official_order(*compared(sums[team])[:3]))
    return [TeamRow(place, team_id, *sums[team_id]) for place, team_id in ranked]


def _add(scores: list[Score]) -> Score:
    added = Score(*map(sum, zip(*scores, strict=True)))
    return added._replace(unknown=reduce(or_, (score.unknown for score in scores), 0))
