from collections.abc import Iterable
from datetime import date, timedelta

from django.db.models import Count, Exists, OuterRef, Q, QuerySet, Sum
from django.utils import timezone
from django.utils.timezone import localdate
from django.utils.translation import gettext as _

from clubs.models import Club, Due, Member, Person, Role
from clubs.registry import APPEARANCES, NOT_GUESTS
from skatcore.matching import Identity, Matcher
from support.text import fold

INVITATION_DAYS, RESET_DAYS = 14, 3


def members_of(club: Club, *, search: str = "", active: bool | None = None) -> QuerySet[Member]:
    members = club.members.filter(person__is_anonymised=False).select_related("person")
    members = members.order_by("person__sort_name", "pk")
    if active is not None:
        members = members.filter(is_active=active)
    for word in _words(search):
        members = members.filter(
            Q(person__sort_name__contains=fold(word)) | Q(member_number__icontains=word)
        )
    return members


def open_invitations() -> QuerySet[Member]:
    since = timezone.now() - timedelta(days=INVITATION_DAYS)
    return Member.objects.filter(user=None, is_active=True, invited_at__gt=since)


def open_resets() -> QuerySet[Member]:
    since = timezone.now() - timedelta(days=RESET_DAYS)
    return Member.objects.filter(is_active=True, reset_issued_at__gt=since).exclude(reset_token="")


def serves_elsewhere(member: Member) -> bool:
    """The member's account is an operator's, or belongs to another club too."""
    user = member.user
    return user is not None and (
        user.is_staff or user.is_superuser or user.memberships.exclude(pk=member.pk).exists()
    )


def admins_of(club_id: int | None = None) -> QuerySet[Member]:
    """Those who can sign in. Without a club: of all clubs."""
    admins = Member.objects.filter(role=Role.ADMIN, is_active=True, user__is_active=True)
    return admins.filter(club=club_id) if club_id else admins


def sole_admins() -> QuerySet[Member]:
    others = admins_of().filter(club=OuterRef("club")).exclude(pk=OuterRef("pk"))
    return admins_of().exclude(Exists(others))


def namesakes_of(member: Member) -> QuerySet[Member]:
    """The other members who are, or may be, the same person by their name."""
    others, name = members_of(member.club).exclude(pk=member.pk), member.person.whole_name
    names = others.values_list("pk", "person__first_name", "person__last_name")
    matcher = Matcher({pk: Identity(f"{first} {last}") for pk, first, last in names})
    return others.filter(pk__in=matcher.match(Identity(name)).candidates)


def guests_of(club: Club, *, search: str = "") -> QuerySet[Person]:
    """Everyone who has played at the club without being a member, or whom an undo would restore."""
    known = Q(pk__in=club.imports.values("changes__person"))
    for appearance in APPEARANCES:
        known |= Q(pk__in=appearance.at(club).values("person"))
    guests = Person.objects.filter(known, memberships=None, is_anonymised=False)
    for other in NOT_GUESTS:
        guests = guests.exclude(other)
    for word in _words(search):
        guests = guests.filter(sort_name__contains=fold(word))
    return guests.order_by("sort_name", "pk")


def visits_of(club: Club, guests: Iterable[Person]) -> dict[int, tuple[str, date]]:
    """The name and date of the event at which each guest played last."""
    ids = [guest.pk for guest in guests]
    visits = [
        row
        for each in APPEARANCES
        for row in each.at(club)
        .filter(person__in=ids)
        .values_list(f"{each.event}__date", f"{each.event}__name", "person")
    ]
    found = {person: (name, day) for day, name, person in sorted(visits)}
    imports = club.imports.filter(changes__person__in=set(ids) - found.keys()).order_by("pk")
    kept = _("Kept only so that an import can be undone")
    rows = imports.values_list("changes__person", "made_at")
    return {person: (kept, localdate(made_at)) for person, made_at in rows} | found


def dues_of(club: Club, year: int) -> QuerySet[Due]:
    dues = Due.objects.filter(member__club=club, year=year).select_related("member__person")
    return dues.order_by("member__person__sort_name", "pk")


def uncharged_members(club: Club, year: int) -> QuerySet[Member]:
    """They belong to the club on some day of that year, and have no amount for it."""
    belonging = members_of(club).filter(
        Q(joined_on=None) | Q(joined_on__lte=date(year, 12, 31)),
        Q(left_on=None, is_active=True) | Q(left_on__gte=date(year, 1, 1)),
    )
    return belonging.exclude(dues__year=year)


def usual_dues(club: Club, year: int) -> int:
    """The most frequent amount of the latest year up to this one that has any."""
    dues = Due.objects.filter(member__club=club, year__lte=year, cents__gt=0)
    usual = dues.values("year", "cents").annotate(count=Count("pk")).order_by("-year", "-count")
    return next((row["cents"] for row in usual[:1]), 0)


def unpaid_dues(club: Club, year: int, cents: int) -> QuerySet[Due]:
    return Due.objects.filter(member__club=club, year=year, cents=cents, paid_on=None)


def dues_sums(club: Club, year: int) -> dict[str, int]:
    """In cents."""
    return dues_of(club, year).aggregate(
        paid=Sum("cents", filter=Q(paid_on__isnull=False), default=0),
        open=Sum("cents", filter=Q(paid_on=None), default=0),
    )


def _words(search: str) -> list[str]:
    return search.replace(",", " ").replace("\0", "").split()[:5]
