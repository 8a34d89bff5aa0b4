"""What a table does by itself: deal, and move for computers, absentees and the clock."""

import secrets
import time
from datetime import timedelta

from django.utils import timezone

from play.models import Level, Pace, Room
from play.selectors.agenda import agenda_of
from play.selectors.scene import Scene, scene_of
from play.services.moves import Choice, deal_start, moves_store
from play.services.turns import ADVANCE_TASK, announce, announce_scene, locked, room_catch_up
from support.queue import enqueue
from tournaments.models import Series

THINK_TASK = "play.think"
STAND_IN = Level.NORMAL
# At the instant pace one task makes many moves, and then lets other tasks have their turn.
BATCH_SECONDS = 0.1
OVERDUE = timedelta(seconds=1)


def room_advance(*, room_id: int, version: int, may_take_long: bool = False) -> None:
    """Each version of a room queues its own task, so one for an older version has nothing to do."""
    if not Room.objects.filter(pk=room_id, version=version).exists():
        return
    seen = scene_of(room_id)
    if not _is_due(seen):
        room_catch_up(room_id=room_id)
        return
    if seen.to_act and seen.to_act.seat.level == Level.HARD and not may_take_long:
        enqueue(THINK_TASK, room_id, version, slow=True)
        return
    if may_take_long:
        seen.game.warm_up()
    choices = _think(seen, may_take_long)
    with locked(room_id) as scene:
        if not _is_due(scene) or _progress(scene) != _progress(seen):
            return
        if choices:
            announce_scene(moves_store(scene, choices))
        else:
            deal_start(scene)
            announce(room_id)


def rooms_sweep() -> None:
    overdue = Room.objects.filter(due_at__lt=timezone.now() - OVERDUE)
    for room_id, version in overdue.values_list("pk", "version"):
        enqueue(ADVANCE_TASK, room_id, version)
    # In case the process ended between a series' start and its tables'.
    held_up = Room.objects.filter(
        state=Room.State.WAITING,
        score_list__table__series__state=Series.State.RUNNING,
    )
    for room_id in held_up.values_list("pk", flat=True):
        room_catch_up(room_id=room_id)


def _is_due(scene: Scene) -> bool:
    due_at = agenda_of(scene).due_at
    return due_at is not None and due_at <= scene.now


def _progress(scene: Scene) -> tuple[int | None, int]:
    return scene.running.pk if scene.running else None, len(scene.moves)


def _think(scene: Scene, may_take_long: bool) -> list[Choice]:
    """Runs outside any transaction. A computer is given its seat's view and nothing else."""
    rules, state, rng = scene.game.rules, scene.state, secrets.SystemRandom()
    stop_at = time.monotonic() + (BATCH_SECONDS if scene.room.pace == Pace.INSTANT else 0)
    choices: list[Choice] = []
    while state and (position := state.to_act) is not None:
        player = scene.by_position[position]
        level = player.seat.level
        quick_enough = may_take_long or level != Level.HARD
        if choices and not (level and quick_enough and time.monotonic() < stop_at):
            break
        view = state.view(position)
        by_rule = rules.on_timeout(view) if player.connected else None
        action = by_rule or rules.player(level or STAND_IN)(view, rng)
        choices.append(Choice(position, action, stood_in=not level or scene.is_substituted(player)))
        state = state.apply(position, action)
    return choices
