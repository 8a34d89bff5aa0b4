"""A table at one moment, hidden cards included. Only `snapshot` may show it to anyone."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from django.utils import timezone
from django.utils.functional import cached_property

from play.games import GAMES
from play.games.table_game import TableGame
from play.models import Deal, Move, Room, Seat
from play.selectors import scene_rows
from play.selectors.deals import state_of
from skatcore import protocol
from skatcore.competition.lineup import Turn
from tournaments.lists.selectors.sheets import turns_of
from tournaments.models import Occupant, ScoreList

CLOCK_SECONDS = 30


@dataclass(frozen=True)
class Player:
    occupant: Occupant
    seat: Seat  # not yet saved for someone who has only just been put on the list
    lease: datetime | None
    connected: bool

    @property
    def number(self) -> int:
        return self.occupant.seat

    @property
    def last_seen(self) -> datetime | None:
        return max(
            filter(None, [self.lease, self.seat.left_at, self.seat.claimed_at]), default=None
        )


@dataclass(frozen=True)
class Scene:
    room: Room
    now: datetime
    everyone: list[Player]  # who ever was or will be on the list
    last_hand: int
    latest: Deal | None
    moves: list[Move]  # of the latest deal
    board: dict[str, Any]

    @property
    def score_list(self) -> ScoreList:
        return self.room.score_list

    @property
    def game(self) -> TableGame:
        return GAMES[self.score_list.game]

    @cached_property
    def turns(self) -> tuple[Turn, ...]:
        """A game to a target has no more once it is decided."""
        turns = turns_of(self.score_list, [player.occupant for player in self.everyone])
        return turns[: self.score_list.games]

    @property
    def turn_clock(self) -> timedelta | None:
        seconds = self.game.seconds_to_decide or (self.room.turn_clock and CLOCK_SECONDS)
        return timedelta(seconds=seconds) if seconds else None

    @cached_property
    def deal(self) -> Deal | None:
        """The deal on the table. One that no longer follows from the list is void."""
        deal = self.latest
        if deal is None or deal.finished_at:
            return deal
        if deal.is_duplicate and not deal.is_held:
            return None  # its cards have been shown to all
        turn = self.turn(deal.number)
        stands = turn and list(turn.playing) == deal.seats and self.last_hand < deal.number
        same_scores = deal.scores == self.game.scores_before(self.board, deal.seats)
        return deal if stands and same_scores else None

    @cached_property
    def state(self) -> protocol.Deal | None:
        return state_of(self.score_list.game, self.deal, self.moves) if self.deal else None

    @property
    def running(self) -> Deal | None:
        return self.deal if self.deal and not self.deal.finished_at else None

    @property
    def next_number(self) -> int:
        """The first game that has been neither dealt nor entered."""
        dealt = self.deal.number if self.deal else self.latest.number - 1 if self.latest else 0
        return max(dealt, self.last_hand) + 1

    @property
    def is_over(self) -> bool:
        return not self.running and self.turn(self.next_number) is None

    @property
    def players(self) -> list[Player]:
        """Those at the table now."""
        number = self.running.number if self.running else self.next_number
        return self.players_in(min(number, len(self.turns)))

    @property
    def to_act(self) -> Player | None:
        position = self.state.to_act if self.state else None
        return None if position is None else self.by_position[position]

    @cached_property
    def by_position(self) -> dict[int, Player]:
        if self.deal is None:
            return {}
        seats = self.deal.seats
        dealt_in = (each for each in self.players_in(self.deal.number) if each.number in seats)
        return {seats.index(player.number): player for player in dealt_in}

    @property
    def last_change(self) -> datetime:
        if self.deal is None:
            return self.room.resumed_at
        return max(
            self.room.resumed_at, self.moves[-1].made_at if self.moves else self.deal.dealt_at
        )

    def turn(self, number: int) -> Turn | None:
        return self.turns[number - 1] if number <= len(self.turns) else None

    def players_in(self, number: int) -> list[Player]:
        return [player for player in self.everyone if player.occupant.span.covers(number)]

    def is_leaving(self, player: Player) -> bool:
        """Someone else has the seat after this deal, so nobody waits for this player."""
        return self.running is not None and player.occupant.last_game == self.running.number

    def is_substituted(self, player: Player) -> bool:
        """A computer has the seat, and plays for the person who is on the list."""
        is_a_persons = bool(self.score_list.series_table or player.seat.claimed_at)
        return bool(player.seat.level) and is_a_persons and self.game.has_substitutes

    def gives_hints_to(self, seat_id: int | None) -> bool:
        """Only where no other person's result is at stake."""
        people = [player.seat.pk for player in self.players if not player.seat.level]
        return seat_id is not None and people == [seat_id] and not self.score_list.series_table

    def position_of(self, seat_id: int | None) -> int | None:
        held = (at for at, player in self.by_position.items() if player.seat.pk == seat_id)
        return next(held, None) if seat_id else None


def scene_of(room_id: int) -> Scene:
    now = timezone.now()
    room = scene_rows.room.one(room_id)
    board = GAMES[room.game].board(room.score_list)
    latest = next(iter(scene_rows.latest_deal(room_id)), None)
    moves = scene_rows.moves(latest.pk) if latest else []
    if latest:
        latest.room = room  # which knows its series
    seats = {seat.person_id: seat for seat in scene_rows.seats_with_lease(room_id)}
    everyone = []
    for occupant in scene_rows.occupants(room.score_list_id):
        seat = seats.get(occupant.person_id) or Seat(person=occupant.person)
        seat.room, occupant.score_list = room, room.score_list
        lease = getattr(seat, "lease", None)
        everyone.append(Player(occupant, seat, lease, lease is not None and lease > now))
    last_hand = max((hand.number for hand in scene_rows.last_hand(room.score_list_id)), default=0)
    return Scene(room, now, everyone, last_hand, latest, moves, board)
