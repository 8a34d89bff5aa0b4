"""A league match as its host writes it down: each player's total in each series."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest

from skatcore.competition.league import TEAM_SIZE
from skatcore.errors import IllegalError


@dataclass(frozen=True, slots=True)
class PlayerResult:
    name: str
    totals: Sequence[int | None] = ()  # by series; None: did not play
    won: int | None = None
    lost: int | None = None
    pass_number: str = ""

    @property
    def total(self) -> int:
        return sum(filter(None, self.totals))


@dataclass(frozen=True, slots=True)
class TeamResult:
    team: int
    totals: Sequence[int | None]  # by series; None: absent
    players: Sequence[PlayerResult] = ()


def team_result(team_id: int, name: str, players: Sequence[PlayerResult]) -> TeamResult:
    """A reserve who comes on adds a fifth figure. Fewer than three means one was forgotten."""
    totals: list[int | None] = []
    for number, series in enumerate(zip_longest(*(each.totals for each in players)), start=1):
        figures = [total for total in series if total is not None]
        if 0 < len(figures) < TEAM_SIZE - 1:
            raise IllegalError(
                "%(team)s has points for fewer than three players in series %(number)s. "
                "Complete them, or leave the series empty if the team was absent.",
                field="teams",
                team=name,
                number=number,
            )
        totals.append(sum(figures) if figures else None)
    return TeamResult(team_id, totals, tuple(players))
