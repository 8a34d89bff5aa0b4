"""A new password through a link that comes by e-mail, or that a club's admin hands over."""

import logging
from hashlib import sha256

from axes.utils import reset as forget_failed_sign_ins
from django.conf import settings
from django.contrib.auth.tokens import default_token_generator
from django.core.mail import send_mail
from django.db import transaction
from django.urls import reverse
from django.utils import timezone
from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode
from django.utils.translation import gettext as _
from rest_framework.authtoken.models import Token

from clubs.models import Member, User
from clubs.selectors import open_resets, serves_elsewhere
from skatcore.errors import IllegalError
from support import network
from support.bounds import require_bounds
from support.code_attempts import Guesser, Misses
from support.throttle import Limit
from support.tokens import new_token

logger = logging.getLogger(__name__)

# A whole hall shares one network address.
MAILS_ASKED, MAILS_TO_ONE = Limit("reset-asker", 30, 60), Limit("reset-mails", 3, 60)
WRONG_LINKS = Misses("reset-link", a_minute=10)
WRONG_PASSWORDS = Limit("account-password", times=8, minutes=10)


def reset_mails_send(*, email: str, asker: str) -> None:
    """Answers alike whether or not an account has the address."""
    if not settings.SENDS_MAIL:
        raise IllegalError(
            "Ask an admin of your club. On your page under Members, they can create a link"
            " with which you choose a new password."
        )
    MAILS_ASKED.spend(asker)
    MAILS_TO_ONE.spend(sha256(email.casefold().encode()).hexdigest()[:32])
    for user in User.objects.filter(email__iexact=email, is_active=True):
        lines = [
            _("Choose a new password for “%(name)s” here, within a day:") % {"name": user},
            account_link(user),
            _("If you did not ask for this, do nothing. Your password stays as it is."),
        ]
        try:
            send_mail(_("A new password for Skatwerk"), "\n\n".join(lines), None, [user.email])
        except OSError as error:
            logger.warning("The mail server did not take a password link: %s", error)


def account_link(user: User) -> str:
    """Opens the account itself, once and for a day. It is stored nowhere."""
    parts = [urlsafe_base64_encode(b"%d" % user.pk), default_token_generator.make_token(user)]
    # Never from the request's Host header, which the asker chooses.
    return network.best_link(reverse("password-mailed", args=parts))


def operators_link(*, member: Member, by: User) -> str | None:
    """For an account that reaches beyond the club, whose other admins must not see the link."""
    if by.is_superuser and member.user and member.is_active and serves_elsewhere(member):
        return account_link(member.user)
    return None


def reset_link(member: Member) -> str:
    return network.best_link(reverse("password-handed", args=[member.reset_token]))


def reset_issue(*, member: Member) -> None:
    """A new link replaces the one before."""
    _account_of_this_club_alone(member)
    member.reset_token, member.reset_issued_at = new_token(), timezone.now()
    member.save(update_fields=["reset_token", "reset_issued_at"])


@transaction.atomic
def reset_complete(*, member: Member, password: str) -> User:
    # Again: the account may have gained rights since the link was made.
    user = _account_of_this_club_alone(member)
    if (
        not open_resets()
        .filter(pk=member.pk, reset_token=member.reset_token)
        .update(reset_token="")
    ):
        raise IllegalError("This link has already been used.")
    password_replace(user=user, password=password)
    return user


def reset_redeem(*, token: str, password: str, guesser: Guesser, uid: str = "") -> None:
    """Either kind of link in one step. Only a mailed one has a `uid`."""
    WRONG_LINKS.check(guesser)
    if uid and (user := _mailed_to(uid, token)):
        password_replace(user=user, password=password)
    elif not uid and (member := open_resets().filter(reset_token=token).first()):
        reset_complete(member=member, password=password)
    else:
        WRONG_LINKS.count(guesser)
        raise IllegalError(
            "This link has been used or has expired. Ask for a new one.", field="token"
        )


@transaction.atomic
def password_replace(*, user: User, password: str) -> None:
    """Ends every other way in: sessions, the API token and links that are still open."""
    user.set_password(password)
    user.save(update_fields=["password"])
    Token.objects.filter(user=user).delete()
    user.memberships.update(reset_token="", reset_issued_at=None)
    forget_failed_sign_ins(username=user.username)


def account_set_email(*, user: User, email: str, password: str) -> None:
    """Whoever controls this address controls the account."""
    _require_password(user, password)
    require_bounds(User, email=email)
    user.email = email
    user.save(update_fields=["email"])


def password_change(*, user: User, password: str, new_password: str) -> None:
    _require_password(user, password)
    password_replace(user=user, password=new_password)


def _require_password(user: User, password: str) -> None:
    WRONG_PASSWORDS.check(user.pk)
    if not user.check_password(password):
        WRONG_PASSWORDS.count(user.pk)
        raise IllegalError("This is not your password.", field="password")


def _mailed_to(uid: str, token: str) -> User | None:
    try:
        user = User.objects.get(pk=int(urlsafe_base64_decode(uid)))
    except (ValueError, User.DoesNotExist):
        return None
    return user if default_token_generator.check_token(user, token) else None


def _account_of_this_club_alone(member: Member) -> User:
    """The admin sees the link, and could use it: it must open nothing beyond the admin's club."""
    user = member.user
    if user is None or not member.is_active:
        raise IllegalError("%(name)s has no access to the club.", name=member.person)
    if serves_elsewhere(member):
        raise IllegalError(
            "This account has rights outside the club. Its password can only be reset by e-mail"
            " or by whoever operates Skatwerk."
        )
    return user
