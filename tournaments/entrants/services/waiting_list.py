from tournaments.entrants.selectors.entrants import free_places
from tournaments.models import Entrant, Tournament


def waiting_list_advance(*, tournament: Tournament) -> None:
    """Call under the tournament's lock. Places that came free go to whoever has waited longest."""
    waiting = tournament.entrants.filter(status=Entrant.Status.WAITING).order_by("pk")
    first = list(waiting.values_list("pk", flat=True)[: free_places(tournament)])
    Entrant.objects.filter(pk__in=first).update(status=Entrant.Status.REGISTERED)
