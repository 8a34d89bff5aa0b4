"""Entering oneself by a public link."""

from django.db import transaction

from clubs.models import Person
from skatcore.errors import IllegalError
from skatcore.matching import Identity, Matcher, Reason, Verdict, compare
from support.throttle import Limit
from tournaments.divisions.selectors import division_called
from tournaments.entrants.selectors.entrants import free_places
from tournaments.entrants.selectors.known_people import KnownPeople
from tournaments.entrants.services.entrants import entrant_remove, entrants_add
from tournaments.entrants.services.pairs import two_names
from tournaments.events.services.locking import lock_tournament
from tournaments.games import game_of
from tournaments.models import Entrant, Tournament

# Someone may register a whole club from one address.
REGISTRATION_LIMIT = Limit("registrations", times=60, minutes=60)


@transaction.atomic
def entrant_register(
    *, tournament: Tournament, name: str, club_name: str = "", division: str = ""
) -> Entrant:
    """As a guest: a name typed by a stranger proves no membership, and is asked no question."""
    tournament = lock_tournament(tournament.pk)
    if not tournament.takes_registrations or tournament.finished_at:
        raise IllegalError("Registration is closed. Please ask the organizer.")
    if (division or tournament.divisions.exists()) and not division_called(tournament, division):
        raise IllegalError("Choose a division.", field="division")
    known = KnownPeople(tournament.club, tournament)
    names = two_names(name) if game_of(tournament).has_pairs(tournament) else [name]
    rows = [Identity(each, club=club_name) for each in names]
    matches = Matcher(known.identities).match_all(rows)
    if any(match.reason is Reason.NO_NAME for match in matches):
        raise IllegalError("“%(name)s” is not a name.", field="name", name=name)
    entered = [known.records[pk] for pk in known.entrants if pk in known.records]
    if any(compare(row, other).verdict is Verdict.SAME for row in rows for other in entered):
        raise IllegalError(
            "Someone of this name and club has registered already. "
            "If that is not you, add something to the name.",
            field="name",
        )
    status = Entrant.Status.WAITING if free_places(tournament) == 0 else Entrant.Status.REGISTERED
    first, *partner = (
        {"guest": known.people[pk]}
        if (pk := match.person) and pk not in known.members and pk not in known.entrants
        else {"name": row.name}
        for row, match in zip(rows, matches, strict=True)
    )
    person: dict[str, object] = {**first, "club_name": club_name, "status": status}
    person["division"] = division
    person |= {"partner": partner[0]} if partner else {}
    entrant = entrants_add(tournament=tournament, people=[person])[0]
    for pk, match in zip([entrant.person_id, entrant.partner_id], matches, strict=False):
        if match.person in known.members:
            Person.objects.filter(pk=pk or 0).update(is_unmatched=True)
    return entrant


@transaction.atomic
def entrant_withdraw(*, entrant: Entrant) -> None:
    lock_tournament(entrant.tournament_id)
    entrant.refresh_from_db()
    if entrant.has_paid or not entrant.is_expected:
        raise IllegalError("You have checked in or paid. Please tell the desk.")
    entrant_remove(entrant=entrant)
