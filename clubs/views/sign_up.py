"""An account without an invitation, where the operator allows it. It belongs to no club."""

from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from clubs.access import sign_in
from clubs.forms import AccountForm
from clubs.services.accounts import account_sign_up
from support.forms import posted, refusals_on


@login_not_required
def sign_up(request: HttpRequest) -> HttpResponse:
    if not settings.OPEN_SIGN_UP:
        raise Http404
    form = AccountForm(posted(request))
    if form.is_valid():
        with refusals_on(form):
            user = form.save(commit=False)
            account_sign_up(user=user, address=request.META["REMOTE_ADDR"])
            sign_in(request, user)
            return redirect("play")
    title = _("Create an account")
    intro = _(
        "What you have played as a guest in this browser comes with you. "
        "The leaderboard shows your user name, unless you choose to stay off it."
    )
    context = {"form": form, "title": title, "intro": intro, "submit": title}
    return render(request, "form_page.html", context)
