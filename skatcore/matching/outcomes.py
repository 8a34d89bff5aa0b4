"""What becomes of each row, once the known people are given out."""

from collections.abc import Sequence

from skatcore.matching.assignment import Assignment
from skatcore.matching.clubs import club_fit
from skatcore.matching.comparison import PROVEN, compare_profiles
from skatcore.matching.identity import Profile
from skatcore.matching.index import Findings, Index
from skatcore.matching.verdicts import Fit, Match, Reason, Verdict


def outcome_of(
    at: int, rows: Sequence[Profile], found: Findings, assignment: Assignment, index: Index
) -> Match[int]:
    compared = found.compared
    if (person := assignment.person_of.get(at)) is not None:
        return Match(Verdict.SAME, compared[person].reason, (person,))
    ranked = sorted(compared, key=lambda each: (-compared[each].weight, each))
    fitting = [each for each in ranked if compared[each].verdict is not Verdict.NEW]
    free = tuple(each for each in fitting if each not in assignment.owners)
    if not found.is_complete:
        return Match(Verdict.PERHAPS, Reason.TOO_MANY, free)
    if free:
        return _in_doubt(at, free, found, assignment)
    for person in fitting:
        owner, claim = assignment.owners[person], compared[person]
        if claim.weight >= PROVEN or (
            claim.verdict is Verdict.SAME
            and compare_profiles(rows[at], rows[owner]).verdict is not Verdict.NEW
        ):
            return Match(Verdict.PERHAPS, Reason.REPEATED, (), owner)
    return _nobody_fits(rows[at], found, assignment, index)


def _in_doubt(
    at: int, free: tuple[int, ...], found: Findings, assignment: Assignment
) -> Match[int]:
    best, *others = (found.compared[each] for each in free)
    rival = next((row for row in assignment.claimants.get(free[0], ()) if row != at), None)
    reason = best.reason
    if best.verdict is Verdict.SAME:
        has_equal = others and others[0].weight == best.weight
        reason = Reason.SEVERAL if has_equal else Reason.CONTESTED
    return Match(Verdict.PERHAPS, reason, free, rival)


def _nobody_fits(row: Profile, found: Findings, assignment: Assignment, index: Index) -> Match[int]:
    compared = dict(found.compared)
    # The search passes over those who are ruled out, but they tell why this is someone else.
    for person in index.some_named(row.name):
        if person not in compared:
            compared[person] = compare_profiles(row, index.people[person])
    namesakes = {
        person: comparison.reason
        for person, comparison in sorted(compared.items())
        if comparison.verdict is Verdict.NEW and comparison.reason is not Reason.OTHER_NAME
    }
    holders = tuple(
        person
        for person in (index.holders_of(row.number) if row.number else ())
        if club_fit(row.club, index.people[person].club) is not Fit.OTHER
    )
    if holders:
        # The list may be numbered anew, and then a namesake's other number proves nothing.
        renumbered = tuple(
            person
            for person, reason in namesakes.items()
            if reason is Reason.OTHER_NUMBER and person not in assignment.owners
        )
        if renumbered:
            return Match(Verdict.PERHAPS, Reason.OTHER_NUMBER, renumbered)
        return Match(Verdict.NEW, Reason.NUMBER_TAKEN, holders)
    reason = next(iter(namesakes.values()), Reason.UNKNOWN)
    return Match(Verdict.NEW, reason, tuple(p for p in namesakes if namesakes[p] is reason))


def with_repeats(matches: Sequence[Match[int]], rows: Sequence[Profile]) -> list[Match[int]]:
    """Someone new is in doubt if a row above, or one that is not new, is the same person."""
    new = [
        at
        for at, match in enumerate(matches)
        if match.verdict is Verdict.NEW and match.reason is not Reason.ANSWERED
    ]
    checked = list(matches)
    index = Index(rows if new else [])
    for at in new:
        for other, comparison in sorted(index.namesakes(rows[at], but=at).compared.items()):
            has_precedence = other < at or matches[other].verdict is not Verdict.NEW
            if comparison.verdict is Verdict.SAME and has_precedence:
                checked[at] = Match(Verdict.PERHAPS, Reason.REPEATED, (), other)
                break
    return checked
