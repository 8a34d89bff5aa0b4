"""Who may see or run a tournament, its series and its entrants."""

from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from clubs.access import Visitor
from clubs.models import Role
from support.prepared import Prepared
from tournaments.lists.services.author import Author
from tournaments.models import Assistant, Entrant, Entry, ScoreList, Series, Tournament


def runs_desk(visitor: Visitor, tournament: Tournament) -> bool:
    return desk_author(visitor, tournament) is not None


def desk_author(visitor: Visitor, tournament: Tournament) -> Author | None:
    """An organizer of the club, or an assistant, who only reads once the tournament is over."""
    if visitor.has_role(tournament.club_id, Role.ORGANIZER):
        return Author(Entry.Source.DESK, visitor.user)
    assistants = _assistants(tournament.pk) if visitor.tokens else []
    assistant = next((each for each in assistants if each.token in visitor.tokens), None)
    if assistant and visitor.writes and tournament.finished_at:
        raise PermissionDenied(_("The tournament is finished. Only an organizer can change it."))
    return Author(Entry.Source.DESK, visitor.user, assistant) if assistant else None


def require_desk(visitor: Visitor, tournament: Tournament) -> None:
    if not runs_desk(visitor, tournament):
        visitor.require(tournament.club_id, Role.ORGANIZER)


def tournament_for(visitor: Visitor, tournament_id: int, role: Role) -> Tournament:
    tournament = _tournament(tournament_id)
    if role != Role.MEMBER or not runs_desk(visitor, tournament):
        visitor.require(tournament.club_id, role)
    return tournament


def desk_tournament(visitor: Visitor, tournament_id: int) -> Tournament:
    tournament = _tournament(tournament_id)
    require_desk(visitor, tournament)
    return tournament


def desk_series(visitor: Visitor, series_id: int) -> Series:
    series = get_object_or_404(Series.objects.select_related("tournament__club"), pk=series_id)
    require_desk(visitor, series.tournament)
    return series


def desk_entrant(visitor: Visitor, entrant_id: int) -> Entrant:
    entrants = Entrant.objects.select_related("tournament__club", "person", "partner")
    entrant = get_object_or_404(entrants, pk=entrant_id)
    require_desk(visitor, entrant.tournament)
    return entrant


def takes_part(visitor: Visitor, tournament: Tournament) -> bool:
    """Belongs to the club, or holds a link into this tournament."""
    if runs_desk(visitor, tournament) or visitor.has_role(tournament.club_id, Role.MEMBER):
        return True
    if tournament.entrants.filter(token__in=visitor.tokens).exists():
        return True
    lists = ScoreList.objects.filter(table__series__tournament=tournament)
    return lists.filter(Q(token__in=visitor.tokens) | Q(read_token__in=visitor.tokens)).exists()


def standings_tournament(visitor: Visitor, tournament_id: int) -> Tournament:
    tournament = _tournament(tournament_id)
    tournament.in_public = not takes_part(visitor, tournament)
    if tournament.in_public and not tournament.is_public:
        raise Http404
    if tournament.hide_standings and not runs_desk(visitor, tournament):
        raise PermissionDenied
    return tournament


@Prepared
def _assistants(tournament_id: int) -> QuerySet[Assistant]:
    return Assistant.objects.filter(tournament=tournament_id, revoked_at=None)


def _tournament(tournament_id: int) -> Tournament:
    return get_object_or_404(Tournament.objects.select_related("club"), pk=tournament_id)
