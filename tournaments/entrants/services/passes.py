"""Pass numbers, as the desk or a club gives them for an entrant."""

from clubs.models import Person
from skatcore.errors import IllegalError
from skatcore.matching.numbers import number_key
from support.bounds import require_bounds
from support.text import tidy
from tournaments.models import Entrant


def pass_number_set(*, entrant: Entrant, number: str) -> None:
    """The desk may fill a member's gap. To change what is there is for an admin."""
    person, number = entrant.person, tidy(number)
    if number == person.pass_number:
        return
    require_bounds(Person, pass_number=number)
    if person.pass_number and person.memberships.exists():
        raise IllegalError("Change a member's details under Members.", field="pass_number")
    others = Person.objects.filter(entrants__tournament=entrant.tournament_id).exclude(pk=person.pk)
    for other in others.exclude(pass_number="") if number_key(number) else ():
        if number_key(other.pass_number) == number_key(number):
            raise IllegalError(
                "%(name)s has entered with this pass number.", field="pass_number", name=other.name
            )
    person.pass_number = number
    person.save(update_fields=["pass_number"])
