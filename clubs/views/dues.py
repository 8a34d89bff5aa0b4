import re

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from clubs.access import club_for, visitor_of
from clubs.forms import ChargeForm, DueForm
from clubs.models import Due, Role
from clubs.selectors import dues_of, dues_sums, uncharged_members, unpaid_dues, usual_dues
from clubs.services.dues import due_remove, due_set, dues_charge, dues_take_back
from clubs.views.members import PAGE_SIZE
from support.forms import posted, refusals_on
from support.money import amount_text
from support.stale_forms import editing


def dues(request: HttpRequest, club_id: int, year: int | None = None) -> HttpResponse:
    club = club_for(visitor_of(request), club_id, Role.ADMIN)
    year = year or timezone.localdate().year
    usual = usual_dues(club, year)
    form = ChargeForm(posted(request), initial={"cents": usual})
    if form.is_valid() and "take_back" in request.POST:
        dues_take_back(club=club, year=year, **form.cleaned_data)
        return redirect("dues", club.pk, year)
    if form.is_valid():
        count = dues_charge(club=club, year=year, **form.cleaned_data)
        done = ngettext("%(count)s member was charged.", "%(count)s members were charged.", count)
        messages.success(request, done % {"count": count})
        return redirect("dues", club.pk, year)
    shown = dues_of(club, year)
    if request.GET.get("open"):
        # Who has just paid keeps his row, or a double tap would hit the next one's button.
        kept = [pk for pk in request.GET.getlist("paid") if re.fullmatch(r"[0-9]{1,18}", pk)]
        shown = shown.filter(Q(paid_on=None, cents__gt=0) | Q(member__in=kept))
    page = Paginator(shown, PAGE_SIZE).get_page(request.GET.get("page"))
    context = {
        "club": club,
        "section": "members",
        "tab": "dues",
        "year": year,
        "form": form,
        "uncharged": uncharged_members(club, year).count(),
        "usual": amount_text(usual) if usual and unpaid_dues(club, year, usual).exists() else "",
        "sums": {name: amount_text(cents) for name, cents in dues_sums(club, year).items()},
        "page": page,
        "rows": [(due, amount_text(due.cents)) for due in page],
    }
    return render(request, "clubs/dues.html", context)


def due(request: HttpRequest, club_id: int, year: int, member_id: int) -> HttpResponse:
    due, back = _due(request, club_id, year, member_id), reverse("dues", args=[club_id, year])
    if "remove" in request.POST:
        due_remove(member=due.member, year=year)
        return redirect(back)
    form = editing(DueForm(posted(request), initial={"cents": due.cents, "paid_on": due.paid_on}))
    if form.is_valid():
        with refusals_on(form):
            due_set(member=due.member, year=year, **form.cleaned_data)
            return redirect(back)
    context = {
        "club": due.member.club,
        "section": "members",
        "title": due.member.person.name,
        "intro": _("Dues %(year)s") % {"year": year},
        "form": form,
        "back": back,
    }
    return render(request, "clubs/due.html", context)


@require_POST
def due_paid(request: HttpRequest, club_id: int, year: int, member_id: int) -> HttpResponse:
    due = _due(request, club_id, year, member_id)
    due_set(member=due.member, year=year, paid_on=due.paid_on or timezone.localdate())
    query = request.GET.copy()
    if query.get("open"):
        query.appendlist("paid", str(member_id))
    return redirect(reverse("dues", args=[club_id, year], query=query))


def _due(request: HttpRequest, club_id: int, year: int, member_id: int) -> Due:
    club = club_for(visitor_of(request), club_id, Role.ADMIN)
    return get_object_or_404(dues_of(club, year), member=member_id)
