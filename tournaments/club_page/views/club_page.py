from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from clubs.access import club_for, visitor_of
from clubs.models import Role
from support import network
from support.downloads import download
from support.forms import refusals_on
from support.stale_forms import editing
from tournaments.club_page.access import public_club
from tournaments.club_page.exports.calendar import calendar_of
from tournaments.club_page.exports.website import page_context
from tournaments.club_page.forms import ClubDateForm, ClubPageForm
from tournaments.club_page.selectors.club_page import page_of, shown_results
from tournaments.club_page.services import date_add, date_remove, page_update

RESULTS_SHOWN = 20


@login_not_required
def public_page(request: HttpRequest, club_id: int) -> HttpResponse:
    club = public_club(visitor_of(request), club_id)
    results = shown_results(club).filter(is_public=True)[:RESULTS_SHOWN]
    context = page_context(club, is_public=True) | {"results": results, "compact": True}
    return render(request, "club_page/public.html", context)


@login_not_required
def calendar(request: HttpRequest, club_id: int) -> HttpResponse:
    club = public_club(visitor_of(request), club_id)
    return download(calendar_of(club), club.name, extension="ics")


def settings(request: HttpRequest, club_id: int) -> HttpResponse:
    club = club_for(visitor_of(request), club_id, Role.ORGANIZER)
    sent = request.POST.get("form")
    form = editing(ClubPageForm(request.POST if sent == "page" else None, instance=page_of(club)))
    date_form = ClubDateForm(request.POST if sent == "date" else None)
    if form.is_valid():
        page_update(club=club, **form.cleaned_data)
        messages.success(request, _("Saved."))
        return redirect(request.path)
    if date_form.is_valid():
        with refusals_on(date_form):
            date_add(club=club, **date_form.cleaned_data)
            return redirect(request.path)
    context = {
        "club": club,
        "section": "evenings",
        "form": form,
        "date_form": date_form,
        "link": network.best_link(reverse("club-page", args=[club.pk])),
    }
    return render(request, "club_page/settings.html", context)


@require_POST
def date_delete(request: HttpRequest, club_id: int, date_id: int) -> HttpResponse:
    club = club_for(visitor_of(request), club_id, Role.ORGANIZER)
    date_remove(club_date=get_object_or_404(club.dates, pk=date_id))
    return redirect("club-page-settings", club.pk)
