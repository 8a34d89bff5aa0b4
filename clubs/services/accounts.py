"""How someone comes by an account: the first through the setup link, others by invitation."""

from django.db import transaction
from django.utils import timezone
from django.utils.crypto import constant_time_compare

from clubs.models import Club, Member, User
from clubs.selectors import open_invitations
from clubs.services.clubs import club_create, demo_clubs_open_to_operators
from skatcore.errors import IllegalError
from support.models import Installation
from support.throttle import Limit
from support.tokens import new_token

# By address, which a whole hall may share.
SIGN_UPS = Limit("sign-up", times=30, minutes=60)


def setup_token_issue() -> str:
    """The secret of the one-time link. Empty once there is an operator."""
    if User.objects.filter(is_superuser=True).exists():
        return ""
    if not Installation.current().setup_token:
        Installation.change(setup_token=new_token())
    return Installation.current().setup_token


def setup_is_open(token: str) -> bool:
    return constant_time_compare(token, Installation.current().setup_token or new_token()) and (
        not User.objects.filter(is_superuser=True).exists()
    )


@transaction.atomic
def setup_complete(*, token: str, user: User, name: str, club_name: str) -> Club:
    unspent = Installation.objects.filter(setup_token=token)
    if not (setup_is_open(token) and unspent.update(setup_token="")):
        raise IllegalError("This link has already been used.")
    user.is_staff = user.is_superuser = True
    user.save()
    club = club_create(name=club_name, founder=user, founder_name=name)
    demo_clubs_open_to_operators()
    return club


def invitation_issue(*, member: Member) -> None:
    """A new link replaces the one before."""
    if member.user_id:
        raise IllegalError("%(name)s already has an account.", name=member.person)
    if not member.is_active:
        raise IllegalError(
            "%(name)s is a former member. To invite them, first tick “Active” and save.",
            name=member.person,
        )
    member.invitation_token, member.invited_at = new_token(), timezone.now()
    member.save(update_fields=["invitation_token", "invited_at"])


@transaction.atomic
def invitation_accept(*, member: Member, user: User) -> None:
    """`user` is the account that is signed in, or a new one that is not saved yet."""
    user.save()
    if member.club.members.filter(user=user).exists():
        raise IllegalError("This account already belongs to a member of the club.")
    invited = open_invitations().filter(pk=member.pk, invitation_token=member.invitation_token)
    if not invited.update(user=user, invitation_token="", invited_at=None):
        raise IllegalError("This link has already been used.")


def account_sign_up(*, user: User, address: str) -> None:
    SIGN_UPS.spend(address)
    user.save()
