"""Who may see or change a league."""

from django.core.exceptions import PermissionDenied
from django.http import Http404
from django.shortcuts import get_object_or_404

from clubs.access import Visitor
from clubs.models import Role
from tournaments.events.access.tournaments import require_desk, runs_desk, takes_part
from tournaments.league.selectors.results import matches_with_teams
from tournaments.models import League, LeagueTeam, Match


def league_for(visitor: Visitor, league_id: int, role: Role) -> League:
    league = _league(league_id)
    visitor.require(league.club_id, role)
    return league


def readable_league(visitor: Visitor, league_id: int) -> League:
    league = _league(league_id)
    if not league.is_public:
        visitor.require(league.club_id, Role.MEMBER)
    return league


def organized_team(visitor: Visitor, league_team_id: int) -> LeagueTeam:
    team = get_object_or_404(LeagueTeam.objects.select_related("league__club"), pk=league_team_id)
    visitor.require(team.league.club_id, Role.ORGANIZER)
    return team


def match_for(visitor: Visitor, match_id: int, role: Role) -> Match:
    match = _match(match_id)
    visitor.require(match.league.club_id, role)
    return match


def desk_match(visitor: Visitor, match_id: int) -> Match:
    """For an organizer, or an assistant of the match's tournament."""
    match = _match(match_id)
    if match.tournament:
        require_desk(visitor, match.tournament)
    else:
        visitor.require(match.league.club_id, Role.ORGANIZER)
    return match


def readable_match(visitor: Visitor, match_id: int) -> Match:
    """For the club, for whoever holds a link into the match, and for all in a public league."""
    match = _match(match_id)
    if tournament := match.tournament:
        is_outsider = tournament.in_public = not takes_part(visitor, tournament)
    else:
        is_outsider = not visitor.has_role(match.league.club_id, Role.MEMBER)
    if is_outsider and not match.league.is_public:
        raise Http404
    if tournament and tournament.hide_standings and not runs_desk(visitor, tournament):
        raise PermissionDenied
    return match


def _league(league_id: int) -> League:
    return get_object_or_404(League.objects.select_related("club"), pk=league_id)


def _match(match_id: int) -> Match:
    return get_object_or_404(matches_with_teams(), pk=match_id)
