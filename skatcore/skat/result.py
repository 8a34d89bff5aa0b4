"""When the play of a deal is over, and what it comes to. Knows nothing of the auction's course."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum

from skatcore.skat.cards import ALL_POINTS, card_points, count_matadors
from skatcore.skat.contract import Contract, Game
from skatcore.skat.hand import PASSED, RAMSCH, Hand
from skatcore.skat.ramsch import capped, push_factor, ramsch_entries
from skatcore.skat.tricks import SEATS, TRICKS_IN_A_DEAL, CardPlay
from skatcore.skat.value import Valuation

WINNING_POINTS = 61
SCHNEIDER_POINTS = 30
_CARDS_FOR_A_CHEAP_LOSS = 9


class Ending(StrEnum):
    PASSED = "passed"
    PLAYED_OUT = "played_out"
    FAILED = "failed"  # a Null or an announcement
    DECLARER_GAVE_UP = "declarer_gave_up"
    DEFENDERS_GAVE_UP = "defenders_gave_up"


@dataclass(frozen=True, slots=True)
class Result:
    """Tuples are by position. Cards given up count for the declarer, or the defender after."""

    ending: Ending
    hand: Hand  # as on a list whose seat 1 is forehand
    skat: tuple[str, ...]
    entries: tuple[int, ...] = (0, 0, 0)
    points: tuple[int, ...] = (0, 0, 0)  # card points, the skat's included
    tricks: tuple[int, ...] = (0, 0, 0)
    valuation: Valuation | None = None
    overbid: bool = False


def settle_passed(skat: tuple[str, ...]) -> Result:
    return Result(Ending.PASSED, Hand(PASSED), skat)


def settle_ramsch(
    play: CardPlay, skat: tuple[str, ...], pushes: int = 0, cap: int | None = None
) -> Result | None:
    """The skat goes to the last trick. None while there are cards to play."""
    if len(play.tricks) < TRICKS_IN_A_DEAL:
        return None
    points, tricks = _count(play)
    points[play.tricks[-1].winner] += card_points(skat)
    no_trick = [seat for seat in SEATS if not tricks[seat]]
    plain = ramsch_entries(dict(enumerate(points)), no_trick).values()
    entries = tuple(capped(entry * push_factor(pushes), cap) for entry in plain)
    on_list = tuple(seat + 1 for seat in no_trick)
    hand = Hand(RAMSCH, points=tuple(points), no_trick=on_list, pushes=pushes)
    return Result(Ending.PLAYED_OUT, hand, skat, entries, tuple(points), tuple(tricks))


def settle_game(
    play: CardPlay,
    skat: tuple[str, ...],
    *,
    declarer: int,
    contract: Contract,
    bid: int,
    given_up: Collection[int],
    kontra: bool,
    re: bool,
    redeal: bool = False,
) -> Result | None:
    """Won with 61, Schneider with 30 or fewer, Schwarz with no trick (ISkO 5.2). None if open."""
    points, tricks = _count(play)
    points[declarer] += card_points(skat)
    ending = _ending(points, tricks, declarer, contract, given_up)
    if ending is None:
        return None

    null = contract.game is Game.NULL
    # In a Null it is the side that gives up which is left with the tricks.
    heir = declarer if (ending is Ending.DEFENDERS_GAVE_UP) != null else (declarer + 1) % 3
    if not (null and ending is Ending.FAILED):
        points[heir] += ALL_POINTS - sum(points)
        tricks[heir] += TRICKS_IN_A_DEAL - sum(tricks)

    cheap = ending is Ending.DECLARER_GAVE_UP and (
        len(play.hands[declarer]) >= _CARDS_FOR_A_CHEAP_LOSS
    )
    has_levels = not null and not cheap
    own = points[declarer]
    hand = Hand(
        contract.game.value,
        declarer=declarer + 1,
        matadors=count_matadors({*skat, *play.dealt_to(declarer)}, play.game),
        won=_made(contract, own, tricks[declarer]),
        bid=bid,
        hand=contract.hand,
        schneider=has_levels and min(own, ALL_POINTS - own) <= SCHNEIDER_POINTS,
        schneider_announced=contract.schneider_announced,
        schwarz=has_levels and tricks[declarer] in (0, TRICKS_IN_A_DEAL),
        schwarz_announced=contract.schwarz_announced,
        ouvert=contract.ouvert,
        kontra=kontra,
        re=re,
        redeal=redeal,
    )
    valuation = hand.valuation
    entries = tuple(valuation.entry if seat == declarer else 0 for seat in SEATS)
    return Result(
        ending, hand, skat, entries, tuple(points), tuple(tricks), valuation, valuation.overbid
    )


def _count(play: CardPlay) -> tuple[list[int], list[int]]:
    points, tricks = [0, 0, 0], [0, 0, 0]
    for trick in play.tricks:
        points[trick.winner] += card_points(trick.cards)
        tricks[trick.winner] += 1
    return points, tricks


def _ending(
    points: list[int],
    tricks: list[int],
    declarer: int,
    contract: Contract,
    given_up: Collection[int],
) -> Ending | None:
    if sum(tricks) == TRICKS_IN_A_DEAL:
        return Ending.PLAYED_OUT
    if declarer in given_up:
        return Ending.DECLARER_GAVE_UP
    if len(given_up) == 2:
        return Ending.DEFENDERS_GAVE_UP
    if contract.game is Game.NULL:
        failed = tricks[declarer] > 0
    elif contract.schwarz_announced:
        failed = sum(tricks) > tricks[declarer]
    else:
        failed = contract.schneider_announced and sum(points) - points[declarer] > SCHNEIDER_POINTS
    return Ending.FAILED if failed else None


def _made(contract: Contract, points: int, tricks: int) -> bool:
    if contract.game is Game.NULL:
        return tricks == 0
    if contract.schwarz_announced:
        return tricks == TRICKS_IN_A_DEAL
    if contract.schneider_announced:
        return ALL_POINTS - points <= SCHNEIDER_POINTS
    return points >= WINNING_POINTS
