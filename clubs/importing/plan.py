"""What an import will do with each row. The preview shows it, and the import carries it out."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from django.db import models
from django.utils.formats import date_format
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from clubs.models import Member, Salutation
from skatcore.errors import RuleError, UnreadableError
from support.reading import Note
from support.refusals import message_of

PROBLEMS_NAMED, STEPS_SHOWN = 5, 200
_SUMMARISED = ("salutation", "birth_date", "member_number", "club_name", "email", "phone")


def as_text(key: str, value: Any) -> str:
    if isinstance(value, bool):
        return str(_("yes") if value else _("no"))
    if isinstance(value, date):
        return date_format(value)  # with the month's name, so that a swap with the day shows
    return str(Salutation(value).label if key == "salutation" and value else value or "–")


class Action(models.TextChoices):
    """In the order in which they deserve a look."""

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
    among_namesakes: bool = False  # the row would have fitted another member just as well
    notes: list[Note] = field(default_factory=list)

    def settle(self, action: Action, reason: StrOrPromise = "") -> None:
        self.action, self.reason = action, reason

    def refuse_as_ambiguous(self) -> None:
        cause = _("Several members are called %(name)s. Add a number or a date of birth.")
        self.settle(Action.REFUSED, cause % {"name": self.name})

    @property
    def summary(self) -> str:
        """As it was read, so that a wrong century or column shows before the import."""
        return " · ".join(
            as_text(key, self.details[key]) for key in _SUMMARISED if key in self.details
        )

    @contextmanager
    def noting_refusals(self) -> Iterator[None]:
        try:
            yield
        except RuleError as error:
            self.settle(Action.REFUSED, message_of(error))


@dataclass(frozen=True)
class Plan:
    steps: list[Step]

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
        noted_first = Plan(sorted(self.steps, key=lambda step: not step.notes))
        return [step for action in Action for step in noted_first.having(action)[:STEPS_SHOWN]]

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
