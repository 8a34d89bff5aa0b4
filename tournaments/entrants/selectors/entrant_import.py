"""What the import of a list of entrants would do with each row."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import islice
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from clubs.importing.fields import BIRTH_DATE, MEMBER_NUMBER, NAMES, SALUTATION
from clubs.importing.matching import NAMESAKES_COMPARED, Matcher, settle_repeats, undecided
from clubs.importing.plan import Action, Plan, Step
from clubs.selectors import members_of
from support.reading import Field
from support.text import fold
from tournaments.entrants.selectors.entrants import entrants_of
from tournaments.models import Entrant, Tournament

_CLUB = Field(
    "club_name", gettext_lazy("club"), "Verein|Vereinsname|Skatverein|Club|Klub|club name"
)
OF_AN_ENTRANT = [*NAMES, _CLUB, SALUTATION, BIRTH_DATE, MEMBER_NUMBER]


def entrants_plan(tournament: Tournament, steps: list[Step]) -> Plan:
    """A row means a member, a guest who has entered already, or a new guest."""
    _find_members(tournament, steps)
    entered = list(entrants_of(tournament))
    people = {entrant.person_id for entrant in entered}
    for step in steps:
        if step.member and step.action == Action.CREATED:
            is_entered = step.member.person_id in people
            step.settle(Action.UNCHANGED if is_entered else Action.CREATED, _("Member"))
    of_members = {step.member.person_id for step in steps if step.member}
    _find_guests(undecided(steps), [each for each in entered if each.person_id not in of_members])
    return Plan(steps)


def _find_members(tournament: Tournament, steps: list[Step]) -> None:
    matcher = Matcher(members_of(tournament.club, active=True))
    for step in steps:
        # Any other number may be another club's, or merely count the rows.
        if holder := matcher.holder_of(step.details.pop("member_number", ""), step.name):
            step.details["member_number"] = holder.member_number
    settle_repeats(steps)
    ours = [step for step in steps if _may_be_of(tournament.club.name, step)]
    matcher.match(ours)
    for step in ours:
        if step.among_namesakes and matcher.has_unclaimed(step.name):
            step.refuse_as_ambiguous()


def _may_be_of(club_name: str, step: Step) -> bool:
    """Kreuz Bube is also written SC Kreuz Bube e. V."""
    home, given = fold(club_name), fold(step.details.get("club_name", ""))
    return given in home or home in given or "member_number" in step.details


def _find_guests(steps: Sequence[Step], entrants: Sequence[Entrant]) -> None:
    """Each entrant answers for one row at most, so namesakes stay apart."""
    named: dict[str, dict[int, Entrant]] = defaultdict(dict)
    for entrant in entrants:
        named[fold(entrant.name)][entrant.pk] = entrant
    for exactly in (True, False):
        for step in undecided(steps):
            namesakes = named[fold(step.name)]
            compared = islice(namesakes.values(), NAMESAKES_COMPARED)
            if found := next((each for each in compared if _fits(step, each, exactly)), None):
                del namesakes[found.pk]
                step.settle(Action.UNCHANGED)


def _fits(step: Step, entrant: Entrant, exactly: bool) -> bool:
    pairs: list[tuple[Any, Any]] = [
        (fold(step.details.get("club_name", "")), fold(entrant.club_name)),
        (step.details.get("birth_date"), entrant.person.birth_date),
    ]
    return all(given == known or not (exactly or (given and known)) for given, known in pairs)
