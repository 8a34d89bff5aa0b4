"""Another name on an entrant's page: a correction, or another guest in their place."""

from clubs.guests import new_guests, visits_by_person
from clubs.inquiry import Inquiry
from clubs.matching import person_identity
from clubs.models import WHOLE_NAME, Person
from clubs.registry import names_changed
from skatcore.errors import IllegalError
from skatcore.matching import Identity
from support.bounds import require_within
from support.text import tidy
from tournaments.entrants.selectors.known_people import KnownPeople
from tournaments.models import Entrant


def entrant_rename(entrant: Entrant, person: Person, name: str, inquiry: Inquiry) -> None:
    """A guest's other visits get the new name only if it is the same person's."""
    if (name := tidy(name)) == person.name:
        return
    if person.memberships.exists():
        raise IllegalError("Change a member's name under Members.", field="name")
    require_within(WHOLE_NAME, name, field="name")
    club = entrant.tournament.club
    if len(visits_by_person(club, [person.pk])[person.pk]) > 1:
        known = {person.pk: person_identity(person)}
        found = inquiry.identify([Identity(name)], known, KnownPeople(club).describe)
        inquiry.require_answers()
        if found[0] is None:
            _replace(entrant, person, *new_guests(club, [name]))
            return
    person.set_whole_name(name)
    person.save()
    names_changed([person.pk])


def _replace(entrant: Entrant, person: Person, other: Person) -> None:
    seats = person.occupancies.filter(series__tournament=entrant.tournament_id)
    if seats.filter(score_list__is_online=True).exists():
        raise IllegalError("Move this table to hand entry before changing its players.")
    other.save()
    seats.update(person=other)
    field = "person" if entrant.person_id == person.pk else "partner"
    setattr(entrant, field, other)
    entrant.save(update_fields=[field])
