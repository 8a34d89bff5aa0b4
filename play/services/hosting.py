"""What the host of a room decides, and the rematch."""

from django.db import transaction

from clubs.models import Club, User
from play.models import Level, Room, Seat
from play.selectors.scene import Player, Scene
from play.services.rooms import (
    OPEN,
    computer_name,
    open_seat_name,
    room_create,
    room_join,
    seat_occupy,
)
from play.services.tables import computer_take_over
from play.services.turns import changing, locked
from skatcore.errors import IllegalError
from support.live import publish
from support.tokens import new_token
from tournaments.topics import list_topic


@transaction.atomic
def door_set(*, room: Room, is_public: bool, is_locked: bool, club: Club | None) -> None:
    """Who finds the room in the lobby, and whether anyone without a seat gets in."""
    _require_no_series(room)
    Room.objects.filter(pk=room.pk).update(is_public=is_public, is_locked=is_locked, club=club)
    publish(room.topic, "access")
    publish(list_topic(room.score_list_id))


def player_remove(*, room: Room, number: int, own_seat_id: int | None) -> None:
    """For good. Before the match the seat opens again; after that a computer plays it."""
    _require_no_series(room)
    with changing(room.pk) as scene:
        if scene.is_over:
            raise IllegalError("This match is over.")
        player = next((each for each in scene.players if each.number == number), None)
        if player is None or player.seat.level or player.seat.is_open:
            raise IllegalError("No person sits on seat %(number)s.", field="seat", number=number)
        if player.seat.pk == own_seat_id:
            raise IllegalError("You cannot remove yourself.", field="seat")
        if player.seat.profile_id:
            room.barred.add(player.seat.profile_id)
        if scene.latest:
            _give_to_computer(scene, player)
        else:
            seat_occupy(player, open_seat_name(number))
        publish(room.topic, "access")


def _give_to_computer(scene: Scene, player: Player) -> None:
    """From the deal in play on. What has been played keeps its player's name."""
    first = scene.running.number if scene.running else scene.next_number
    if first == player.occupant.first_game:
        seat_occupy(player, computer_name(player.number), level=Level.NORMAL)
        return
    seat = Seat.objects.filter(pk=player.seat.pk)
    seat.update(token=new_token(), user=None, profile=None)
    if scene.game.has_substitutes:
        seat.update(level=Level.NORMAL)
        publish(list_topic(scene.score_list.pk))
    else:
        computer_take_over(scene, player.occupant, first, Level.NORMAL)


def rematch_join(*, room: Room, seat_id: int | None, user: User | None) -> tuple[Seat, bool]:
    """The player's seat in the one rematch, and whether they opened it and so are its host."""
    _require_no_series(room)
    with locked(room.pk) as scene:
        player = next((each for each in scene.players if each.seat.pk == seat_id), None)
        if player is None:
            raise IllegalError("Only those who played can ask for a rematch.")
        if not scene.is_over:
            raise IllegalError("Finish this match first.")
        rematch = scene.room.rematch or _rematch_open(scene, user)
        own = rematch.seats.filter(profile=player.seat.profile_id).exclude(profile=None).first()
        if own is None:
            own = room_join(room=rematch, name=player.occupant.name, user=user, wish=player.number)
            Seat.objects.filter(pk=own.pk).update(profile=player.seat.profile_id)
        return own, scene.room.rematch is None


def _rematch_open(scene: Scene, host: User | None) -> Room:
    room, score_list = scene.room, scene.score_list
    rematch = room_create(
        game=room.game,
        seats=[player.seat.level or OPEN for player in scene.players],
        games=(score_list.rounds or 1) * score_list.seats,
        pace=room.pace,
        turn_clock=room.turn_clock,
        scoring=score_list.scoring,
        house_rules=score_list.house_rules,
        options=score_list.options,
        host=host,
    )
    Room.objects.filter(pk=rematch.pk).update(among_strangers=room.is_open_to_strangers)
    rematch.barred.set(room.barred.all())
    Room.objects.filter(pk=room.pk).update(rematch=rematch)
    publish(list_topic(score_list.pk))
    return rematch


def _require_no_series(room: Room) -> None:
    if room.score_list.series_table:
        raise IllegalError("This table belongs to a series. Its organizer decides who plays.")
