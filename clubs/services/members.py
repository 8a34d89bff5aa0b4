from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from django.db import transaction
from django.utils import timezone

from clubs.models import PERSON_FIELDS, Club, Member, Person, Role
from clubs.registry import names_changed
from clubs.rules import check_dates, check_has_come, last_admin_error
from clubs.selectors import admins_of, sole_admins
from skatcore.errors import IllegalError
from support.bounds import require_bounds


def lock_club(club_id: int) -> None:
    """One change per club at a time: two admins must not step down at once."""
    Club.objects.select_for_update(no_key=True).get(pk=club_id)


def member_create(*, club: Club, **details: Any) -> Member:
    member = Member(club=club, person=Person())
    member_update(member=member, **details)
    return member


@transaction.atomic
def member_update(*, member: Member, **details: Any) -> None:
    lock_club(member.club_id)
    if member.person.is_anonymised:
        raise IllegalError("This person has been anonymised.")
    for name, value in details.items():
        require_bounds(Person if name in PERSON_FIELDS else Member, **{name: value})
    before = Member.objects.select_related("person").get(pk=member.pk) if member.pk else None
    set_details(member, details)
    _follow_leaving_date(member, before)
    check_dates(member.joined_on, member.left_on)
    if not before or before.person.birth_date != member.person.birth_date:
        check_has_come(member.person.birth_date, field="birth_date")
    _check_number_is_free(member)
    if member.role != Role.ADMIN or not member.is_active:
        check_an_admin_remains(member)
    member.person.save()
    member.save()
    if before and as_shown(before.person) != as_shown(member.person):
        names_changed([member.person_id])


def as_shown(person: Person) -> tuple[str, str]:
    return person.name, person.public_name


def set_details(member: Member, details: Mapping[str, Any]) -> None:
    person = member.person
    for name, value in details.items():
        setattr(person if name in PERSON_FIELDS else member, name, value)
    person.set_name(person.first_name, person.last_name)


def leavers_sweep() -> None:
    """End the memberships whose leaving date has come. A club's last admin stays."""
    due = Member.objects.filter(is_active=True, left_on__lte=timezone.localdate())
    for member in due.exclude(pk__in=sole_admins()):
        with suppress(IllegalError), transaction.atomic():
            lock_club(member.club_id)
            check_an_admin_remains(member)
            due.filter(pk=member.pk).update(is_active=False)


def check_an_admin_remains(leaver: Member) -> None:
    if list(admins_of(leaver.club_id).values_list("pk", flat=True)[:2]) == [leaver.pk]:
        raise last_admin_error()


def _follow_leaving_date(member: Member, before: Member | None) -> None:
    if not (member.is_active and member.left_on and member.left_on <= timezone.localdate()):
        return
    if before and not before.is_active and before.left_on == member.left_on:
        member.left_on = None  # has come back
    else:
        member.is_active = False


def _check_number_is_free(member: Member) -> None:
    others = member.club.members.exclude(pk=member.pk).exclude(member_number="")
    if holder := others.filter(member_number=member.member_number).first():
        raise IllegalError(
            "%(name)s already has this member number.", field="member_number", name=holder.person
        )
