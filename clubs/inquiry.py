"""“Is this the same person?”, as every form and API route that takes a name asks it."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from hashlib import sha256
from typing import NamedTuple

from django import forms

from clubs.matching import reason_text
from skatcore.errors import IllegalError
from skatcore.matching import Identity, Match, Matcher, Reason, Verdict

SOMEONE_ELSE, LEAVE_OUT = "new", "skip"
MOST_CANDIDATES = 8


class Candidate(NamedTuple):
    person: int
    name: str
    details: str


@dataclass(frozen=True)
class Question:
    # Made of what was typed, so that an answer never passes to a name typed in its place.
    key: str
    row: int
    name: str
    reason: Reason
    candidates: Sequence[Candidate]
    may_leave_out: bool

    @property
    def why(self) -> str:
        return reason_text(self.reason)


class UnansweredError(Exception):
    """Stops a service before it writes. `asking` catches it."""


class Inquiry:
    """The doubts of one request.

    With a form's `answers`, an open question stops the work. Without, nobody can be asked:
    a doubtful name is someone new, and `questions` is for the caller to pass on.
    """

    def __init__(self, answers: Mapping[str, str] | None = None) -> None:
        self.asks, self.answers = answers is not None, answers or {}
        self.questions: list[Question] = []

    def identify(
        self,
        rows: Sequence[Identity],
        known: Mapping[int, Identity],
        describe: Callable[[int], str] = lambda _person: "",
        *,
        settled: Mapping[int, int | None] | None = None,
        review: Callable[[int, Match[int]], Match[int]] = lambda _row, match: match,
        scope: str = "",
        may_leave_out: bool = False,
    ) -> dict[int, int | None]:
        """By the index of each row that is not left out: the known person, or None for a new one.

        `review` may raise a doubt that only the caller can have. `scope` parts several calls.
        """
        keys = _keys(rows, scope)
        said = {at: self.answers[key] for at, key in enumerate(keys) if key in self.answers}
        choices = {str(pk): pk for pk in known} | {SOMEONE_ELSE: None, LEAVE_OUT: None}
        answers = {at: choices[answer] for at, answer in said.items() if answer in choices}
        found: dict[int, int | None] = {}
        for at, first in enumerate(Matcher(known).match_all(rows, {**answers, **(settled or {})})):
            match = first if first.reason is Reason.ANSWERED else review(at, first)
            if match.reason is Reason.NO_NAME and self.asks:
                raise IllegalError("“%(name)s” is not a name.", name=rows[at].name)
            if match.verdict is Verdict.PERHAPS:
                offered = match.candidates[:MOST_CANDIDATES]
                candidates = [Candidate(pk, known[pk].name, describe(pk)) for pk in offered]
                is_spare = may_leave_out and not candidates
                self.questions.append(
                    Question(keys[at], at, rows[at].name, match.reason, candidates, is_spare)
                )
            if not (may_leave_out and said.get(at) == LEAVE_OUT):
                found[at] = match.person
        return found

    def require_answers(self) -> None:
        if self.asks and self.questions:
            raise UnansweredError


def in_doubt(match: Match[int]) -> Match[int]:
    """For a `review`: even the same name may be a namesake here."""
    return Match(Verdict.PERHAPS, match.reason, match.candidates)


@contextmanager
def asking(form: forms.BaseForm) -> Iterator[Inquiry]:
    """Takes the answers that came with the form, and leaves it `form.inquiry` to show."""
    inquiry = Inquiry(_answers_in(form.data))
    form.inquiry = inquiry  # type: ignore[attr-defined]
    try:
        yield inquiry
    except UnansweredError:
        still_open = {question.key for question in inquiry.questions}
        inquiry.answers = {k: said for k, said in inquiry.answers.items() if k not in still_open}


def _answers_in(data: Mapping[str, str]) -> dict[str, str]:
    """An answer for all holds only for the questions that were shown with it."""

    def under(prefix: str) -> dict[str, str]:
        return {key.removeprefix(prefix): data[key] for key in data if key.startswith(prefix)}

    offers = under("offer-")
    for_all = {"yes": offers, SOMEONE_ELSE: dict.fromkeys(offers, SOMEONE_ELSE)}
    return for_all.get(data.get("all-answers", ""), {}) | under("who-")


def _keys(rows: Sequence[Identity], scope: str) -> list[str]:
    times: Counter[Identity] = Counter()
    keys = []
    for row in rows:
        times[row] += 1
        keys.append(sha256(repr((scope, row.name, row.club, times[row])).encode()).hexdigest()[:12])
    return keys
