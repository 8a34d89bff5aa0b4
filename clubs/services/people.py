"""Initials and merging. Other apps do their part through `clubs.registry`."""

from collections.abc import Sequence

from django.db import transaction

from clubs.guests import name_key
from clubs.models import PERSON_FIELDS, Club, Member, Person
from clubs.registry import HOLDINGS, names_changed
from clubs.selectors import guests_of
from clubs.services.members import check_an_admin_remains, lock_club
from skatcore.errors import IllegalError


@transaction.atomic
def person_show_by_initials(*, club_id: int, person: Person, by_initials: bool) -> None:
    """For a guest it holds for every visit under that name."""
    ids = [person.pk]
    if not person.memberships.exists():
        guests, key = guests_of(Club(pk=club_id)), name_key(person.whole_name)
        ids = [guest.pk for guest in guests if name_key(guest.whole_name) == key]
    Person.objects.filter(pk__in=ids).update(by_initials=by_initials)
    person.by_initials = by_initials
    names_changed(ids)


@transaction.atomic
def guest_join(
    *, club: Club, guest: Person, also: Sequence[Person] = (), member: Member | None = None
) -> Member:
    """The guest becomes a new member, or turns out to be `member`. The results come along.

    `also` names further records of the same guest.
    """
    lock_club(club.pk)
    records = list(dict.fromkeys([guest, *also]))
    if Member.objects.filter(person__in=records).exists():
        raise IllegalError("%(name)s is a member already.", name=guest)
    member = member or Member.objects.create(club=club, person=records.pop(0))
    for record in records:
        _merge_people(member.person, record, member)
    names_changed([member.person_id])
    return member


@transaction.atomic
def guests_merge(*, club: Club, guest: Person, also: Sequence[Person]) -> None:
    """`guest` stays a guest, and takes over the results and details of the other records."""
    lock_club(club.pk)
    records = list(dict.fromkeys([guest, *also]))
    if guests_of(club).filter(pk__in=[each.pk for each in records]).count() < len(records):
        raise IllegalError("One of them is no longer a guest.")
    for record in records[1:]:
        _merge_people(guest, record, None)
    names_changed([guest.pk])


@transaction.atomic
def members_merge(*, member: Member, duplicate: Member) -> None:
    """`member` stays, takes over the results and dues, and fills its gaps from `duplicate`."""
    lock_club(member.club_id)
    if member.pk == duplicate.pk or member.club_id != duplicate.club_id:
        raise IllegalError("Choose another member of this club.", field="duplicate")
    if member.user_id is None and duplicate.user_id:
        # Rights go with the account, so that a merge gives nobody new ones.
        member.user_id, member.role = duplicate.user_id, duplicate.role
        member.is_active, member.left_on = duplicate.is_active, duplicate.left_on
        member.invitation_token, member.invited_at = "", None
    else:
        check_an_admin_remains(duplicate)
        if member.user_id is None and duplicate.is_active and not member.is_active:
            member.is_active, member.left_on = True, duplicate.left_on
    for name in ("member_number", "email", "phone"):
        setattr(member, name, getattr(member, name) or getattr(duplicate, name))
    joined = [day for day in (member.joined_on, duplicate.joined_on) if day]
    if joined:
        member.joined_on = min(*joined, member.left_on or joined[0])
    _merge_people(member.person, duplicate.person, member)
    member.save()
    names_changed([member.person_id])


def _merge_people(stays: Person, goes: Person, member: Member | None) -> None:
    if stays.is_anonymised or goes.is_anonymised:
        raise IllegalError("This person has been anonymised.")
    for holding in HOLDINGS:
        if holding.before_merge:
            holding.before_merge(stays, goes)
    for holding in (each for each in HOLDINGS if member or not each.leads_to_member):
        holding.rows_of(goes).update(
            **{holding.field: member if holding.leads_to_member else stays}
        )
    for name in (*PERSON_FIELDS, "club_name"):
        setattr(stays, name, getattr(stays, name) or getattr(goes, name))
    stays.set_name(stays.first_name, stays.last_name)
    stays.save()
    goes.memberships.all().delete()
    goes.delete()
