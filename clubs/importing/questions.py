"""Whom the rows of a file mean, and what a person is asked where that is in doubt."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from django.utils.translation import gettext as _

from clubs.matching import reason_text
from skatcore.matching import Identity, Match, Matcher, Reason, Verdict, yes_to_all
from support.report import shown

SAME, NEW, SKIP = "same", "new", "skip"
QUESTIONS_SHOWN = 200
Answer = int | str  # a person's id, NEW or SKIP


@dataclass(frozen=True)
class Answers:
    given: Mapping[str, Answer] = field(default_factory=dict)  # by the key of a question
    for_all: str = ""  # SAME or NEW, for the questions without an answer of their own
    people: Collection[int] = ()  # rows that count although they look like a heading
    left_out: Collection[int] = ()  # rows that are not to count
    # What the preview promised. An import that would do anything else is refused.
    fingerprint: str = ""
    # For the API, where a bare name that stands twice has always meant two people.
    repeats_are_new: bool = False


NO_ANSWERS = Answers()


class Candidate(NamedTuple):
    person: int
    label: str


@dataclass(frozen=True)
class Question:
    key: str
    row: Identity
    reason: Reason
    candidates: list[Candidate]
    other_row: str | None  # the key of the row that this one repeats or competes with
    answer: Answer | None
    is_own_answer: bool

    @property
    def cause(self) -> str:
        return reason_text(self.reason)

    @property
    def caption(self) -> str:
        return caption_of(self.row)

    @property
    def choices(self) -> list[tuple[Answer, str]]:
        known = [
            (each.person, _("Yes: %(name)s") % {"name": each.label}) for each in self.candidates
        ]
        return [*known, (NEW, _("Another person")), (SKIP, _("Leave this row out"))]


@dataclass(frozen=True)
class Identified:
    matches: dict[str, Match[int]]  # without the rows that are left out
    questions: list[Question]


def caption_of(identity: Identity) -> str:
    """The name, with all that tells it from a namesake's."""
    born = identity.born if isinstance(identity.born, int) else shown(identity.born)
    number = identity.number and _("No. %(number)s") % {"number": identity.number}
    details = [identity.club, number, born and f"* {born}", identity.phone or identity.email]
    said = ", ".join(str(each) for each in details if each)
    return f"{identity.name} ({said})" if said else identity.name


def identify(
    known: Mapping[int, Identity],
    rows: Mapping[str, Identity],
    answers: Answers,
    *,
    label: Callable[[int], str] | None = None,
    changes_nothing: Callable[[str, int], bool] = lambda key, person: False,
) -> Identified:
    """`known` is by the id of the person, and `rows` by any key that stays the same for the file.

    Nobody is asked which of two namesakes a row means if either choice `changes_nothing`.
    """
    matcher = Matcher(known)
    given = {key: answer for key, answer in answers.given.items() if key in rows}
    matches = unanswered = _match(matcher, rows, {})
    doubts: dict[str, tuple[Match[int], str | None]] = {}
    chosen: dict[str, Answer] = {}
    more = given or None
    while more != {}:  # an answer may settle other rows, or raise a new doubt
        _keep_doubts(matches, doubts)
        if more:
            chosen |= more
            matches = _match(matcher, rows, chosen)
            _keep_doubts(matches, doubts)
        implied = _for_all(matches, rows, answers) | (idle := _idle(matches, rows, changes_nothing))
        for key in idle:
            doubts.pop(key)
        more = {key: answer for key, answer in implied.items() if key not in chosen}

    label = label or (lambda person: caption_of(known[person]))
    questions = []
    for key, row in rows.items():
        is_open = key in matches and matches[key].verdict is Verdict.PERHAPS
        if key in given or (key in doubts and (is_open or key in chosen)):
            match, other_row = doubts.get(key, (unanswered[key], None))
            answer = None if is_open else chosen[key]
            offered = dict.fromkeys([*match.candidates, *([answer] * (answer in known))])
            candidates = [Candidate(each, label(each)) for each in offered if isinstance(each, int)]
            is_own = key in given and not is_open
            questions.append(
                Question(key, row, match.reason, candidates, other_row, answer, is_own)
            )
    return Identified(matches, questions)


def questions_shown(questions: list[Question]) -> list[Question]:
    """In the file's order. Each answer that was given is among them, since the form carries it."""
    others = sorted((q for q in questions if not q.is_own_answer), key=lambda q: bool(q.answer))
    keys = {question.key for question in others[:QUESTIONS_SHOWN]}
    return [question for question in questions if question.is_own_answer or question.key in keys]


def _match(
    matcher: Matcher[int], rows: Mapping[str, Identity], chosen: Mapping[str, Answer]
) -> dict[str, Match[int]]:
    keys = [key for key in rows if chosen.get(key) != SKIP]
    answers = {
        at: answer if isinstance(answer := chosen[key], int) else None
        for at, key in enumerate(keys)
        if key in chosen
    }
    return dict(zip(keys, matcher.match_all([rows[key] for key in keys], answers), strict=True))


def _keep_doubts(
    matches: Mapping[str, Match[int]], doubts: dict[str, tuple[Match[int], str | None]]
) -> None:
    keys = list(matches)
    for key, match in matches.items():
        if match.verdict is Verdict.PERHAPS:
            doubts[key] = match, None if match.other_row is None else keys[match.other_row]


def _for_all(
    matches: Mapping[str, Match[int]], rows: Mapping[str, Identity], answers: Answers
) -> dict[str, Answer]:
    keys = list(matches)
    implied: dict[str, Answer] = {}
    if answers.for_all == SAME:
        implied |= {keys[at]: who for at, who in yes_to_all(list(matches.values())).items()}
    for key, match in matches.items():
        if match.verdict is not Verdict.PERHAPS:
            continue
        is_repeat, is_bare = (
            match.reason is Reason.REPEATED,
            not (rows[key].born or rows[key].number),
        )
        if is_repeat and answers.for_all == SAME:
            implied[key] = SKIP
        elif answers.for_all == NEW or (is_repeat and is_bare and answers.repeats_are_new):
            implied[key] = NEW
    return implied


def _idle(
    matches: Mapping[str, Match[int]],
    rows: Mapping[str, Identity],
    changes_nothing: Callable[[str, int], bool],
) -> dict[str, Answer]:
    """Rows and namesakes in their order, where no other order would make a difference."""
    asking = defaultdict(list)
    for key, match in matches.items():
        if match.reason in (Reason.SEVERAL, Reason.CONTESTED):
            asking[match.candidates].append(key)
    paired: dict[str, Answer] = {}
    for people, keys in asking.items():
        all_fit = len(keys) <= len(people) and matches[keys[0]].reason is Reason.SEVERAL
        are_alike = len(keys) > 1 and len({rows[key] for key in keys}) == 1
        if (all_fit or are_alike) and all(changes_nothing(k, p) for k in keys for p in people):
            paired |= zip(keys, people, strict=False)
    return paired
