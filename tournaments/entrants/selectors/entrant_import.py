"""What the import of a list of entrants would do with each row."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace

from django.utils.translation import gettext as _

from clubs.importing.fields import (
    BIRTH_DATE,
    CLUB,
    MEMBER_NUMBER,
    NAMES,
    PASS_NUMBER,
    SALUTATION,
    TEAM,
)
from clubs.importing.plan import Action, Plan, Step
from clubs.importing.questions import Answers, identify
from clubs.importing.who import identity_of, is_identified, skip_copies, skip_left_out, undecided
from clubs.models import Person
from skatcore.errors import IllegalError
from skatcore.matching import Identity, Verdict, compare
from skatcore.matching.numbers import number_key
from tournaments.divisions.selectors import division_key
from tournaments.entrants.selectors.known_people import KnownPeople
from tournaments.games import game_of
from tournaments.models import Entrant, Tournament

OF_AN_ENTRANT = [*NAMES, CLUB, TEAM, SALUTATION, BIRTH_DATE, MEMBER_NUMBER, PASS_NUMBER]
# What a row adds to someone who is known and lacks it. The rankings go by these.
FILLED_IN = ("salutation", "birth_date", "pass_number")
PairSplitter = Callable[[str], tuple[str, str]]


def entrants_plan(
    tournament: Tournament, steps: list[Step], answers: Answers, two_names: PairSplitter
) -> Plan:
    """A row means a member, someone who has entered already, an earlier guest or a new one."""
    has_pairs, club = (
        game_of(tournament).has_pairs(tournament),
        KnownPeople(tournament.club, tournament),
    )
    people, entered = club.people, club.entrants
    skip_left_out(steps, answers)
    _drop_foreign_numbers(undecided(steps), club.records.values())
    skip_copies(steps)
    rows: dict[str, Identity] = {}
    for step in undecided(steps):
        with step.noting_refusals():
            rows |= _pair(step, two_names) if has_pairs else {str(step.row): identity_of(step)}
    by_key = {str(step.row): step for step in undecided(steps)}

    def changes_nothing(key: str, person: int) -> bool:
        if has_pairs or person not in entered:
            return False
        return not _gaps(by_key[key], people[person], entered[person])

    def label(person: int) -> str:
        return f"{people[person].whole_name} ({club.describe(person)})"

    known = _with_member_numbers(club)
    if not has_pairs and any("pass_number" in step.details for step in by_key.values()):
        for key, row in rows.items():
            rows[key] = replace(row, number=by_key[key].details.get("pass_number", ""))
        known = club.by_pass_number(rows.values())
    found = identify(known, rows, answers, label=label, changes_nothing=changes_nothing)
    for key, step in by_key.items():
        keys = [key, f"{key}b"] if has_pairs else [key]
        if all(is_identified(step, each, found.matches) for each in keys):
            step.person, *partner = (people.get(found.matches[k].person or 0) for k in keys)
            step.partner = partner[0] if partner else None
            step.member = club.members.get(step.person.pk) if step.person else None
            with step.noting_refusals():
                (_settle_pair if has_pairs else _settle)(step, entered)
    _note_members_entered_as_guests(steps, club)
    return Plan(steps, found.questions)


def _note_members_entered_as_guests(steps: list[Step], club: KnownPeople) -> None:
    guests = {guest for record, guest in club.stands_for.items() if record in club.members}
    for step in steps:
        if step.person and not step.member and step.person.pk in guests:
            note = _(
                "Has entered as a guest. For the results to count as the member’s, join the two"
                " under Members → Guests."
            )
            step.reason = "; ".join(filter(None, [str(step.reason), note]))


def _pair(step: Step, two_names: PairSplitter) -> dict[str, Identity]:
    club = step.details.get("club_name", "")
    one, other = (Identity(name, club=club) for name in two_names(step.name))
    return {str(step.row): one, f"{step.row}b": other}


def _drop_foreign_numbers(steps: list[Step], members: Iterable[Identity]) -> None:
    """A number that no member of this name has may be another club's, or a start number."""
    holders = {number_key(each.number): each for each in members if each.number}
    for step in steps:
        holder = holders.get(number_key(step.details.pop("member_number", "")) or "-")
        if holder and compare(Identity(step.name), Identity(holder.name)).verdict != Verdict.NEW:
            step.details["member_number"] = holder.number


def _with_member_numbers(club: KnownPeople) -> dict[int, Identity]:
    """A member who registered as a guest is found by their number and birth date too."""
    known = dict(club.identities)
    for record, person in club.stands_for.items():
        if record in club.members and person not in club.members:
            known[person] = club.records[record]
    return known


def _gaps(step: Step, person: Person, entrant: Entrant | None) -> dict[str, object]:
    stored = {key: getattr(person, key) for key in FILLED_IN}
    if entrant:
        stored["club_name"], stored["team_name"] = entrant.club_name, entrant.team_name
        stored["division"] = str(entrant.division or "")
    return {key: value for key, value in stored.items() if key in step.details and not value}


def _settle(step: Step, entered: Mapping[int, Entrant]) -> None:
    if step.person is None:
        return
    step.settle_changes(_gaps(step, step.person, entered.get(step.person.pk)))
    if step.person.pk in entered:
        _note_other_division(step, entered[step.person.pk])
    else:
        role = _("Member") if step.member else _("Has been a guest before")
        name = step.person.whole_name
        said = role if name == step.name else f"{role}: {name}"
        step.settle(Action.CREATED, "; ".join(filter(None, [said, str(step.reason)])))


def _note_other_division(step: Step, entrant: Entrant) -> None:
    said, own = step.details.get("division"), entrant.division
    if said and own and division_key(said) != division_key(own.name):
        note = _("Stays in the division “%(name)s”.") % {"name": own.name}
        step.reason = "; ".join(filter(None, [str(step.reason), note]))


def _settle_pair(step: Step, entered: Mapping[int, Entrant]) -> None:
    there = [each for each in (step.person, step.partner) if each and each.pk in entered]
    if len(there) == 2 and entered[there[0].pk] == entered[there[1].pk]:
        step.settle(Action.UNCHANGED)
    elif there:
        raise IllegalError("%(name)s is in a pair already.", name=there[0].name)
