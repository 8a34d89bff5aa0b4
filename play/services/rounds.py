"""Any player may start or end a round, as at a real table. A dealt game stays as it is."""

from play.selectors.rounds import BOCK, Round, rounds_of
from play.selectors.scene import Scene
from play.services.moves import ONLINE
from play.services.turns import changing
from skatcore.errors import IllegalError
from support.refusals import ConflictError
from tournaments.lists.services import rounds


def round_start(*, room_id: int, seat_id: int | None, kind: str, first: int) -> None:
    """`first` repeats the snapshot, so that two taps, or two players, start one round."""
    with changing(room_id) as scene:
        standing = _round_for(scene, seat_id, kind)
        if first in range(standing.following, standing.following + standing.to_come):
            return
        if first != standing.first:
            raise ConflictError("The table has moved on in the meantime.")
        start = rounds.bock_round_start if kind == BOCK else rounds.ramsch_round_start
        start(score_list=scene.score_list, author=ONLINE, first=first)


def rounds_end(*, room_id: int, seat_id: int | None, kind: str) -> None:
    with changing(room_id) as scene:
        first = _round_for(scene, seat_id, kind).following
        cancel = rounds.bock_rounds_cancel if kind == BOCK else rounds.ramsch_rounds_cancel
        cancel(score_list=scene.score_list, author=ONLINE, first=first)


def _round_for(scene: Scene, seat_id: int | None, kind: str) -> Round:
    is_seated = seat_id is not None and any(each.seat.pk == seat_id for each in scene.players)
    if not (is_seated and scene.score_list.is_online):
        raise IllegalError("You are not playing in this deal.")
    for each in rounds_of(scene):
        if each.kind == kind:
            return each
    raise IllegalError("This table plays no such rounds.", field="kind")
