"""The one field at the desk."""

from django.db import transaction

from clubs.inquiry import Inquiry
from skatcore.errors import IllegalError
from tournaments.entrants.selectors.lookup import entrant_meant, entrants_called
from tournaments.entrants.services.entrants import entrant_update, entrants_add
from tournaments.entrants.services.naming import entrants_identified
from tournaments.entrants.services.pairs import names_in
from tournaments.events.services.locking import lock_tournament
from tournaments.games import game_of
from tournaments.models import Entrant, Tournament


@transaction.atomic
def entrant_check_in(
    *, tournament: Tournament, name: str, club_name: str = "", division: str = "", inquiry: Inquiry
) -> Entrant:
    """`name` may be a start number, or one name of a pair that has entered.

    Whoever is in a division stays in it. Anyone else needs one, if there are any.
    """
    lock_tournament(tournament.pk)
    is_half = game_of(tournament).has_pairs(tournament) and len(names_in(name)) == 1
    if name.isdecimal() or (is_half and entrants_called(tournament, name)):
        entrant = entrant_meant(tournament, name)
        own = str(entrant.division or division)
        entrant_update(entrant=entrant, status=Entrant.Status.PRESENT, division=own)
    else:
        typed = [{"name": name, "club_name": club_name, "division": division}]
        people = entrants_identified(tournament=tournament, people=typed, inquiry=inquiry)
        entrant = entrants_add(tournament=tournament, people=people)[0]
    if entrant.division is None and tournament.divisions.exists():
        raise IllegalError("Choose a division.", field="division")
    return entrant
