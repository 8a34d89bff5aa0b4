from django import forms
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from clubs.access import sign_in, visitor_of
from clubs.forms import AccountForm, EmailForm, SetupForm
from clubs.selectors import open_invitations
from clubs.services.accounts import invitation_accept, setup_complete, setup_is_open
from clubs.services.passwords import account_set_email
from support.backup.restart import restart
from support.forms import posted, refusals_on


@login_not_required
def setup(request: HttpRequest, token: str) -> HttpResponse:
    if not setup_is_open(token):
        reason = _("This link works only once. Please sign in.")
        return render(request, "refused.html", {"reason": reason}, status=404)
    form = SetupForm(posted(request))
    if form.is_valid():
        with refusals_on(form):
            user, said = form.save(commit=False), form.cleaned_data
            club = setup_complete(
                token=token, user=user, name=said["name"], club_name=said["club_name"]
            )
            sign_in(request, user)
            return redirect("club", club.pk)
    context = {
        "form": form,
        "title": _("Welcome to Skatwerk"),
        "intro": _("Name your club and create the first administrator."),
        "submit": _("Get started"),
        "token": token,
        "can_restore": bool(restart.stop_server),
    }
    return render(request, "clubs/setup.html", context)


@login_not_required
def invitation(request: HttpRequest, token: str) -> HttpResponse:
    member = open_invitations().filter(invitation_token=token).first()
    if member is None:
        return render(request, "clubs/invitation_spent.html", status=404)
    signed_in = visitor_of(request).user
    form = forms.Form(posted(request)) if signed_in else AccountForm(posted(request))
    if form.is_valid():
        with refusals_on(form):
            user = form.save(commit=False) if isinstance(form, AccountForm) else signed_in
            assert user is not None
            invitation_accept(member=member, user=user)
            sign_in(request, user)
            return redirect("club", member.club_id)
    context = {
        "form": form,
        "title": member.club.name,
        "intro": _("This invitation is for %(name)s.") % {"name": member},
        "submit": _("Accept the invitation"),
        "is_member": signed_in and member.club.members.filter(user=signed_in).exists(),
    }
    return render(request, "clubs/invitation.html", context)


def account(request: HttpRequest) -> HttpResponse:
    user = visitor_of(request).account
    form = EmailForm(posted(request), initial={"email": user.email})
    if form.is_valid():
        with refusals_on(form):
            account_set_email(user=user, **form.cleaned_data)
            messages.success(request, _("Saved."))
            return redirect("account")
    context = {
        "form": form if settings.SENDS_MAIL else None,
        "memberships": user.memberships.filter(is_active=True).select_related("club", "person"),
    }
    return render(request, "clubs/account.html", context)
