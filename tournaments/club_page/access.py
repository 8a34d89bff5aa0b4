"""Who may see a club's statistics and its public page."""

from django.db.models import Q
from django.shortcuts import get_object_or_404

from clubs.access import Visitor, club_for
from clubs.models import Club, Person, Role


def club_player(visitor: Visitor, club_id: int, person_id: int) -> tuple[Club, Person]:
    """A member of the club, or a guest who has played there."""
    club = club_for(visitor, club_id, Role.MEMBER)
    known = Q(memberships__club=club) | Q(entrants__tournament__club=club)
    return club, get_object_or_404(Person.objects.filter(known).distinct(), pk=person_id)


def public_club(visitor: Visitor, club_id: int) -> Club:
    """Members may look before it is public."""
    club = Club.objects.filter(pk=club_id, page__is_public=True).first()
    return club or club_for(visitor, club_id, Role.MEMBER)
