"""The one way to change a table: lock it, write, and announce what is due next."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from django.db import transaction
from django.utils import timezone

from play.models import Room
from play.selectors.agenda import agenda_of
from play.selectors.scene import Scene, scene_of
from play.selectors.scene_rows import locked_list
from play.selectors.shared_scenes import scene_share
from support.live import publish
from support.prepared import update_row
from support.queue import enqueue

ADVANCE_TASK = "play.advance"
COUNT_TASK = "play.count"


@contextmanager
def locked(room_id: int) -> Iterator[Scene]:
    """The list's row is the lock, so that the desk and the table take turns too."""
    with transaction.atomic():
        locked_list.one(room_id)
        yield scene_of(room_id)


@contextmanager
def changing(room_id: int) -> Iterator[Scene]:
    with locked(room_id) as scene:
        yield scene
        announce(room_id)


def announce(room_id: int) -> None:
    """Call under the lock. Viewers and the task hear of it after the commit."""
    _announce(scene_of(room_id))


def announce_scene(scene: Scene) -> None:
    """For a caller who knows the scene as it will be committed, so that nobody reads it again."""
    transaction.on_commit(partial(scene_share, scene))
    _announce(scene)


def _announce(scene: Scene) -> None:
    room = scene.room
    if room.state != Room.State.PLAYING:
        room.resumed_at = scene.now  # time that the table stood still is nobody's
    agenda = agenda_of(scene)
    due = {"state": agenda.state, "due_at": agenda.due_at, "resumed_at": room.resumed_at}
    update_row(room, version=room.version + 1, **due)
    publish(room.topic, "table", version=room.version)
    if room.state == Room.State.FINISHED and room.counted_version is None:
        enqueue(COUNT_TASK, room.pk)
    if room.due_at:
        delay = max(0, (room.due_at - timezone.now()).total_seconds())
        enqueue(ADVANCE_TASK, room.pk, room.version, delay=delay)


def room_catch_up(*, room_id: int) -> None:
    """Catch up with the list, which may have been started, closed or seated anew."""
    scene = scene_of(room_id)
    agenda = agenda_of(scene)
    if (agenda.state, agenda.due_at) != (scene.room.state, scene.room.due_at):
        with locked(room_id):
            announce(room_id)
