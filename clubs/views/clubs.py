from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from clubs.access import club_for, visitor_of
from clubs.forms import ClubForm, ClubSettingsForm
from clubs.models import Role
from clubs.services.clubs import club_create, club_update
from support.forms import posted, refusals_on
from support.stale_forms import editing


def club_new(request: HttpRequest) -> HttpResponse:
    form = ClubForm(posted(request))
    if form.is_valid():
        with refusals_on(form):
            club = club_create(founder=visitor_of(request).account, **form.cleaned_data)
            return redirect("club", club.pk)
    return render(request, "form_page.html", {"form": form, "title": _("New club")})


def club_settings(request: HttpRequest, club_id: int) -> HttpResponse:
    club = club_for(visitor_of(request), club_id, Role.ADMIN)
    form = editing(ClubSettingsForm(posted(request), instance=club))
    back = reverse("club", args=[club.pk])
    if form.is_valid():
        with refusals_on(form):
            club_update(club=club, **form.cleaned_data)
            return redirect(back)
    context = {"form": form, "title": _("Club settings"), "club": club, "back": back}
    return render(request, "clubs/settings.html", context)
