"""What the imports of members and of entrants do alike with the matcher's verdicts."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.utils.translation import gettext as _

from clubs.importing.plan import Action, Step
from clubs.importing.questions import Answers
from clubs.matching import reason_text
from skatcore.matching import Identity, Match, Verdict


def identity_of(step: Step) -> Identity:
    said = step.details.get
    return Identity(
        step.name,
        born=said("birth_date"),
        number=said("member_number", ""),
        club=said("club_name", ""),
        phone=said("phone", ""),
        email=said("email", ""),
    )


def undecided(steps: Sequence[Step]) -> list[Step]:
    return [step for step in steps if step.action == Action.CREATED]


def skip_copies(steps: Sequence[Step]) -> None:
    """Only a number or a birth date shows that two equal rows mean the same person."""
    first_with: dict[Any, Step] = {}
    for step in undecided(steps):
        if step.details.keys() & {"member_number", "pass_number", "birth_date"}:
            first = first_with.setdefault(identity_of(step), step)
            if first is not step and first.details == step.details:
                step.settle(Action.SKIPPED, _("The same as row %(row)s.") % {"row": first.row})


def skip_left_out(steps: Sequence[Step], answers: Answers) -> None:
    """For rows that are no question of who is meant: faulty ones, headings, the departed."""
    for step in steps:
        step.is_overruled = step.row in answers.left_out or step.row in answers.people
        if step.row in answers.left_out:
            step.settle(Action.SKIPPED, _("Left out, as you said."))


def is_identified(step: Step, key: str, matches: Mapping[str, Match[int]]) -> bool:
    """If not, the step is settled as left out or in doubt."""
    if key not in matches:
        step.settle(Action.SKIPPED, _("Left out, as you said."))
    elif matches[key].verdict is Verdict.PERHAPS:
        step.settle(Action.PERHAPS, reason_text(matches[key].reason))
    return step.action == Action.CREATED
