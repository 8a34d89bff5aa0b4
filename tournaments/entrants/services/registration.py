"""Entering oneself by a public link."""

from django.db import transaction

from skatcore.errors import IllegalError
from support.text import fold, tidy
from support.throttle import Limit
from tournaments.entrants.selectors.entrants import entrants_of, free_places
from tournaments.entrants.services.entrants import entrant_remove, entrants_add
from tournaments.events.services.locking import lock_tournament
from tournaments.models import Entrant, Tournament

# Someone may register a whole club from one address.
REGISTRATION_LIMIT = Limit("registrations", times=60, minutes=60)


@transaction.atomic
def entrant_register(*, tournament: Tournament, name: str, club_name: str = "") -> Entrant:
    """As a guest: a name typed by a stranger proves no membership."""
    tournament = lock_tournament(tournament.pk)
    if not tournament.takes_registrations or tournament.finished_at:
        raise IllegalError("Registration is closed. Please ask the organizer.")
    said = fold(tidy(name)), fold(tidy(club_name))
    if any((fold(each.name), fold(each.club_name)) == said for each in entrants_of(tournament)):
        raise IllegalError(
            "Someone of this name and club has registered already. "
            "If that is not you, add something to the name.",
            field="name",
        )
    status = Entrant.Status.WAITING if free_places(tournament) == 0 else Entrant.Status.REGISTERED
    person = {"name": name, "club_name": club_name, "status": status}
    return entrants_add(tournament=tournament, people=[person])[0]


@transaction.atomic
def entrant_withdraw(*, entrant: Entrant) -> None:
    lock_tournament(entrant.tournament_id)
    entrant.refresh_from_db()
    if entrant.has_paid or not entrant.is_expected:
        raise IllegalError("You have checked in or paid. Please tell the desk.")
    entrant_remove(entrant=entrant)
