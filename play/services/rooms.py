"""Rooms that belong to no series."""

import secrets
from collections.abc import Mapping, Sequence
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from clubs.models import WHOLE_NAME, Person, User
from play.games import GAMES
from play.games.table_game import Terms
from play.models import Level, Pace, Room, Seat
from play.selectors.scene import Player, Scene
from play.services.turns import announce, changing
from skatcore.errors import IllegalError
from skatcore.matching import Identity, Verdict, compare
from support.bounds import Bounds, require_within
from support.live import publish
from support.refusals import ConflictError
from support.text import tidy
from support.tokens import ROOM_CODE_LENGTH, new_code
from tournaments.lists.services.lists import list_set_online
from tournaments.models import Occupant, ScoreList, Scoring
from tournaments.models.score_list import MOST_SEATS
from tournaments.topics import list_topic

OPEN = "open"
ROOM_GAMES = Bounds(min_value=1, max_value=120)
SEAT_NUMBER = Bounds(min_value=1, max_value=MOST_SEATS)
# One for each seat, so that no two computers at a table share a name.
COMPUTER_NAMES = ("Alma", "Bruno", "Clara", "Dieter", "Edda")


@transaction.atomic
def room_create(
    *,
    seats: Sequence[str],
    game: str = "skat",
    games: int = 12,
    pace: str = Pace.NORMAL,
    turn_clock: bool = False,
    scoring: str = Scoring.SEEGER_FABIAN,
    house_rules: Sequence[str] = (),
    options: Mapping[str, Any] | None = None,
    host: User | None = None,
) -> Room:
    """Each of the `seats` is open, or a computer's level."""
    if game not in GAMES:
        raise IllegalError("A room plays one of: %(games)s.", field="game", games=", ".join(GAMES))
    if unknown := set(house_rules) - set(GAMES[game].house_rules):
        raise IllegalError(
            "This game has no house rule %(rule)s online.", field="house_rules", rule=min(unknown)
        )
    if len(seats) not in GAMES[game].table_sizes:
        raise IllegalError(
            "This game cannot be played with %(count)s seats.", field="seats", count=len(seats)
        )
    require_within(ROOM_GAMES, games, field="games")
    levels = ["" if seat == OPEN else seat for seat in seats]
    for level in filter(None, levels):
        require_level(game, level, field="seats")
    names = [
        computer_name(number) if level else open_seat_name(number)
        for number, level in enumerate(levels, start=1)
    ]
    score_list = GAMES[game].new_list(names, Terms(games, scoring, house_rules, options or {}))
    list_set_online(score_list=score_list, online=True)
    room = room_attach(score_list, pace=pace, turn_clock=turn_clock, host=host)
    Seat.objects.bulk_create(
        Seat(room=room, person_id=occupant.person_id, level=level)
        for occupant, level in zip(score_list.occupants.all(), levels, strict=True)
    )
    announce(room.pk)
    return room


@transaction.atomic
def room_open(*, name: str, host: User | None, **settings: Any) -> Seat:
    """A new room with its host on the first open seat. A refused name leaves no room behind."""
    return room_join(room=room_create(host=host, **settings), name=name, user=host)


def room_attach(score_list: ScoreList, **settings: Any) -> Room:
    if not score_list.entries.exists():
        game = GAMES[score_list.game]
        dealer, _cards = game.rules.opening(secrets.SystemRandom(), game.options(score_list))
        ScoreList.objects.filter(pk=score_list.pk).update(first_dealer=dealer)
    code = new_code(ROOM_CODE_LENGTH)
    while Room.objects.filter(code=code).exists():
        code = new_code(ROOM_CODE_LENGTH)
    return Room.objects.create(score_list=score_list, code=code, **settings)


def room_join(
    *,
    room: Room,
    name: str,
    user: User | None = None,
    wish: int = 0,
    seat: int | None = None,
) -> Seat:
    """Take exactly that `seat`, or else seat `wish` if it is open, or the first that is.

    The match begins when the last one is taken.
    """
    name = tidy(name)
    if not name:
        raise IllegalError("Enter your name.", field="name")
    require_within(WHOLE_NAME, name, field="name")
    with changing(room.pk) as scene:
        free = {player.number: player for player in _open_seats(scene)}
        if not free:
            raise ConflictError("All seats are taken. You can watch.")
        if seat is not None and player_on(scene, seat).number not in free:
            raise ConflictError("That seat has just been taken. Choose another.")
        if is_taken(name, [each.occupant.name for each in scene.players if not each.seat.is_open]):
            raise IllegalError("Someone at this table has that name already.", field="name")
        number = next(each for each in (seat, wish, *free) if each in free)
        return seat_occupy(free[number], name, user=user, claimed_at=scene.now)


def seat_change(*, room: Room, seat_id: int, seat: int) -> None:
    """While the room waits, move to that `seat`. Whoever is there gets the one that is left."""
    with changing(room.pk) as scene:
        own = _seated(scene, seat_id)
        if (other := player_on(scene, seat)) is own:
            return
        _require_waiting(scene)
        own.occupant.person, other.occupant.person = other.occupant.person, own.occupant.person
        Occupant.objects.bulk_update([own.occupant, other.occupant], ["person"])
        if other.seat.claimed_at is None:  # named after its seat
            name = computer_name if other.seat.level else open_seat_name
            seat_occupy(own, name(own.number), level=other.seat.level)
        publish(list_topic(room.score_list_id))


def seat_leave(*, room: Room, seat_id: int | None) -> None:
    """While the room waits, the seat opens again. Its player may come back, by any name."""
    with changing(room.pk) as scene:
        own = _seated(scene, seat_id)
        _require_waiting(scene)
        seat_occupy(own, open_seat_name(own.number))
        publish(room.topic, "access")


def _seated(scene: Scene, seat_id: int | None) -> Player:
    for player in scene.players:
        if seat_id and player.seat.pk == seat_id:
            return player
    raise IllegalError("Take a seat first.")


def _require_waiting(scene: Scene) -> None:
    if not _open_seats(scene) or scene.latest:
        raise IllegalError("The match has begun, so the seats stay as they are.")


def player_on(scene: Scene, seat: int) -> Player:
    for player in scene.players:
        if player.number == seat:
            return player
    raise IllegalError("This table has no seat %(number)s.", field="seat", number=seat)


def is_taken(name: str, others: Sequence[str]) -> bool:
    return any(
        name == other or compare(Identity(name), Identity(other)).verdict is Verdict.SAME
        for other in others
    )


def room_fill(*, room: Room, level: str) -> None:
    """Give the open seats to computers, so that the match can begin."""
    require_level(room.score_list.game, level)
    with changing(room.pk) as scene:
        if not any(player.seat.claimed_at for player in scene.players):
            raise IllegalError("Take a seat first.")
        for player in _open_seats(scene):
            seat_occupy(player, computer_name(player.number), level=level)


def require_level(game: str, level: str, field: str = "level") -> None:
    levels = GAMES[game].rules.levels
    if level not in levels or level not in Level.values:
        raise IllegalError(
            "A computer player is one of: %(levels)s.", field=field, levels=", ".join(levels)
        )


def open_seat_name(seat: int) -> str:
    return _("Seat %(number)s") % {"number": seat}


def computer_name(seat: int) -> str:
    return f"{COMPUTER_NAMES[seat - 1]} (PC)"


def _open_seats(scene: Scene) -> list[Player]:
    if scene.score_list.series_table:
        raise IllegalError("This table belongs to a series. Ask the organizer for your seat link.")
    return [player for player in scene.players if player.seat.is_open]


def seat_occupy(player: Player, name: str, **control: Any) -> Seat:
    """The placeholder that kept the seat on the list gives way to a new person."""
    placeholder, person = player.occupant.person, Person.named(name)
    person.save()
    Occupant.objects.filter(pk=player.occupant.pk).update(person=person)
    placeholder.delete()
    publish(list_topic(player.occupant.score_list_id))
    return Seat.objects.create(room_id=player.seat.room_id, person=person, **control)
