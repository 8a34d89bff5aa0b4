"""Sending photos in, and seeing what has become of them."""

from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from clubs.access import club_for, may_allow_phones, visitor_of
from clubs.models import Role
from support import network
from support.forms import posted
from tournaments.events.access.tournaments import desk_tournament
from tournaments.events.views.desk import desk_context
from tournaments.lists.access import list_access
from tournaments.models import Photo
from tournaments.paper import photo_limits
from tournaments.paper.photos.access import desk_photo, own_table, picture_for
from tournaments.paper.photos.forms import KeepingForm
from tournaments.paper.photos.keeping import keeping_of, keeping_set, photo_delete
from tournaments.paper.photos.places import is_placed, series_in_play, with_tables

LIMITS = {
    "bytes": str(photo_limits.MOST_BYTES),
    "megabytes": photo_limits.MOST_BYTES // 10**6,
    "megapixels": photo_limits.MOST_PIXELS // 10**6,
    "pages": photo_limits.MOST_PAGES,
}


@require_safe
def inbox(request: HttpRequest, tournament_id: int) -> HttpResponse:
    visitor = visitor_of(request)
    tournament = desk_tournament(visitor, tournament_id)
    photos: dict[str, list[Any]] = {state: [] for state in Photo.State.values}
    for photo in with_tables(tournament.photos.all()):
        photos[photo.state].append((photo, is_placed(photo)))
    done = len(photos[Photo.State.READ]) + len(photos[Photo.State.REFUSED])
    context = desk_context(
        tournament,
        "desk",
        photos=photos,
        progress={"done": done, "all": done + len(photos[Photo.State.WAITING])},
        limits=LIMITS,
        series=series_in_play(tournament),
        days=keeping_of(tournament.club_id).days,
        is_admin=visitor.has_role(tournament.club_id, Role.ADMIN),
        organizes=visitor.has_role(tournament.club_id, Role.ORGANIZER),
        phones_allowed=network.phones_allowed(),
        may_allow_phones=visitor.user and may_allow_phones(request),
    )
    return render(request, "paper/photos/inbox.html", context)


@require_safe
@login_not_required
def of_a_list(request: HttpRequest, list_id: int) -> HttpResponse:
    table, author = own_table(list_access(visitor_of(request), list_id=list_id))
    photos = table.score_list.photos.order_by("-pk")
    context = {"table": table, "photos": photos, "at_desk": author.at_desk, "limits": LIMITS}
    return render(request, "paper/photos/of_a_list.html", context | {"club": table.score_list.club})


@require_safe
@login_not_required
def picture(request: HttpRequest, photo_id: int) -> HttpResponse:
    return picture_for(visitor_of(request), photo_id)


@require_POST
def delete(request: HttpRequest, photo_id: int) -> HttpResponse:
    photo, author = desk_photo(visitor_of(request), photo_id)
    photo_delete(photo=photo, author=author)
    return redirect("photos", photo.tournament_id)


def keeping(request: HttpRequest, club_id: int) -> HttpResponse:
    club = club_for(visitor_of(request), club_id, Role.ADMIN)
    form = KeepingForm(posted(request), initial={"days": keeping_of(club.pk).days})
    if form.is_valid():
        keeping_set(club=club, **form.cleaned_data)
        messages.success(request, _("Saved."))
        return redirect("club", club.pk)
    context = {"club": club, "form": form, "title": _("Photos of lists")}
    return render(request, "form_page.html", context)
