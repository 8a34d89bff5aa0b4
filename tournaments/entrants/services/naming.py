"""From the names that were typed or sent to the people whom `entrants_add` enters."""

from collections.abc import Mapping, Sequence
from typing import Any

from clubs.inquiry import Inquiry, in_doubt
from clubs.models import WHOLE_NAME, Club
from skatcore.errors import IllegalError
from skatcore.matching import Identity, Match, Reason, Verdict
from support.bounds import require_within
from support.text import tidy
from tournaments.entrants.selectors.known_people import KnownPeople
from tournaments.entrants.selectors.lookup import begins_like
from tournaments.entrants.services.pairs import as_pair
from tournaments.games import game_of
from tournaments.models import Entrant, Tournament

WHO = ("name", "member", "person", "is_new")
Given = Mapping[str, Any]


def entrants_identified(
    *, tournament: Tournament, people: Sequence[Given], inquiry: Inquiry
) -> list[dict[str, Any]]:
    """As `people_identified`. Where pairs enter, each of the two is matched alone."""
    options: dict[str, Any] = {"club": tournament.club, "tournament": tournament}
    if not game_of(tournament).has_pairs(tournament):
        return people_identified(people=people, inquiry=inquiry, **options)
    both: list[Given] = []
    for pair in map(as_pair, people):
        shared = {key: pair[key] for key in ("club_name", "status") if key in pair}
        both += [pair, {**shared, **pair["partner"]}]
    found = people_identified(people=both, inquiry=inquiry, may_leave_out=False, **options)
    return [{**one, "partner": other} for one, other in zip(found[::2], found[1::2], strict=True)]


def people_identified(
    *,
    club: Club,
    people: Sequence[Given],
    inquiry: Inquiry,
    tournament: Tournament | None = None,
    may_leave_out: bool = True,
) -> list[dict[str, Any]]:
    """A `name` gives way to the `member` or the `guest` whom it means.

    A `member`, a candidate's `person` or `is_new` says so beforehand.
    """
    known = KnownPeople(club, tournament)
    chosen = {at: _chosen(known, given, inquiry) for at, given in enumerate(people)}
    settled = {at: pk for at, pk in chosen.items() if pk or people[at].get("is_new")}
    rows = [known.records[pk] if pk else _typed(people[at]) for at, pk in chosen.items()]

    def review(at: int, match: Match[int]) -> Match[int]:
        if twice := settled.get(at):  # one member sent twice enters once
            return Match(Verdict.SAME, Reason.ANSWERED, (twice,))
        if entrant := known.entrants.get(match.person or 0):
            comes = people[at].get("status", Entrant.Status.PRESENT) == Entrant.Status.PRESENT
            return match if comes and entrant.status != Entrant.Status.PRESENT else in_doubt(match)
        return _with_begun_names(known, rows[at], match) if len(rows) == 1 else match

    has_passes = any(given.get("pass_number") for given in people)
    identities = known.by_pass_number(rows) if has_passes else known.identities
    identities = identities | {pk: known.records[pk] for pk in settled.values() if pk}
    options: dict[str, Any] = {"settled": settled, "review": review, "may_leave_out": may_leave_out}
    found = inquiry.identify(rows, identities, known.describe, **options)
    inquiry.require_answers()
    return [_entry(known, people[at], settled.get(at, pk)) for at, pk in found.items()]


def _chosen(known: KnownPeople, given: Given, inquiry: Inquiry) -> int | None:
    if pk := given.get("member"):
        if pk not in known.by_member_id:
            raise IllegalError("The club has no member %(id)s.", field="member", id=pk)
        person = known.by_member_id[pk]
        # Whoever has registered themselves is there under a guest's record.
        twin = known.stands_for.get(person)
        return twin if inquiry.asks and twin in known.entrants else person
    if (pk := given.get("person")) and pk not in known.people:
        raise IllegalError("The club knows no person %(id)s.", field="person", id=pk)
    return pk


def _typed(given: Given) -> Identity:
    if not (name := tidy(given.get("name", ""))):
        raise IllegalError("An entrant needs a name.", field="name")
    require_within(WHOLE_NAME, name, field="name")
    return Identity(name, club=given.get("club_name", ""), number=given.get("pass_number", ""))


def _with_begun_names(known: KnownPeople, row: Identity, match: Match[int]) -> Match[int]:
    """The desk types only as far as it must to find an entrant."""
    if match.reason is not Reason.UNKNOWN:
        return match
    entered = (pk for pk in known.entrants if pk in known.identities)
    begun = tuple(pk for pk in entered if begins_like(known.records[pk].name, row.name))
    return Match(Verdict.PERHAPS, Reason.PART_OF_NAME, begun) if begun else match


def _entry(known: KnownPeople, given: Given, pk: int | None) -> dict[str, Any]:
    details = {key: value for key, value in given.items() if key not in WHO}
    if pk is None:
        return {**details, "name": given["name"]}
    if (member := known.members.get(pk)) and (member.is_active or given.get("member")):
        return {**details, "member": member.pk}
    return {**details, "guest": known.people[pk]}
