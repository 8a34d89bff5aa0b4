"""The tables of a series that are played online, and what their organizer can do."""

from collections.abc import Collection
from functools import partial
from typing import Any

from django.db import transaction

from clubs.models import Person
from play.games import GAMES
from play.models import Room, Seat
from play.selectors.rooms import online_room_at
from play.selectors.scene import Player, Scene, scene_of
from play.services.moves import deal_abandon
from play.services.rooms import computer_name, require_level, room_attach
from play.services.turns import announce, changing, locked, room_catch_up
from skatcore.errors import IllegalError
from support.live import publish
from support.refusals import ConflictError
from support.tokens import new_token
from tournaments.lists.services.author import Author
from tournaments.lists.services.ledger import open_ledger
from tournaments.lists.services.lists import list_set_online
from tournaments.models import Entry, Occupant, Series, Table
from tournaments.series import states
from tournaments.topics import list_topic

AT_DESK = Author(Entry.Source.DESK)


@transaction.atomic
def table_go_online(*, table: Table, **settings: Any) -> Room:
    """For a table that is online already, this changes its settings."""
    score_list = table.score_list
    list_set_online(score_list=score_list, online=True)
    states.require(Series.objects.get(pk=table.series_id), states.Action.CHANGE_SEATS)
    room = Room.objects.filter(score_list=score_list).first() or room_attach(score_list)
    Room.objects.filter(pk=room.pk).update(closes_after_deal=False, **settings)
    _seats_issue(room.pk)
    announce(room.pk)
    room.refresh_from_db()
    return room


def table_go_offline(*, table: Table, at_once: bool = False) -> None:
    """Move to hand entry after the deal in play, or `at_once` by throwing that deal in."""
    room = online_room(table)
    with changing(room.pk) as scene:
        if scene.running and not at_once:
            Room.objects.filter(pk=room.pk).update(closes_after_deal=True)
        else:
            deal_abandon(room)
            list_set_online(score_list=scene.score_list, online=False)


@transaction.atomic
def tables_choose(
    *, series: Series, numbers: Collection[int], changed: Collection[str] = (), **settings: Any
) -> None:
    """Exactly these tables are online. One that already is takes only the `changed` settings."""
    news = {name: value for name, value in settings.items() if name in changed}
    for table in series.tables.select_related("score_list"):
        if table.number in numbers and not table.score_list.is_online:
            table_go_online(table=table, **settings)
        elif table.number not in numbers and table.score_list.is_online:
            table_go_offline(table=table)
        elif table.number in numbers and news:
            with changing(online_room(table).pk) as scene:
                Room.objects.filter(pk=scene.room.pk).update(**news)


def table_follow_list(list_id: int) -> None:
    """Once for the room, by whoever changed its list, so that no viewer has to write."""
    rooms = Room.objects.filter(score_list=list_id).values_list("pk", "score_list__table")
    for room_id, table_id in rooms:
        if table_id:
            _seats_issue(room_id)
        # Afterwards, since the desk may hold the tournament's lock, which a move waits for.
        transaction.on_commit(partial(room_catch_up, room_id=room_id), robust=True)


def _seats_issue(room_id: int) -> None:
    """Everyone on the list gets a seat link. After a redraw, a link follows its entrant."""
    if all(player.seat.pk for player in scene_of(room_id).everyone):
        return
    with changing(room_id) as scene:
        for person_id in {each.seat.person_id for each in scene.everyone if not each.seat.pk}:
            left_behind = Seat.objects.filter(
                person=person_id,
                room__score_list__table__series=scene.score_list.table.series_id,
                room__deals=None,
            ).first()
            seat = left_behind or Seat(person_id=person_id)
            seat.room_id, seat.claimed_at = room_id, None
            seat.save()
            seat.presences.all().delete()


def seat_unclaimed(*, table: Table, number: int) -> Seat:
    """For the organizer to open. A seat that someone has taken shows its cards to nobody else."""
    room = online_room(table)
    with locked(room.pk) as scene:
        seat = _person_on(scene, number).seat
        if not seat.is_open:
            raise ConflictError("Someone has taken this seat. Replace its link to free it.")
        return seat


def seat_link_replace(*, table: Table, number: int) -> None:
    """Whoever holds the old link is turned away, and so is a computer that substitutes."""
    with changing(online_room(table).pk) as scene:
        _vacate(scene, number)


def seat_give_to_computer(*, table: Table, number: int, level: str) -> None:
    room = online_room(table)
    require_level(room.game, level)
    if GAMES[room.game].has_substitutes:
        _substitute(room, number, level)
    else:
        _hand_over(room, number, level)


def _substitute(room: Room, number: int, level: str) -> None:
    """At once, and for the entrant: a partner's result depends on this seat too."""
    with changing(room.pk) as scene:
        states.require_writable(scene.score_list, correcting=False)
        _vacate(scene, number, level)


def _vacate(scene: Scene, number: int, level: str = "") -> None:
    seats = Seat.objects.filter(pk=_person_on(scene, number).seat.pk)
    seats.update(token=new_token(), claimed_at=None, user=None, profile=None, level=level)
    publish(list_topic(scene.score_list.pk))


def _hand_over(room: Room, number: int, level: str) -> None:
    """From the next deal on, outside the ranking."""
    with changing(room.pk) as scene:
        states.require_writable(scene.score_list, correcting=False)
        leaver, first = _person_on(scene, number).occupant, scene.next_number
        if scene.turn(first) is None or not leaver.span.covers(first):
            raise IllegalError("This seat has no deal left to play.", field="seat")
        computer_take_over(scene, leaver, first, level)


def computer_take_over(scene: Scene, leaver: Occupant, first: int, level: str) -> None:
    """Call under the lock. The games before `first` stay the leaver's."""
    with open_ledger(scene.score_list, AT_DESK) as ledger:
        computer = Person.named(computer_name(leaver.seat))
        computer.save()
        Seat.objects.create(room=scene.room, person=computer, level=level)
        stay = Occupant.objects.filter(pk=leaver.pk)
        if leaver.first_game == first:
            stay.update(person=computer, entrant=None)
        else:
            stay.update(last_game=first - 1)
            ledger.score_list.occupants.create(
                series_id=leaver.series_id,
                seat=leaver.seat,
                person=computer,
                first_game=first,
                last_game=leaver.last_game,
            )
        ledger.occupants, ledger.changed = list(ledger.score_list.occupants.all()), True


def online_room(table: Table) -> Room:
    room = online_room_at(table)
    if room is None:
        raise IllegalError("This table is not played online.")
    return room


def _person_on(scene: Scene, number: int) -> Player:
    for player in scene.players:
        if player.number == number and (not player.seat.level or scene.is_substituted(player)):
            return player
    raise IllegalError("No person sits on seat %(number)s.", field="seat", number=number)
