"""What the window may ask. No route leads here, so neither the network nor a web page can."""

from collections.abc import Callable
from urllib.parse import urlsplit

from django.db.models import Q
from django.urls import reverse

from clubs.models import Role, User
from clubs.services.accounts import setup_token_issue
from clubs.services.passwords import account_link
from skatwerk.awake import a_series_runs
from skatwerk.desktop.messages import Ask
from support.backup.damage import condition


def start_page() -> str:
    if condition.flaw:
        return reverse("restore-by-link", args=[condition.rescue_token])
    token = setup_token_issue()
    return reverse("setup", args=[token]) if token else reverse("home")


def password_links() -> dict[str, str]:
    """For each admin, whose user name may be forgotten too. Everyone else can ask an admin."""
    if condition.is_unusable:
        return {}
    is_admin = Q(is_superuser=True) | Q(memberships__role=Role.ADMIN, memberships__is_active=True)
    admins = User.objects.filter(is_admin, is_active=True).distinct().order_by("username")
    return {admin.username: urlsplit(account_link(admin)).path for admin in admins}


ANSWERS: dict[Ask, Callable[[], object]] = {
    Ask.START_PAGE: start_page,
    Ask.SERIES_RUNS: lambda: not condition.is_unusable and a_series_runs(),
    Ask.PASSWORD_LINKS: password_links,
}
