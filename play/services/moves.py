"""Dealing, moving, and putting a finished deal on the list."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from play.models import Deal, Move, Room
from play.selectors.agenda import agenda_of
from play.selectors.rounds import round_options
from play.selectors.scene import Scene, scene_of
from play.services.duplicate import shared_deal_take
from play.services.turns import announce, announce_scene, locked
from skatcore import protocol
from skatcore.errors import IllegalError
from support.prepared import insert_row
from support.refusals import ConflictError
from tournaments.lists.services.author import Author
from tournaments.lists.services.hands import hand_enter
from tournaments.lists.services.lists import list_set_online
from tournaments.models import Entry
from tournaments.series import states

ONLINE = Author(Entry.Source.ONLINE)


class Choice(NamedTuple):
    position: int
    action: str
    stood_in: bool = False


def move_make(*, room_id: int, seat_id: int | None, deal: int, moves: int, action: str) -> None:
    """`deal` and `moves` say what the player was looking at, so nothing counts twice or late."""
    with locked(room_id) as scene:
        states.require_writable(scene.score_list, correcting=False)
        if scene.running is None:
            raise IllegalError("No deal is being played just now.")
        position = scene.position_of(seat_id)
        if position is None:
            raise IllegalError("You are not playing in this deal.")
        if (deal, moves) != (scene.running.number, len(scene.moves)):
            raise ConflictError("The table has moved on in the meantime.")
        announce_scene(moves_store(scene, _with_answers(scene, Choice(position, action))))


def _with_answers(scene: Scene, choice: Choice) -> list[Choice]:
    """Only a computer that holds its seat answers. A stand-in decides nothing for an absentee."""
    assert scene.state
    choices, state = [choice], scene.state.apply(choice.position, choice.action)
    for position, player in scene.by_position.items():
        if player.seat.level and (answer := scene.game.out_of_turn(state.view(position))):
            choices.append(Choice(position, answer, stood_in=scene.is_substituted(player)))
            state = state.apply(position, answer)
    return choices


def ready_say(*, room_id: int, seat_id: int | None, deal: int) -> None:
    """Saying it twice, or after the next deal has begun, changes nothing."""
    with locked(room_id) as scene:
        read = scene.deal
        if not (seat_id and read and read.finished_at and read.number == deal):
            return
        own = {player.number for player in scene.everyone if player.seat.pk == seat_id}
        if not own <= set(read.ready):
            Deal.objects.filter(pk=read.pk).update(ready=sorted(own.union(read.ready)))
            announce(room_id)


def moves_store(scene: Scene, choices: Sequence[Choice]) -> Scene:
    """Call under the lock, while a deal is running. Its last move also books it.

    Returns the scene after the moves.
    """
    deal, state = scene.running, scene.state
    assert deal and state
    for choice in choices:
        state = state.apply(choice.position, choice.action)
    moves = scene.moves + [
        insert_row(Move(deal=deal, number=number, made_at=scene.now, **choice._asdict()))
        for number, choice in enumerate(choices, start=len(scene.moves) + 1)
    ]
    if state.result is None:
        return replace(scene, moves=moves)
    _book(scene, deal, state, moves)
    return scene_of(scene.room.pk)


def deal_start(scene: Scene) -> None:
    """Call under the lock, when the agenda says that the next deal is due."""
    turn = scene.turn(scene.next_number)
    assert turn and agenda_of(scene).state == Room.State.PLAYING
    game, rng = scene.game, secrets.SystemRandom()
    options = game.options(scene.score_list) | round_options(scene, turn.number)
    by_seat = {player.number: player for player in scene.players_in(turn.number)}
    players = [by_seat[seat] for seat in turn.playing]
    deal_abandon(scene.room)
    if shared := shared_deal_take(scene, turn.number, rng):
        cards = shared.cards
    else:
        cards = game.rules.opening(rng, options)[1] if turn.number == 1 else game.rules.shuffle(rng)
    Deal.objects.create(
        room=scene.room,
        number=turn.number,
        dealer=turn.dealer,
        seats=turn.playing,
        cards=cards,
        is_duplicate=shared is not None,
        options=options,
        scores=game.scores_before(scene.board, turn.playing),
        computers=[position for position, player in enumerate(players) if player.seat.level],
        dealt_at=scene.now,
    )


def deal_abandon(room: Room) -> None:
    """An unfinished deal is on no list, so nothing is lost but its cards."""
    room.deals.filter(finished_at=None).delete()


def _book(scene: Scene, deal: Deal, state: protocol.Deal, moves: Sequence[Move]) -> None:
    score_list = scene.score_list
    Deal.objects.filter(pk=deal.pk).update(finished_at=scene.now)
    undone = score_list.entries.filter(kind=Entry.Kind.HAND, number=deal.number, is_current=True)
    hand_enter(
        score_list=score_list,
        number=deal.number,
        data=scene.game.rules.hand_data(state, deal.seats, score_list.seats)
        | scene.game.marks(score_list, deal.number),
        author=ONLINE,
        entry_id=f"online-deal-{deal.pk}",
        replaces=undone.values_list("revision", flat=True).first(),
        stood_in=sorted({deal.seats[move.position] for move in moves if move.stood_in}),
        hold=deal.is_duplicate,
    )
    if scene.room.closes_after_deal:
        list_set_online(score_list=score_list, online=False)
