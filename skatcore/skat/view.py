"""All that one seat may see of a deal. Browsers and computer players get nothing else."""

from dataclasses import dataclass
from enum import StrEnum

from skatcore.skat.auction import Call
from skatcore.skat.calculator import Offer
from skatcore.skat.contract import Contract
from skatcore.skat.result import Result
from skatcore.tricks import Trick


class Phase(StrEnum):
    AUCTION = "auction"
    SKAT = "skat"  # the declarer takes it, or declares a Hand game
    DISCARD = "discard"  # the declarer lays two cards away and declares, in one action
    GRAND_HAND = "grand_hand"  # in a Ramsch round, each in turn declares one or passes
    PUSH = "push"  # before a Schieberamsch, each in turn takes the skat or pushes it on
    EXCHANGE = "exchange"  # whoever took it lays two cards away
    PLAY = "play"
    OVER = "over"


SWITCHES = ("ramsch", "kontra", "schieberamsch", "ramsch_round")  # the options that are on or off


@dataclass(frozen=True, slots=True)
class Options:
    ramsch: bool = False
    kontra: bool = False
    schieberamsch: bool = False  # when all pass
    ramsch_round: bool = False  # this deal has no auction
    ramsch_cap: int | None = None


@dataclass(frozen=True, slots=True)
class View:
    """Seats are positions: 0 forehand, 1 middlehand, 2 rearhand."""

    seat: int | None  # None for a spectator
    phase: Phase
    to_act: int | None
    options: Options
    cards: tuple[str, ...]  # the seat's own, sorted for the game, trumps first
    card_counts: tuple[int, ...]
    legal: tuple[str, ...]

    calls: tuple[Call, ...]
    bid: int  # the highest so far, or 0
    next_bid: int | None  # None unless the seat to act may bid
    declarer: int | None
    took_skat: bool
    skat: tuple[str, ...]  # as picked up; only for whoever did
    discards: tuple[str, ...]  # only for whoever laid them away
    offers: tuple[Offer, ...]  # only for whoever is choosing a game

    contract: Contract | None
    ramsch: bool  # also while the skat goes round, and while a Grand Hand may replace it
    open_cards: tuple[str, ...]  # the declarer's, in an ouvert game
    leader: int
    trick: tuple[str, ...]  # in the order played, from `leader` on
    tricks: tuple[Trick, ...]
    kontra: int | None  # who said it
    re: bool
    given_up: tuple[int, ...]
    result: Result | None

    # Before a Schieberamsch, the seats that have:
    declined: tuple[int, ...] = ()  # a Grand Hand
    pushed: tuple[int, ...] = ()
    exchanged: tuple[int, ...] = ()
