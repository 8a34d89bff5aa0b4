"""Who may see or change a league."""

from django.core.exceptions import PermissionDenied
from django.http import Http404
from django.shortcuts import get_object_or_404

from clubs.access import Visitor
from clubs.models import Role
from tournaments.events.access.tournaments import require_desk, runs_desk, takes_part
from tournaments.league.selectors.player_ranking import PlayerRow, player_ranking
from tournaments.league.selectors.results import matches_with_teams, table_of
from tournaments.models import Deduction, League, LeagueTeam, Match, MatchSheet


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


def match_elsewhere(visitor: Visitor, match_id: int) -> Match:
    match = match_for(visitor, match_id, Role.ORGANIZER)
    if match.tournament_id:
        raise Http404
    return match


def hosted_match(token: str) -> Match:
    """The host's link opens this one match, and nothing else of the league."""
    return get_object_or_404(matches_with_teams(), host_token=token, tournament=None)


def organized_sheet(visitor: Visitor, sheet_id: int) -> MatchSheet:
    sheet = get_object_or_404(MatchSheet, pk=sheet_id)
    sheet.match = match_for(visitor, sheet.match_id, Role.ORGANIZER)
    return sheet


def organized_deduction(visitor: Visitor, deduction_id: int) -> Deduction:
    deduction = get_object_or_404(Deduction.objects.select_related("team__league"), pk=deduction_id)
    visitor.require(deduction.team.league.club_id, Role.ORGANIZER)
    return deduction


def readable_players(
    visitor: Visitor, league_id: int
) -> tuple[League, list[tuple[int, PlayerRow]]]:
    league = readable_league(visitor, league_id)
    is_outsider = not visitor.has_role(league.club_id, Role.MEMBER)
    return league, player_ranking(table_of(league), in_public=is_outsider)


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
        is_outsider = match.in_public = not visitor.has_role(match.league.club_id, Role.MEMBER)
    if is_outsider and not match.league.is_public:
        raise Http404
    if tournament and tournament.hide_standings and not runs_desk(visitor, tournament):
        raise PermissionDenied
    return match


def _league(league_id: int) -> League:
    return get_object_or_404(League.objects.select_related("club"), pk=league_id)


def _match(match_id: int) -> Match:
    return get_object_or_404(matches_with_teams(), pk=match_id)
