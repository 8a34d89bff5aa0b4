"""Asking the strongest computer what it would do in one's place."""

import secrets
from datetime import timedelta

from django.db.models import Count, QuerySet
from django.utils import timezone

from play.models import Hint
from play.selectors.scene import scene_of
from play.services.turns import locked
from skatcore.errors import IllegalError
from support.prepared import Prepared
from support.queue import enqueue
from support.refusals import ConflictError

HINT_TASK = "play.hint"
WAIT_FOR_A_WORKER = timedelta(seconds=5)


@Prepared
def _unanswered(room_id: int, deal: int, moves: int) -> QuerySet[Hint]:
    """While the deal still stands at that move."""
    asked = Hint.objects.filter(deal__room=room_id, deal__number=deal, moves=moves, action="")
    return asked.alias(made=Count("deal__moves")).filter(made=moves)


def hint_ask(*, room_id: int, seat_id: int | None, deal: int, moves: int) -> Hint:
    """Ask until it has an action. That also makes up for a lost task, so hints need no sweep."""
    # Most calls only ask whether it is ready. Those need neither the lock nor the deal.
    for waiting in _unanswered(room_id, deal, moves):
        if abs(timezone.now() - waiting.queued_at) < WAIT_FOR_A_WORKER:
            return waiting
    with locked(room_id) as scene:
        if not scene.gives_hints_to(seat_id):
            raise IllegalError("Hints are for playing alone against computers, outside a series.")
        if not scene.running or (deal, moves) != (scene.running.number, len(scene.moves)):
            raise ConflictError("The table has moved on in the meantime.")
        if not scene.to_act or scene.to_act.seat.pk != seat_id:
            raise IllegalError("It is another player’s turn.")
        hint, is_new = scene.running.hints.get_or_create(
            moves=moves, defaults={"queued_at": scene.now}
        )
        if is_new or (not hint.action and abs(scene.now - hint.queued_at) >= WAIT_FOR_A_WORKER):
            Hint.objects.filter(pk=hint.pk).update(queued_at=scene.now)
            enqueue(HINT_TASK, hint.pk, slow=True)
        return hint


def hint_think(*, hint_id: int) -> None:
    """Like any computer, it is given the seat's view and nothing else."""
    unanswered = Hint.objects.filter(pk=hint_id, action="")
    if not (hint := unanswered.select_related("deal").first()):
        return
    scene = scene_of(hint.deal.room_id)
    if not scene.state or (scene.running, len(scene.moves)) != (hint.deal, hint.moves):
        return
    scene.game.warm_up()
    strongest = scene.game.rules.player(scene.game.rules.levels[-1])
    view = scene.state.view(scene.state.to_act)
    unanswered.update(action=strongest(view, secrets.SystemRandom()))
