"""Who may see or change a side ranking."""

from django.shortcuts import get_object_or_404

from clubs.access import Visitor
from tournaments.events.access.tournaments import require_desk, standings_tournament
from tournaments.models import SideRanking, Team


def visible_ranking(visitor: Visitor, ranking_id: int) -> SideRanking:
    """Open to whoever may see the standings."""
    ranking = get_object_or_404(SideRanking, pk=ranking_id)
    ranking.tournament = standings_tournament(visitor, ranking.tournament_id)
    return ranking


def desk_ranking(visitor: Visitor, ranking_id: int) -> SideRanking:
    rankings = SideRanking.objects.select_related("tournament__club")
    ranking = get_object_or_404(rankings, pk=ranking_id)
    require_desk(visitor, ranking.tournament)
    return ranking


def desk_team(visitor: Visitor, team_id: int) -> Team:
    team = get_object_or_404(Team.objects.select_related("ranking__tournament__club"), pk=team_id)
    require_desk(visitor, team.ranking.tournament)
    return team
