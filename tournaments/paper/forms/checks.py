"""What can be said of a paper list's totals while they are being typed."""

from collections.abc import Sequence
from typing import NamedTuple

from skatcore.errors import IllegalError
from skatcore.skat import paper
from support.refusals import message_of
from tournaments.lists.selectors.differences import compare
from tournaments.models import Occupant
from tournaments.paper.forms.paper import TotalsForm


class Checks(NamedTuple):
    problems: Sequence[tuple[Occupant | None, str]] = ()
    results: Sequence[tuple[Occupant, int]] = ()  # once everyone has one
    is_checked: bool = False  # the figures were enough to check each other
    contradicts: bool = False  # the games on the list


def checks_of(form: TotalsForm) -> Checks:
    if not form.is_bound:
        return Checks()
    sheet, score_list = form.sheet, form.sheet.score_list
    rules, plain = score_list.paper_rules, score_list.is_plain
    typed = [paper.Column(**seat) for seat in form.seats]
    passed, turns = form.cleaned_data.get("passed"), sheet.turns[: form.cleaned_data.get("after")]
    spans = [who.span for who in sheet.occupants]

    def worded(found: list[paper.Mismatch]) -> list[tuple[Occupant | None, str]]:
        return [(None if at is None else sheet.occupants[at], message_of(e)) for at, e in found]

    try:
        filled = paper.completed(
            typed, spans, turns, plain=plain, bierlachs=score_list.is_bierlachs
        )
    except IllegalError:  # not finished yet, which only saving complains of
        return Checks(worded(list(paper.unreachable(dict(enumerate(typed)), len(turns), rules))))
    results = [(column.points if plain else column.total) or 0 for column in filled]
    return Checks(
        worded(list(paper.mismatches(typed, passed, spans, turns, rules, plain=plain))),
        list(zip(sheet.occupants, results, strict=True)),
        is_checked=all(None not in column[:3] for column in filled),
        contradicts=bool(compare(score_list, sheet.occupants, sheet.entries, filled).differences),
    )
