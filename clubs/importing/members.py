"""The plan for a list of members."""

from datetime import date
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _

from clubs.importing.numbers import blocked_numbers
from clubs.importing.plan import Action, Plan, Step
from clubs.importing.questions import Answers, identify
from clubs.importing.who import identity_of, is_identified, skip_copies, skip_left_out, undecided
from clubs.matching import member_identities, reason_text
from clubs.models import PERSON_FIELDS, Club, Member
from clubs.rules import check_dates, last_admin_error
from clubs.selectors import admins_of, members_of
from skatcore.matching import Identity, Reason, Verdict, compare
from skatcore.matching.numbers import same_number
from support.reading import Note

_NAMES = ("first_name", "last_name")
_NAMESAKES = (Reason.OTHER_BIRTH_DATE, Reason.OTHER_NUMBER)


def stored(member: Member, key: str) -> Any:
    return getattr(member.person if key in PERSON_FIELDS else member, key)


def matched_plan(club: Club, steps: list[Step], answers: Answers) -> Plan:
    """Afterwards, the `details` of a step with a member hold only what changes."""
    today = timezone.localdate()
    for step in steps:
        _note_leaving(step.details, today)
    _number_by_passes(steps)
    skip_left_out(steps, answers)
    skip_copies(steps)
    members = {member.person_id: member for member in members_of(club)}
    by_key = {str(step.row): step for step in undecided(steps)}
    found = identify(
        member_identities(members.values()),
        {key: identity_of(step) for key, step in by_key.items()},
        answers,
        changes_nothing=lambda key, person: not _changes(by_key[key], members[person]),
    )
    for key, step in by_key.items():
        if not is_identified(step, key, found.matches):
            continue
        if person := (match := found.matches[key]).person:
            step.member, step.person = members[person], members[person].person
        elif match.reason in _NAMESAKES:
            step.reason = _("Has a namesake: %(cause)s") % {"cause": reason_text(match.reason)}
    _refuse_repeated_numbers(undecided(steps))
    for step in undecided(steps):
        if step.member:
            step.details = _changes(step, step.member)
    _leave_numbers_with_their_holders(undecided(steps), members)
    admins = set(admins_of(club.pk).values_list("pk", flat=True))
    for step in undecided(steps):
        with step.noting_refusals():
            _settle(step, admins)
    return Plan(steps, found.questions)


def _number_by_passes(steps: list[Step]) -> None:
    """A club whose list has no numbers of its own goes by those of the passes."""
    if not any("member_number" in step.details for step in steps):
        for step in steps:
            if "pass_number" in step.details:
                step.details["member_number"] = step.details["pass_number"]


def _note_leaving(details: dict[str, Any], today: date) -> None:
    """A file can end a membership. Giving access back is left to an admin's own hand."""
    if details.pop("former", False) or details.get("left_on", date.max) <= today:
        details["is_active"] = False


def _changes(step: Step, member: Member) -> dict[str, Any]:
    changes = {key: value for key, value in step.details.items() if stored(member, key) != value}
    if changes.keys() & _NAMES and _says_nothing_new(step, member.person.whole_name):
        changes = {key: value for key, value in changes.items() if key not in _NAMES}
    for key in ("member_number", "pass_number"):
        if same_number(changes.get(key, ""), stored(member, key)):  # Excel drops leading zeros
            del changes[key]
    return changes


def _says_nothing_new(step: Step, name: str) -> bool:
    """Neither MUELLER JUERGEN nor J. Müller replaces Jürgen Müller."""
    likeness = compare(Identity(step.name), Identity(name))
    is_shortened = likeness.reason is Reason.PART_OF_NAME and len(step.name) < len(name)
    return likeness.verdict is Verdict.SAME or is_shortened


def _refuse_repeated_numbers(steps: list[Step]) -> None:
    first_with: dict[str, Step] = {}
    for step in steps:
        number = step.details.get("member_number")
        if number and (first := first_with.setdefault(number, step)) is not step:
            cause = _("Row %(row)s has the member number %(number)s too.")
            step.settle(Action.REFUSED, cause % {"row": first.row, "number": number})


def _leave_numbers_with_their_holders(steps: list[Step], members: dict[int, Member]) -> None:
    """The row comes in all the same, since the club may have numbered its list anew."""
    wanting = {
        step.person.pk if step.person else -step.row: step
        for step in steps
        if "member_number" in step.details
    }
    held = {person: member.member_number for person, member in members.items()}
    wanted = {who: step.details["member_number"] for who, step in wanting.items()}
    for who, holder in blocked_numbers(held, wanted).items():
        step = wanting[who]
        cause = _("%(name)s already has this member number.") % {"name": members[holder].person}
        reason = _("%(cause)s It is left out.") % {"cause": cause}
        number = step.details.pop("member_number")
        step.notes.append(Note(step.row, 0, _("member number"), number, reason))


def _settle(step: Step, admins: set[int]) -> None:
    member, details = step.member, step.details
    if member is None:
        check_dates(details.get("joined_on"), details.get("left_on"))
        return
    check_dates(details.get("joined_on", member.joined_on), details.get("left_on", member.left_on))
    if "is_active" in details and member.pk in admins:
        if len(admins) == 1:
            raise last_admin_error()
        admins.remove(member.pk)
    step.settle_changes({key: stored(member, key) for key in details})
