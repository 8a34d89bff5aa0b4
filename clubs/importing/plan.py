"""What an import will do with each row. The preview shows it, and the import carries it out."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import date
from hashlib import sha256
from typing import Any

from django.db import models
from django.utils.formats import date_format
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from clubs.importing.fields import CLUB, DIVISION, OF_A_MEMBER, TEAM
from clubs.importing.questions import Question
from clubs.models import Member, Person, Salutation
from skatcore.errors import IllegalError, RuleError, UnreadableError
from support.reading import Note
from support.refusals import message_of

PROBLEMS_NAMED, STEPS_SHOWN = 5, 200
_SUMMARISED = (
    "salutation",
    "birth_date",
    "member_number",
    "pass_number",
    "club_name",
    "division",
    "email",
    "phone",
)
_LABELS = {each.key: each.label for each in (*OF_A_MEMBER, TEAM, CLUB, DIVISION)}


def as_text(key: str, value: Any) -> str:
    if isinstance(value, bool):
        return str(_("yes") if value else _("no"))
    if isinstance(value, date):
        return date_format(value)  # with the month's name, so that a swap with the day shows
    return str(Salutation(value).label if key == "salutation" and value else value or "–")


class Action(models.TextChoices):
    """In the order in which they deserve a look."""

    PERHAPS = "perhaps", _("to be decided")
    REFUSED = "refused", _("faulty")
    SKIPPED = "skipped", _("skipped")
    UPDATED = "updated", _("changed")
    CREATED = "created", _("new")
    UNCHANGED = "unchanged", _("already there")


@dataclass
class Step:
    row: int
    name: str
    details: dict[str, Any] = field(default_factory=dict)  # only what the row fills in
    action: Action = Action.CREATED
    reason: StrOrPromise = ""
    member: Member | None = None
    person: Person | None = None  # whom the row means, if they are known
    partner: Person | None = None  # likewise, the second of a pair
    changes: dict[str, tuple[Any, Any]] = field(default_factory=dict)  # before and after
    may_be_person: bool = False  # skipped for its look alone
    may_be_left_out: bool = False  # perhaps a heading, or someone who has died
    is_overruled: bool = False  # counted or left out by a person, so the form must carry it on
    notes: list[Note] = field(default_factory=list)

    def settle(self, action: Action, reason: StrOrPromise = "") -> None:
        self.action, self.reason = action, reason

    def settle_changes(self, before: dict[str, Any]) -> None:
        """`before` has what is stored for each of the `details` that changes."""
        self.changes = {key: (value, self.details[key]) for key, value in before.items()}
        said = "; ".join(_change(key, *values) for key, values in self.changes.items())
        self.settle(Action.UPDATED if said else Action.UNCHANGED, said)

    @property
    def summary(self) -> str:
        """As it was read, so that a wrong century or column shows before the import."""
        said = [as_text(key, self.details[key]) for key in _SUMMARISED if key in self.details]
        if self.details.get("is_active") is False:
            said.append(str(_("former member")))
        return " · ".join(said)

    @contextmanager
    def noting_refusals(self) -> Iterator[None]:
        try:
            yield
        except RuleError as error:
            self.settle(Action.REFUSED, message_of(error))


def _change(key: str, before: Any, after: Any) -> str:
    if key == "is_active":
        return str(capfirst(_("former member")))
    return f"{capfirst(_LABELS[key])}: {as_text(key, before)} → {as_text(key, after)}"


@dataclass
class Plan:
    steps: list[Step]
    questions: list[Question] = field(default_factory=list)
    import_id: int | None = None  # once it is carried out, if it changed anything

    def having(self, action: Action) -> list[Step]:
        return [step for step in self.steps if step.action == action]

    @property
    def counts(self) -> dict[str, int]:
        counted = Counter(step.action for step in self.steps)
        return {action.value: counted[action] for action in Action}

    @property
    def tally(self) -> list[tuple[Action, int]]:
        return [(Action(action), count) for action, count in self.counts.items() if count]

    @property
    def noted_count(self) -> int:
        return sum(bool(step.notes) for step in self.steps)

    @property
    def changes_anything(self) -> bool:
        return any(step.action in (Action.CREATED, Action.UPDATED) for step in self.steps)

    @property
    def worth_a_look(self) -> list[Step]:
        noted_first = Plan(
            sorted(self.steps, key=lambda step: (not step.is_overruled, not step.notes))
        )
        return [step for action in Action for step in noted_first.having(action)[:STEPS_SHOWN]]

    @property
    def fingerprint(self) -> str:
        """Differs if any row would go to another person, or change something else."""
        said = [
            (s.row, s.action.value, s.person and s.person.pk, s.partner and s.partner.pk, s.changes)
            for s in self.steps
        ]
        return sha256(repr(said).encode()).hexdigest()

    def require_fingerprint(self, previewed: str) -> None:
        if previewed and previewed != self.fingerprint:
            raise IllegalError(
                "Something has changed since the preview. Nothing was imported; look again."
            )

    def require_no_faults(self) -> None:
        if faulty := self.having(Action.REFUSED):
            causes = (
                _("Row %(row)s: %(cause)s") % {"row": step.row, "cause": step.reason}
                for step in faulty[:PROBLEMS_NAMED]
            )
            raise UnreadableError(
                "Nothing was imported. Faulty rows: %(count)s. %(causes)s",
                field="file",
                count=len(faulty),
                causes=" ".join(causes),
            )
