from django import forms
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from clubs.access import club_for, visitor_of
from clubs.letterhead import letterhead_of
from clubs.models import Logo, Role
from clubs.services import logo as logos
from support.forms import refusals_on

A_YEAR = 365 * 24 * 60 * 60


class LogoForm(forms.Form):
    picture = forms.FileField(
        label=_("Picture"),
        widget=forms.FileInput({"accept": ",".join(f"image/{f.lower()}" for f in logos.FORMATS)}),
    )


def club_logo(request: HttpRequest, club_id: int) -> HttpResponse:
    club = club_for(visitor_of(request), club_id, Role.ADMIN)
    if "remove" in request.POST:
        logos.logo_remove(club=club)
        return redirect("club-logo", club.pk)
    form = LogoForm(request.POST, request.FILES) if request.method == "POST" else LogoForm()
    if form.is_valid():
        with refusals_on(form):
            picture = form.cleaned_data["picture"].read(logos.MOST_BYTES + 1)
            logos.logo_set(club=club, picture=picture)
            return redirect("club-logo", club.pk)
    context = {
        "form": form,
        "title": _("Logo"),
        "club": club,
        "letterhead": letterhead_of(club),
        "megabytes": logos.MOST_MEGABYTES,
        "megapixels": logos.MOST_MEGAPIXELS,
    }
    return render(request, "clubs/logo.html", context)


@login_not_required
@require_safe
@cache_control(max_age=A_YEAR, immutable=True, private=True)
def logo_file(request: HttpRequest, token: str) -> HttpResponse:
    return HttpResponse(bytes(get_object_or_404(Logo, token=token).png), "image/png")
