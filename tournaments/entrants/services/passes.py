"""Pass numbers, as the desk or a club gives them for an entrant."""

from collections.abc import Iterable

from clubs.models import Person
from skatcore.errors import IllegalError
from skatcore.matching.numbers import same_number
from support.bounds import require_bounds
from support.text import tidy
from tournaments.models import Entrant, ReportedPlayer


def pass_number_set(*, entrant: Entrant, number: str) -> None:
    """The desk may fill a member's gap. To change what is there is for an admin."""
    person, number = entrant.person, tidy(number)
    if number == person.pass_number:
        return
    require_bounds(Person, pass_number=number)
    if person.pass_number and person.memberships.exists():
        raise IllegalError("Change a member's details under Members.", field="pass_number")
    others = Person.objects.filter(entrants__tournament=entrant.tournament_id).exclude(pk=person.pk)
    for other in others.exclude(pass_number=""):
        require_other_pass(number, other)
    person.pass_number = number
    person.save(update_fields=["pass_number"])


def pass_numbers_fill(said: Iterable[tuple[Person, str | None]]) -> None:
    """Only gaps."""
    filled = []
    for person, number in said:
        if number and not person.pass_number:
            person.pass_number = tidy(number)
            require_bounds(Person, pass_number=person.pass_number)
            filled.append(person)
    Person.objects.bulk_update(filled, ["pass_number"], batch_size=200)


def require_other_pass(number: str, other: Person | ReportedPlayer) -> None:
    if same_number(number, other.pass_number):
        raise IllegalError(
            "%(name)s has entered with this pass number.", field="pass_number", name=other.name
        )
