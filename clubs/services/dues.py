from typing import Any

from django.db import transaction

from clubs.models import Club, Due, Member
from clubs.rules import check_has_come
from clubs.selectors import uncharged_members, unpaid_dues
from clubs.services.members import lock_club
from support.bounds import Bounds, bounds_of, require_bounds, require_within

CHARGE = bounds_of(Due, "cents") | Bounds(min_value=1)


@transaction.atomic
def dues_charge(*, club: Club, year: int, cents: int) -> int:
    """Charge everyone who belongs to the club in that year and has no amount yet. Says how many."""
    require_within(CHARGE, cents, field="cents")
    lock_club(club.pk)
    uncharged = uncharged_members(club, year).values_list("pk", flat=True)
    dues = [Due(member_id=pk, year=year, cents=cents) for pk in uncharged]
    return len(Due.objects.bulk_create(dues, batch_size=2000))


@transaction.atomic
def dues_take_back(*, club: Club, year: int, cents: int) -> None:
    """A mistyped charge. What is paid stays, and so does any other amount."""
    lock_club(club.pk)
    unpaid_dues(club, year, cents).delete()


@transaction.atomic
def due_set(*, member: Member, year: int, **details: Any) -> Due:
    """`details` are `cents` and `paid_on`."""
    require_bounds(Due, **details)
    check_has_come(details.get("paid_on"), field="paid_on")
    lock_club(member.club_id)
    return Due.objects.update_or_create(member=member, year=year, defaults=details)[0]


def due_remove(*, member: Member, year: int) -> None:
    member.dues.filter(year=year).delete()
