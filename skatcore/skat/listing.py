"""What a hand does to a list, plainly and by Seeger-Fabian. Knows no names and no storage."""

from collections.abc import Collection
from itertools import count

from skatcore.competition.lineup import Turn
from skatcore.competition.tally import Booking, Tally
from skatcore.errors import IllegalError
from skatcore.skat.bierlachs import as_minus_points
from skatcore.skat.hand import FREE, OWN, RAMSCH, Hand
from skatcore.skat.ramsch import capped, check_written, push_factor, ramsch_entries
from skatcore.skat.terms import NO_TERMS, Terms
from skatcore.skat.value import doubling_factor

SCHIEBERAMSCH = "schieberamsch"
HOUSE_RULES = ("ramsch", "kontra", "bock", SCHIEBERAMSCH, FREE)
GAME_BONUS = 50
# What each of the others at the table gets for a lost game, by the table's size.
LOSS_BONUS = {3: 40, 4: 30, 5: 24}


def seeger_fabian(points: int, won: int = 0, lost: int = 0, bonus: int = 0) -> Tally:
    """A + B + C, the extended scoring of the Skat tournament order."""
    return Tally(points, won, lost, bonus, points + GAME_BONUS * (won - lost) + bonus)


def has_ramsch(house_rules: Collection[str]) -> bool:
    return RAMSCH in house_rules or SCHIEBERAMSCH in house_rules


def book_hand(
    hand: Hand,
    turn: Turn,
    *,
    seats: int,
    house_rules: Collection[str],
    terms: Terms = NO_TERMS,
    bierlachs: bool = False,
) -> Booking:
    _check_house_rules(hand, house_rules)
    booking = _book(hand, turn, seats, terms)
    if not bierlachs:
        return booking
    if hand.game == FREE and booking.value > 0:
        raise IllegalError("A Bierlachs has minus points only.", field="entries")
    return booking._replace(effects=as_minus_points(booking.effects, turn.playing))


def game_effects(declarer: int, entry: int, turn: Turn) -> dict[int, Tally]:
    if entry > 0:
        return {declarer: seeger_fabian(entry, won=1)}
    effects = dict.fromkeys(turn.present, seeger_fabian(0, bonus=LOSS_BONUS[len(turn.present)]))
    return effects | {declarer: seeger_fabian(entry, lost=1)}


def _book(hand: Hand, turn: Turn, seats: int, terms: Terms) -> Booking:
    if hand.game == RAMSCH:
        return _book_ramsch(hand, turn, seats, terms.ramsch_cap)
    if hand.game == FREE:
        return _book_free_line(hand, turn)
    if not hand.has_declarer:
        return Booking(0, {})

    _check_declarer(hand.declarer, turn)
    if hand.game == OWN and terms.own_games.get(hand.name) != hand.worth:
        raise IllegalError(
            "This list has no game “%(name)s” at %(worth)s.",
            field="name",
            name=hand.name,
            worth=hand.worth,
        )
    entry = hand.valuation.entry
    return Booking(entry, game_effects(hand.declarer, entry, turn))


def with_bock_round(bock_games: Collection[int], turns: tuple[Turn, ...], played: int) -> list[int]:
    """The games under Bock once one more round is added: a deal per player, after any running."""
    free = [turn for turn in turns[played:] if turn.number not in bock_games]
    added = free[: len(free[0].present)] if free else []
    return sorted([*bock_games, *(turn.number for turn in added)])


def with_bock_moved(
    bock_games: Collection[int], turns: tuple[Turn, ...], moved: range, by: int
) -> list[int]:
    """The games under Bock once the games `moved` have all shifted `by` one place.

    A round goes with its first game, and keeps its length of a deal per player.
    """
    games: set[int] = set()
    for first in (number for number in bock_games if number - 1 not in bock_games):
        last = next(number for number in count(first) if number + 1 not in bock_games)
        shift = by if first in moved else 0
        was_cut_off = last == len(turns) and (last - first + 1) % len(turns[-1].present)
        games.update(range(first + shift, last + (0 if was_cut_off else shift) + 1))
    return sorted(number for number in games if number <= len(turns))


def _check_house_rules(hand: Hand, house_rules: Collection[str]) -> None:
    if hand.game == FREE and FREE not in house_rules:
        raise IllegalError("This list is played without free lines.", field="game")
    used = (
        (RAMSCH, "game", hand.game == RAMSCH and not has_ramsch(house_rules)),
        ("kontra", "kontra", hand.kontra),
        ("bock", "bock", hand.bock),
        (SCHIEBERAMSCH, "pushes", hand.pushes),
        (SCHIEBERAMSCH, "redeal", hand.redeal),
    )
    for rule, field, is_used in used:
        if is_used and rule not in house_rules:
            raise IllegalError(
                "This list is played without %(rule)s.", field=field, rule=rule.capitalize()
            )


def _check_declarer(seat: int, turn: Turn) -> None:
    if seat in turn.playing:
        return
    if seat == turn.dealer:
        raise IllegalError(
            "Seat %(seat)s deals game %(number)s and sits out, so cannot be the declarer.",
            field="declarer",
            seat=seat,
            number=turn.number,
        )
    raise IllegalError(
        "Seat %(seat)s does not play in game %(number)s, so cannot be the declarer.",
        field="declarer",
        seat=seat,
        number=turn.number,
    )


def _book_free_line(hand: Hand, turn: Turn) -> Booking:
    seat, value = next(each for each in enumerate(hand.entries, start=1) if each[1])
    if seat not in turn.present:
        raise IllegalError("This player is not on the list.", field="entries")
    return Booking(value, {seat: seeger_fabian(value)})


def _book_ramsch(hand: Hand, turn: Turn, seats: int, cap: int | None) -> Booking:
    taken = dict(enumerate(hand.entries or hand.points, start=1))
    # A seat that was added later in the list may be left out.
    complete = max(turn.present) <= len(taken) <= seats
    if not complete or any(taken[seat] for seat in taken.keys() - set(turn.playing)):
        raise IllegalError(
            "A Ramsch needs the card points of all %(seats)s seats, with 0 for whoever sits out.",
            field="points",
            seats=seats,
        )
    entries = {seat: taken[seat] for seat in turn.playing}
    if hand.entries:
        check_written(entries, cap)
    else:
        entries = ramsch_entries(entries, hand.no_trick)
    factor = doubling_factor(hand.doublings) * push_factor(hand.pushes)
    entries = {seat: capped(entry * factor, cap) for seat, entry in entries.items() if entry}
    effects = {seat: seeger_fabian(entry) for seat, entry in entries.items()}
    return Booking(max(entries.values(), key=abs), effects)
