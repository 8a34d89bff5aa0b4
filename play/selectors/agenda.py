"""What a table is waiting for, and when it will act by itself."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from play.models import Pace, Room
from play.selectors.scene import Player, Scene
from tournaments.models import Series
from tournaments.series import states

State = Room.State

MOVE_SECONDS: dict[str, float] = {
    Pace.RELAXED: 1.6,
    Pace.NORMAL: 0.9,
    Pace.FAST: 0.4,
    Pace.INSTANT: 0,
}
RESULT_SECONDS: dict[str, float] = {
    Pace.RELAXED: 30,
    Pace.NORMAL: 20,
    Pace.FAST: 10,
}
# A finished trick stays for this many moves' time.
TRICK_PAUSE = 2.5
# Long enough for a reload, or for everyone to reconnect after a restart.
GRACE = timedelta(seconds=12)


@dataclass(frozen=True)
class Agenda:
    state: State
    due_at: datetime | None = None  # of the next deal, or of a move by a computer
    clock_ends: datetime | None = None


def agenda_of(scene: Scene) -> Agenda:
    if not scene.score_list.is_online:
        return Agenda(State.CLOSED)
    if scene.is_over:
        return Agenda(State.FINISHED)
    if not states.is_writable(scene.score_list, correcting=False):
        table = scene.score_list.series_table
        is_early = table and table.series.state == Series.State.DRAFT
        return Agenda(State.WAITING if is_early else State.FINISHED)
    if not scene.running and any(player.seat.is_open for player in scene.players):
        return Agenda(State.WAITING)
    people = [player for player in scene.players if not player.seat.level]
    present = [player for player in people if player.connected]
    if not present and not all(map(scene.is_leaving, people)):
        return Agenda(State.PAUSED)
    if player := scene.to_act:
        return _next_move(scene, player)
    return _next_deal(scene, people, present)


def _next_move(scene: Scene, player: Player) -> Agenda:
    room = scene.room
    seconds = MOVE_SECONDS[room.pace]
    if scene.state and scene.game.trick_just_ended(scene.state.view(None)):
        seconds *= TRICK_PAUSE
    paced = scene.last_change + timedelta(seconds=seconds)
    if player.seat.level:
        return Agenda(State.PLAYING, paced)
    clock_ends = scene.last_change + scene.turn_clock if scene.turn_clock else None
    if player.connected:
        return Agenda(State.PLAYING, clock_ends, clock_ends)
    if room.waits_for_absent and not scene.is_leaving(player):
        return Agenda(State.PAUSED)
    missed_since = max(room.resumed_at, player.last_seen or room.resumed_at)
    stand_in = max(paced, missed_since + GRACE)
    return Agenda(State.PLAYING, min(stand_in, clock_ends or stand_in), clock_ends)


def _next_deal(scene: Scene, people: list[Player], present: list[Player]) -> Agenda:
    if scene.deal is None:
        return Agenda(State.PLAYING, scene.last_change)
    pace = scene.room.pace
    if pace == Pace.INSTANT or all(player.number in scene.deal.ready for player in present):
        return Agenda(State.PLAYING, scene.last_change + timedelta(seconds=MOVE_SECONDS[pace]))
    # Alone against computers, a reader keeps nobody waiting. In a series, other tables would.
    if len(people) == 1 and not scene.score_list.series_table:
        return Agenda(State.PLAYING)
    read_by = scene.last_change + timedelta(seconds=RESULT_SECONDS[pace])
    return Agenda(State.PLAYING, read_by, read_by)
