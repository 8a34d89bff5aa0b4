"""Who may see an entrant's own page or the projector."""

from django.db.models import Q, QuerySet
from django.shortcuts import get_object_or_404

from clubs.access import Visitor
from tournaments.events.access.tournaments import require_desk
from tournaments.models import Entrant, Tournament


def own_entrants(visitor: Visitor) -> QuerySet[Entrant]:
    """Those whose link the visitor holds, or who are the visitor's account."""
    own = Q(token__in=visitor.tokens)
    if visitor.user:
        people = visitor.user.memberships.filter(is_active=True).values("person")
        own |= Q(person__in=people) | Q(partner__in=people)
    return Entrant.objects.filter(own)


def own_entrant(visitor: Visitor, entrant_id: int) -> Entrant:
    """The desk may look too."""
    entrants = Entrant.objects.select_related("tournament__club", "person", "partner")
    entrant = get_object_or_404(entrants, pk=entrant_id)
    if not own_entrants(visitor).filter(pk=entrant_id).exists():
        require_desk(visitor, entrant.tournament)
    return entrant


def projected_tournament(visitor: Visitor, tournament_id: int) -> Tournament:
    tournament = get_object_or_404(Tournament, pk=tournament_id)
    if tournament.projector_token not in visitor.tokens:
        require_desk(visitor, tournament)
    return tournament
