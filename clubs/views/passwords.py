"""A forgotten password: a link by e-mail, or one that a club's admin hands over."""

import os
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import views as auth
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from clubs.access import member_for, visitor_of
from clubs.forms import ForgottenForm, NewPasswordForm
from clubs.models import Role, User
from clubs.selectors import open_resets
from clubs.services.passwords import (
    operators_link,
    password_replace,
    reset_complete,
    reset_issue,
    reset_mails_send,
)
from support.forms import posted, refusals_on


@login_not_required
def forgotten(request: HttpRequest) -> HttpResponse:
    form = ForgottenForm(posted(request)) if settings.SENDS_MAIL else None
    if form and form.is_valid():
        with refusals_on(form):
            reset_mails_send(email=form.cleaned_data["email"], asker=request.META["REMOTE_ADDR"])
            messages.success(request, _("If an account has this address, a link is on its way."))
            return redirect("login")
    python = "py" if os.name == "nt" else "python3"
    return render(request, "clubs/forgotten.html", {"form": form, "python": python})


class MailedLink(auth.PasswordResetConfirmView):
    form_class = NewPasswordForm

    def form_valid(self, form: NewPasswordForm) -> HttpResponse:
        assert isinstance(self.user, User)
        password_replace(user=self.user, password=form.cleaned_data["new_password1"])
        return _done(self.request)

    def render_to_response(self, context: dict[str, Any], **options: Any) -> HttpResponse:
        return _page(self.request, context["form"]) if self.validlink else _spent(self.request)


@login_not_required
@never_cache
def handed_link(request: HttpRequest, token: str) -> HttpResponse:
    member = open_resets().filter(reset_token=token).first()
    if not (member and member.user):
        return _spent(request)
    form = NewPasswordForm(member.user, posted(request))
    if form.is_valid():
        with refusals_on(form):
            reset_complete(member=member, password=form.cleaned_data["new_password1"])
            return _done(request)
    return _page(request, form)


@require_POST
def link_issue(request: HttpRequest, club_id: int, member_id: int) -> HttpResponse:
    visitor = visitor_of(request)
    member = member_for(visitor, club_id, member_id, Role.ADMIN)
    if link := operators_link(member=member, by=visitor.account):
        back = reverse("member", args=[club_id, member_id])
        context = {"club": member.club, "links": [(member.user, link)], "back": back}
        return render(request, "clubs/account_links.html", context)
    reset_issue(member=member)
    return redirect(reverse("member", args=[club_id, member_id], fragment="reset"))


def _page(request: HttpRequest, form: NewPasswordForm) -> HttpResponse:
    intro = _("Your user name is “%(name)s”.") % {"name": form.user}
    context = {"form": form, "title": _("Choose a new password"), "intro": intro}
    return render(request, "form_page.html", context)


def _done(request: HttpRequest) -> HttpResponse:
    messages.success(request, _("Sign in with your new password."))
    return redirect("login")


def _spent(request: HttpRequest) -> HttpResponse:
    reason = _("This link has been used or has expired. Ask for a new one.")
    return render(request, "refused.html", {"reason": reason}, status=404)
