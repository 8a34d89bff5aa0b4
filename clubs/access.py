"""Who is asking, and what they may do in a club. Whatever is not granted here is denied."""

from dataclasses import dataclass, replace
from typing import Any

from django.conf import settings
from django.contrib.auth import login
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404
from django.utils.functional import cached_property

from clubs.models import Club, Member, Person, Role, User
from clubs.selectors import guests_of, members_of
from support.network import is_this_computer
from support.prepared import Prepared
from support.sessions import gather_tokens
from support.tokens import held_tokens


@Prepared
def _memberships(user_id: int) -> QuerySet[Member]:
    return Member.objects.filter(user=user_id, is_active=True).only("club", "role")


@dataclass(frozen=True)
class Visitor:
    user: User | None = None
    tokens: frozenset[str] = frozenset()
    writes: bool = False  # in this request

    @cached_property
    def roles(self) -> dict[int, Role]:
        if self.user is None:
            return {}
        return {member.club_id: Role(member.role) for member in _memberships(self.user.pk)}

    def has_role(self, club_id: int, role: Role) -> bool:
        return self.roles.get(club_id) in role.and_above

    def require(self, club_id: int, role: Role) -> None:
        """To an outsider, a club's data does not even exist."""
        if club_id not in self.roles:
            raise Http404
        if not self.has_role(club_id, role):
            raise PermissionDenied

    @property
    def account(self) -> User:
        if self.user is None:
            raise PermissionDenied
        return self.user


def visitor_of(request: HttpRequest) -> Visitor:
    return replace(reader_of(request), writes=request.method not in ("GET", "HEAD", "OPTIONS"))


def reader_of(request: HttpRequest) -> Visitor:
    """For a request that only reads, whatever its method, such as the order of a print."""
    return _visitor(request.user, request.session)


def visitor_of_socket(scope: dict[str, Any]) -> Visitor:
    gather_tokens(scope["session"], scope.get("cookies", {}))
    return _visitor(scope["user"], scope["session"])


def _visitor(user: Any, session: Any) -> Visitor:
    return Visitor(user if user.is_authenticated else None, frozenset(held_tokens(session)))


def club_for(visitor: Visitor, club_id: int, role: Role) -> Club:
    visitor.require(club_id, role)
    return get_object_or_404(Club, pk=club_id)


def member_for(visitor: Visitor, club_id: int, member_id: int, role: Role) -> Member:
    visitor.require(club_id, role)
    members = Member.objects.select_related("club", "person", "user")
    return get_object_or_404(members, club_id=club_id, pk=member_id, person__is_anonymised=False)


def may_allow_phones(request: HttpRequest) -> bool:
    """The operator, or an organizer who sits at this very computer."""
    visitor = visitor_of(request)
    organizes = any(visitor.has_role(club_id, Role.ORGANIZER) for club_id in visitor.roles)
    is_local = is_this_computer(request.META["REMOTE_ADDR"]) and not settings.PUBLIC_URL
    return visitor.account.is_staff or (organizes and is_local)


def guest_for(visitor: Visitor, club_id: int, person_id: int) -> tuple[Club, Person]:
    club = club_for(visitor, club_id, Role.ADMIN)
    return club, get_object_or_404(guests_of(club), pk=person_id)


def person_for(visitor: Visitor, club_id: int, person_id: int) -> tuple[Club, Person]:
    """A member or a guest, for an admin."""
    club = club_for(visitor, club_id, Role.ADMIN)
    member = members_of(club).filter(person__pk=person_id).first()
    return club, member.person if member else get_object_or_404(guests_of(club), pk=person_id)


def own_or_managed(visitor: Visitor, club_id: int, person_id: int) -> Person:
    club = club_for(visitor, club_id, Role.MEMBER)
    own = members_of(club).filter(user=visitor.account, person__pk=person_id).first()
    return own.person if own else person_for(visitor, club_id, person_id)[1]


def clubs_of(visitor: Visitor) -> QuerySet[Club]:
    return Club.objects.filter(pk__in=visitor.roles)


def sign_in(request: HttpRequest, user: User) -> None:
    login(request, user, "django.contrib.auth.backends.ModelBackend")
