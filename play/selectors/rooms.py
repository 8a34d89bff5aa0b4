"""Rooms as lists and links show them."""

from typing import Any

from django.db.models import QuerySet

from play.models import Room, Seat
from play.selectors.agenda import agenda_of
from play.selectors.scene import Player, Scene, scene_of
from support import network
from tournaments.models import Series, Table


def online_room_at(table: Table) -> Room | None:
    """A table that has moved to hand entry keeps its room, but is not online."""
    return Room.objects.filter(score_list=table.score_list_id, score_list__is_online=True).first()


def online_rooms_of(series: Series) -> QuerySet[Room]:
    rooms = Room.objects.filter(score_list__table__series=series, score_list__is_online=True)
    return rooms.select_related("score_list__table").order_by("score_list__table__number")


def room_summary(room: Room) -> dict[str, Any]:
    scene = scene_of(room.pk)
    state = agenda_of(scene).state
    return {
        "code": room.code,
        "game": room.game,
        "link": network.best_link(room.get_absolute_url()),
        "list": room.score_list_id,
        "state": state,
        "finished": state == Room.State.FINISHED,
        "games": scene.score_list.games,
        "played": scene.score_list.played,
        "speed": scene.room.pace,
        "turn_clock": scene.turn_clock is not None,
        "options": scene.score_list.options,
        "seats": [_seat(player) for player in scene.players],
        "scores": [scene.game.score(player.occupant) for player in scene.players],
    }


def seat_links(scene: Scene) -> list[dict[str, Any]]:
    """For the organizer, who may well play too: the link of a seat that is taken is left out."""
    return [
        _seat(each)
        | {
            "link": _link_of(each.seat),
            "substituted": scene.is_substituted(each),
        }
        for each in scene.players
    ]


def _link_of(seat: Seat) -> str:
    return network.best_link(seat.link_path) if seat.pk and seat.is_open else ""


def _seat(player: Player) -> dict[str, Any]:
    return {
        "seat": player.number,
        "name": player.occupant.name,
        "computer": player.seat.level or None,
        "open": player.seat.is_open,
    }
