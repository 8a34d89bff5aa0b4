from typing import Any

from django.db import transaction

from clubs.models import NAME_LENGTH, Club, Member, Person, Role, User
from support.bounds import require_bounds
from support.text import tidy


@transaction.atomic
def club_create(*, name: str, founder: User, founder_name: str = "", **details: Any) -> Club:
    require_bounds(Club, name=tidy(name), **details)
    club = Club.objects.create(name=tidy(name), **details)
    club_add_admin(club=club, user=founder, name=founder_name)
    return club


def club_add_admin(*, club: Club, user: User, name: str = "") -> Member:
    """Each club keeps its own record of a person, so that none can change another's."""
    if not name:
        known = user.memberships.select_related("person").first()
        name = known.person.name if known else user.username
    person = Person.named(name[:NAME_LENGTH])
    person.save()
    return Member.objects.create(club=club, person=person, user=user, role=Role.ADMIN)


def club_update(*, club: Club, **changes: Any) -> None:
    require_bounds(Club, **changes)
    for name, value in changes.items():
        setattr(club, name, value)
    club.save(update_fields=changes)


def demo_clubs_open_to_operators() -> None:
    for club in Club.objects.filter(is_demo=True):
        for operator in User.objects.filter(is_superuser=True).exclude(memberships__club=club):
            club_add_admin(club=club, user=operator)
