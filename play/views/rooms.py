"""The Play page, and rooms among friends."""

from itertools import chain
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from clubs.access import visitor_of
from play.access.admission import admit_host
from play.access.rooms import requested_room, rooms_held
from play.forms.rooms import ROOM_FORMS, CodeForm, JoinForm
from play.forms.seats import SeatForm
from play.games import GAMES
from play.identity import hold_room, hold_seat
from play.models import Level
from play.selectors.lobby import lobby_of
from play.selectors.scene import scene_of
from play.selectors.teams import teams_at
from play.services.rooms import OPEN, room_fill, room_join, room_open, seat_change, seat_leave
from play.views.guests import for_guests, known_name
from support import network
from support.forms import posted, refusals_on
from support.tokens import hold_token
from tournaments.lists.access import ListAccess
from tournaments.lists.views.lists import sheet_context
from tournaments.models import CardGame


@for_guests
def play(request: HttpRequest) -> HttpResponse:
    form = CodeForm(request.GET if "code" in request.GET else None)
    if form.is_valid():
        with refusals_on(form):
            try:
                return redirect(requested_room(request, form.cleaned_data["code"]).room)
            except Http404:
                form.add_error("code", _("No room has this code. It has six characters."))
    visitor = visitor_of(request)
    tables = lobby_of(visitor, rooms_held(visitor))
    return render(request, "play/play.html", {"form": form, "tables": tables, "section": "play"})


@for_guests
@require_POST
def play_now(request: HttpRequest) -> HttpResponse:
    game = _chosen_game(request.POST)
    seats = [OPEN, *[Level.NORMAL] * (GAMES[game].table_sizes[0] - 1)]
    return _open_room(request, known_name(request) or _("Guest"), game=game, seats=seats)


@for_guests
def room_new(request: HttpRequest) -> HttpResponse:
    game = _chosen_game(request.GET)
    form = ROOM_FORMS[game](posted(request), game=game, initial={"name": known_name(request)})
    if form.is_valid():
        with refusals_on(form):
            return _open_room(request, form.cleaned_data["name"], **form.settings)
    title = _("Open a room")
    context = {"form": form, "title": title, "submit": title, "back": reverse("play")}
    return render(
        request, "play/new_room.html", context | {"games": list(CardGame), "section": "play"}
    )


@for_guests
@never_cache
def room_page(request: HttpRequest, code: str) -> HttpResponse:
    granted = requested_room(request, code)
    room = granted.room
    if room.score_list.series_table:
        return redirect(room.score_list)
    hold_token(request.session, room.score_list.read_token)
    pressed = SeatForm(posted(request))
    chosen = pressed.cleaned_data["seat"] if pressed.is_valid() else None
    if granted.seat and chosen:
        seat_change(room=room, seat_id=granted.seat.pk, seat=chosen)
        return redirect(room)
    players = scene_of(room.pk).players
    teams = teams_at(room.score_list, players)
    form = JoinForm(posted(request), initial={"name": known_name(request)})
    if form.is_valid():
        with refusals_on(form):
            if granted.seat is None:
                name, user = form.cleaned_data["name"], visitor_of(request).user
                # Two friends who come alone mean to play together, so one team fills first.
                wish = next((each.number for each in chain(*teams) if each.seat.is_open), 0)
                seat = room_join(room=room, name=name, user=user, wish=wish, seat=chosen)
                hold_seat(request.session, seat)
                request.session["player_name"] = name
            return redirect(room)
    context = sheet_context(ListAccess(room.score_list, None)) | {
        "room": room,
        "granted": granted,
        "players": players,
        "teams": teams,
        "is_waiting": any(player.seat.is_open for player in players),
        "form": form,
        "levels": Level.choices,
        "link": network.best_link(room.get_absolute_url()),
        "is_shared": bool(network.shared_address()),
        "compact": True,
    }
    return render(request, "play/room.html", context)


@for_guests
@require_POST
def fill(request: HttpRequest, code: str) -> HttpResponse:
    granted = requested_room(request, code)
    granted.require_host()
    room_fill(room=granted.room, level=request.POST.get("level", ""))
    return redirect(granted.room)


@for_guests
@require_POST
def leave(request: HttpRequest, code: str) -> HttpResponse:
    granted = requested_room(request, code)
    seat_leave(room=granted.room, seat_id=granted.seat_id)
    # Only its host still gets into a locked room.
    return redirect("play" if granted.room.is_locked and not granted.is_host else granted.room)


def _chosen_game(said: QueryDict) -> str:
    game = said.get("game", CardGame.SKAT)
    if game not in GAMES:
        raise Http404
    return game


def _open_room(request: HttpRequest, name: str, **settings: Any) -> HttpResponse:
    admit_host(request)
    seat = room_open(name=name, host=visitor_of(request).user, **settings)
    hold_room(request.session, seat.room)
    hold_seat(request.session, seat)
    if name != _("Guest"):
        request.session["player_name"] = name
    return redirect(seat.room)
