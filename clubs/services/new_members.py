"""A new member whom the club may know already."""

from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from clubs.guests import records_by_person
from clubs.inquiry import Inquiry, in_doubt
from clubs.matching import member_identity, person_identity
from clubs.models import Club, Member, Person
from clubs.selectors import guests_of, members_of, visits_of
from clubs.services.members import lock_club, member_create, set_details
from clubs.services.people import guest_join
from skatcore.matching import Match
from support.report import shown


@transaction.atomic
def member_admit(*, club: Club, inquiry: Inquiry, **details: Any) -> tuple[Member, bool]:
    """The member, and whether they are new. A guest who is said to be them brings the results."""
    lock_club(club.pk)
    members = {member.person_id: member for member in members_of(club)}
    guests = {guest.pk: guest for guest in guests_of(club).order_by("-pk")}
    groups = records_by_person(club, {guest: person_identity(guest) for guest in guests.values()})
    known = {pk: member_identity(member) for pk, member in members.items()}
    known |= {latest: person_identity(guests[latest]) for latest, *_rest in groups}

    def describe(pk: int) -> str:
        if member := members.get(pk):
            kind = _("member") if member.is_active else _("former member")
            parts = [kind, member.member_number, shown(member.person.birth_date)]
        else:
            _event, last = visits_of(club, [guests[pk]])[pk]
            parts = [_("guest"), _("last here on %(date)s") % {"date": shown(last)}]
        return ", ".join(filter(None, parts))

    def review(_row: int, match: Match[int]) -> Match[int]:
        return in_doubt(match) if match.person else match

    planned = Member(club=club, person=Person())
    set_details(planned, details)
    found = inquiry.identify([member_identity(planned)], known, describe, review=review)[0]
    inquiry.require_answers()
    if found is None:
        return member_create(club=club, **details), True
    if found in members:
        return members[found], False
    return guest_join(club=club, guest=guests[found]), True
