"""This app's part of a series' table page, which knows it by these tags alone."""

from typing import Any

from django import template

from clubs.access import visitor_of
from play.access.rooms import RoomAccess, access_to, seats_as_entrant, seats_held
from play.forms.rooms import TableForm
from play.games import GAMES
from play.models import Level, Room
from play.selectors.returning import seats_to_take_back
from play.selectors.rooms import online_room_at, seat_links
from play.selectors.scene import scene_of
from support import network
from tournaments.models import ScoreList, Table

register = template.Library()


@register.inclusion_tag("play/embedded.html", takes_context=True)
def online_table(context: template.RequestContext, score_list: ScoreList) -> dict[str, Any]:
    request, visitor = context.request, visitor_of(context.request)
    granted = access_to(visitor, score_list.room, request.GET.get("seat", ""))
    in_series = seats_held(visitor).filter(room__score_list__table__series=score_list.table.series)
    return {
        "room": granted.room,
        "seat": granted.seat,
        "waiting": [] if granted.seat else seats_as_entrant(visitor, granted.room),
        "elsewhere": None if granted.seat else in_series.first(),
        "request": request,
    }


@register.inclusion_tag("play/organizer.html")
def online_controls(table: Table) -> dict[str, Any]:
    game = table.score_list.game
    room = online_room_at(table)
    if room is None:
        return {"table": table, "form": TableForm(game=game) if game in GAMES else None}
    scene = scene_of(room.pk)
    return {
        "table": table,
        "room": room,
        "form": TableForm(
            game=game, initial={name: getattr(room, name) for name in TableForm.base_fields}
        ),
        "has_substitutes": scene.game.has_substitutes,
        "seats": seat_links(scene),
        "levels": Level.choices,
        "is_shared": bool(network.shared_address()),
    }


@register.inclusion_tag("play/returning.html")
def ways_back(granted: RoomAccess) -> dict[str, Any]:
    """In a room, a player gets their seat's link, and others the seats that they may have lost."""
    room, seat = granted.room, granted.seat
    return {
        "room": room,
        "link": network.best_link(seat.link_path) if seat else "",
        "players": [] if seat else seats_to_take_back(scene_of(room.pk)),
    }


@register.inclusion_tag("play/code_warning.html")
def code_warning(room: Room) -> dict[str, Any]:
    """Stands wherever the room's code is shown, for whoever is about to pass it on."""
    return {"opens_seats": not room.is_locked and bool(seats_to_take_back(scene_of(room.pk)))}


@register.inclusion_tag("review/button.html")
def reviews_button(score_list: ScoreList) -> dict[str, Any]:
    return {"room": getattr(score_list, "room", None)}
