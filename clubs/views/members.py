from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from clubs.access import club_for, member_for, visitor_of
from clubs.forms import MembershipForm, NameForm, PersonForm
from clubs.inquiry import asking
from clubs.models import Role
from clubs.selectors import (
    INVITATION_DAYS,
    RESET_DAYS,
    members_of,
    namesakes_of,
    open_invitations,
    open_resets,
)
from clubs.services.accounts import invitation_issue
from clubs.services.members import member_update
from clubs.services.new_members import member_admit
from clubs.services.passwords import reset_link
from support import network
from support.forms import posted, refusals_on
from support.stale_forms import editing

PAGE_SIZE = 100


def members(request: HttpRequest, club_id: int) -> HttpResponse:
    visitor = visitor_of(request)
    club = club_for(visitor, club_id, Role.ADMIN if request.method == "POST" else Role.MEMBER)
    form = NameForm(posted(request))
    if form.is_valid():
        with refusals_on(form), asking(form) as inquiry:
            added, is_new = member_admit(club=club, inquiry=inquiry, **form.cleaned_data)
            if not is_new:
                messages.info(request, _("Nobody was added. This is that member’s page."))
                return redirect("member", club.pk, added.pk)
            messages.success(request, _("%(name)s has been added.") % {"name": added})
            return redirect(f"{request.path}?adding")
    form.fields["first_name"].widget.attrs["autofocus"] = (
        "adding" in request.GET and not form.is_bound
    )
    active = None if request.GET.get("inactive") else True
    found = members_of(club, search=request.GET.get("q", ""), active=active)
    context = {
        "club": club,
        "section": "members",
        "tab": "members",
        "form": form,
        "is_admin": visitor.has_role(club.pk, Role.ADMIN),
        "page": Paginator(found, PAGE_SIZE).get_page(request.GET.get("page")),
    }
    return render(request, "clubs/members.html", context)


def member(request: HttpRequest, club_id: int, member_id: int) -> HttpResponse:
    member = member_for(visitor_of(request), club_id, member_id, Role.ADMIN)
    title, back = member.person.name, reverse("members", args=[club_id])
    person_form = editing(PersonForm(posted(request), instance=member.person))
    form = editing(MembershipForm(posted(request), instance=member))
    if person_form.is_valid() and form.is_valid():
        with refusals_on(person_form, form):
            member_update(member=member, **person_form.cleaned_data, **form.cleaned_data)
            messages.success(request, _("Saved."))
            if "role" in form.changed_data and member.role != Role.MEMBER and not member.user:
                # The new role is of no use without an invitation.
                return redirect(request.path + "#account")
            return redirect(back)
    context = {
        "club": member.club,
        "section": "members",
        "member": member,
        "title": title,
        "back": back,
        "person_form": person_form,
        "form": form,
        "invitation_days": INVITATION_DAYS,
        "reset_days": RESET_DAYS,
        "has_namesakes": namesakes_of(member).exists(),
    }
    if open_resets().filter(pk=member.pk).exists():
        context["reset"] = reset_link(member)
    if open_invitations().filter(pk=member.pk).exists():
        path = reverse("invitation", args=[member.invitation_token])
        context["invitation"] = network.best_link(path)
    return render(request, "clubs/member.html", context)


@require_POST
def member_invite(request: HttpRequest, club_id: int, member_id: int) -> HttpResponse:
    invitation_issue(member=member_for(visitor_of(request), club_id, member_id, Role.ADMIN))
    return redirect(reverse("member", args=[club_id, member_id]) + "#invitation")
