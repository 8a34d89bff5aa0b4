"""The one filter between a table and a viewer. Cards pass only inside the engine's view."""

from collections import Counter
from dataclasses import asdict, replace
from datetime import datetime
from math import ceil
from typing import Any

from django.utils import timezone

from play.selectors.agenda import MOVE_SECONDS, Agenda, agenda_of
from play.selectors.rounds import rounds_of
from play.selectors.scene import Player, Scene
from skatcore.competition.tally import Tally
from skatcore.skat.bierlachs import payers
from tournaments.series.selectors.duplicate import tallies_with_held


def snapshot(scene: Scene, seat_id: int | None) -> dict[str, Any]:
    """Without `seat_id`, for a spectator, who sees nothing of a deal that is held back."""
    agenda, occupants = agenda_of(scene), [player.occupant for player in scene.everyone]
    if seat_id:
        tallies = dict(zip(occupants, tallies_with_held(scene.score_list, occupants), strict=True))
    else:
        tallies = {occupant: occupant.tally for occupant in occupants}
        if scene.latest and scene.latest.is_held:
            scene = replace(scene, latest=None, moves=[])
    # While a result is on the table, so are those who played for it.
    shown = scene.players_in(scene.deal.number) if scene.deal else scene.players
    you = next((each.number for each in shown if seat_id and each.seat.pk == seat_id), None)
    return {
        "event": "table",
        "version": scene.room.version,
        "state": agenda.state.value,
        "game": scene.score_list.game,
        "pace_ms": round(1000 * MOVE_SECONDS[scene.room.pace]),
        "you": you,
        "hints": scene.gives_hints_to(seat_id),
        "board": scene.board,
        "rounds": [asdict(each) for each in rounds_of(scene)],
        "payers": _payers(scene),
        "scoring": scene.score_list.scoring,
        "seats": [_seat(scene, player, tallies[player.occupant]) for player in shown],
        "deal": _deal(scene, agenda, scene.position_of(seat_id), you),
    }


def _payers(scene: Scene) -> list[int]:
    """The seats that have lost a Bierlachs, whoever has sat on them."""
    points: Counter[int] = Counter()
    for player in scene.everyone:
        points[player.number] += player.occupant.points
    return payers(points, scene.board.get("limit"))


def _seat(scene: Scene, player: Player, tally: Tally) -> dict[str, Any]:
    position = scene.position_of(player.seat.pk)
    own_moves = [move for move in scene.moves if move.position == position]
    return {
        "seat": player.number,
        "name": player.occupant.name,
        "computer": player.seat.level or None,
        "substituted": scene.is_substituted(player),
        "open": player.seat.is_open,
        "connected": player.connected or bool(player.seat.level),
        "stood_in": not player.connected and any(move.stood_in for move in own_moves),
        "position": position,
        "points": tally.points,
        "total": tally.total,
    }


def _deal(
    scene: Scene, agenda: Agenda, position: int | None, you: int | None
) -> dict[str, Any] | None:
    if scene.deal is None or scene.state is None:
        return None
    view = scene.state.view(position)
    names = {at: player.occupant.name for at, player in scene.by_position.items()}
    return {
        "number": scene.deal.number,
        "of": scene.score_list.games,
        "dealer": scene.deal.dealer,
        "moves": len(scene.moves),
        "view": asdict(view),
        "offers": scene.game.offers(view),
        "result_lines": scene.game.result_lines(
            view,
            [names.get(at, "") for at in range(len(scene.deal.seats))],
            scene.game.marks(scene.score_list, scene.deal.number),
            scene.score_list.scoring,
        ),
        "seconds_left": _seconds_until(agenda.clock_ends),
        "ready": you in scene.deal.ready,
    }


def _seconds_until(moment: datetime | None) -> int | None:
    return max(0, ceil((moment - timezone.now()).total_seconds())) if moment else None
