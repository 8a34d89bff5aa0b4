"""Quick match, the host's door, the rematch, statistics and the leaderboard."""

from typing import Any

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from clubs.access import visitor_of
from play.access.rooms import requested_room
from play.forms.lobby import AGAINST, ONLINE_GAMES, PERIODS, DoorForm, QuickMatchForm
from play.identity import hold_profile
from play.joining import ask_for_rematch
from play.selectors.merits import leaderboard, profile_summary
from play.selectors.profiles import own_profile
from play.services.hosting import door_set, player_remove
from play.services.profiles import leaderboard_choose
from play.views.guests import for_guests, known_name
from support.forms import posted
from tournaments.models import CardGame


@for_guests
def quick_match(request: HttpRequest) -> HttpResponse:
    form = QuickMatchForm(posted(request), initial={"name": known_name(request)})
    if form.is_valid():
        request.session["player_name"] = form.cleaned_data["name"]
        hold_profile(request.session, request.user.pk)
        return redirect("quick-match-wait", form.cleaned_data["game"])
    context = {"form": form, "title": _("Quick match"), "submit": _("Find players")}
    return render(request, "form_page.html", context | {"back": reverse("play"), "section": "play"})


@for_guests
def quick_match_wait(request: HttpRequest, game: str) -> HttpResponse:
    if game not in ONLINE_GAMES:
        raise Http404
    if not known_name(request):
        return redirect("quick-match")
    context = {"game": CardGame(game), "name": known_name(request), "section": "play"}
    return render(request, "play/quick_match.html", context)


@for_guests
@require_POST
def door(request: HttpRequest, code: str) -> HttpResponse:
    granted = requested_room(request, code)
    granted.require_host()
    form = DoorForm(request.POST, granted.room, visitor_of(request))
    if not form.is_valid():
        raise BadRequest
    door_set(room=granted.room, **form.cleaned_data)
    messages.success(request, _("Saved."))
    return redirect(granted.room)


@for_guests
@require_POST
def remove(request: HttpRequest, code: str, number: int) -> HttpResponse:
    granted = requested_room(request, code)
    granted.require_host()
    player_remove(room=granted.room, number=number, own_seat_id=granted.seat_id)
    return redirect(granted.room)


@for_guests
@require_POST
def rematch(request: HttpRequest, code: str) -> HttpResponse:
    return redirect(ask_for_rematch(request, requested_room(request, code)))


@for_guests
def profile(request: HttpRequest) -> HttpResponse:
    visitor = visitor_of(request)
    if request.method == "POST":
        leaderboard_choose(user=visitor.account, on_leaderboard="on_leaderboard" in request.POST)
        messages.success(request, _("Saved."))
        return redirect("play-profile")
    summary = profile_summary(own_profile(visitor))
    for row in summary["statistics"]:
        row["label"] = CardGame(row["game"]).label
    return render(request, "play/profile.html", summary | {"section": "play"})


@for_guests
def board(request: HttpRequest) -> HttpResponse:
    offered: dict[str, dict[str, Any]] = {
        "game": ONLINE_GAMES,
        "against": AGAINST,
        "period": PERIODS,
    }
    chosen = {
        name: asked if (asked := request.GET.get(name, "")) in choices else next(iter(choices))
        for name, choices in offered.items()
    }
    switches = [
        [
            (reverse("leaderboard", query=chosen | {name: key}), label, key == chosen[name])
            for key, label in choices.items()
        ]
        for name, choices in offered.items()
    ]
    context = {"switches": switches, "rows": leaderboard(**chosen), "section": "play"}
    return render(request, "play/leaderboard.html", context)
