"""A league's plan, and how even it is."""

from collections import Counter
from dataclasses import dataclass

from django.db.models import Q

from skatcore.competition.fixtures import GROUP, meetings
from tournaments.league.selectors.results import matches_with_teams
from tournaments.models import League, Match, MatchTeam


@dataclass(frozen=True)
class Plan:
    league: League
    matches: list[Match]
    # Each the fewest and the most: of a pair of teams, and of a team.
    meetings: tuple[int, int]
    hosted: tuple[int, int]
    played: tuple[int, int]
    has_short_matches: bool


def plan_of(league: League) -> Plan:
    matches = list(matches_with_teams().filter(league=league))
    teams = list(league.teams.values_list("pk", flat=True))
    groups = [[side.team_id for side in match.sides.all()] for match in matches]
    hosted = Counter(match.host_id for match in matches)
    played = Counter(team for group in groups for team in group)
    return Plan(
        league,
        matches,
        _range(meetings(teams, groups)),
        _range([hosted[team] for team in teams]),
        _range([played[team] for team in teams]),
        any(len(group) < GROUP for group in groups),
    )


def has_begun(league: League) -> bool:
    """Whether a match has a desk, a sheet or totals."""
    begun = league.matches.filter(Q(tournament__isnull=False) | Q(sheets__isnull=False))
    reported = MatchTeam.objects.filter(match__league=league).values_list("reported", flat=True)
    return begun.exists() or any(reported)


def _range(counts: list[int]) -> tuple[int, int]:
    return min(counts, default=0), max(counts, default=0)
