"""A tournament's entrants, by whether they have come."""

from django.db.models import QuerySet

from tournaments.models import Entrant, Tournament


def entrants_of(tournament: Tournament) -> QuerySet[Entrant]:
    return tournament.entrants.select_related("person", "partner", "division")


def free_places(tournament: Tournament) -> int | None:
    """None without a limit."""
    if tournament.places is None:
        return None
    return max(tournament.places - expected_entrants(tournament).count(), 0)


def expected_entrants(tournament: Tournament) -> QuerySet[Entrant]:
    """Those who have a place, checked in or not."""
    with_place = [Entrant.Status.REGISTERED, Entrant.Status.PRESENT]
    return entrants_of(tournament).filter(status__in=with_place)


def present_entrants(tournament_id: int) -> QuerySet[Entrant]:
    return Entrant.objects.filter(tournament=tournament_id, status=Entrant.Status.PRESENT)
