"""One deal of Skat, from the first bid to its result. Knows no list, clock or player.

Actions: a bid ("18"), "hold", "pass", "take" (the skat), a declaration ("GH", "C.H7.HQ"),
a card ("CJ") and, in or out of turn, "give_up", "kontra" and "re". A Schieberamsch adds those
of `pushing`.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations

from skatcore.errors import IllegalError, UnreadableError
from skatcore.skat.auction import HOLD, PASS, Auction
from skatcore.skat.calculator import Offer, offers
from skatcore.skat.cards import DECK, POINTS, sort_cards
from skatcore.skat.contract import Contract, Game
from skatcore.skat.declaration import (
    DECLARATION,
    open_contracts,
    read_declaration,
    write_declaration,
)
from skatcore.skat.pushing import LAID_AWAY, PUSH, Pushing
from skatcore.skat.pushing import TAKE as TAKE
from skatcore.skat.result import Result, settle_game, settle_passed, settle_ramsch
from skatcore.skat.tricks import SEATS, TRICKS_IN_A_DEAL, CardPlay
from skatcore.skat.view import Options, Phase, View

GRAND_HAND = "GH"
GIVE_UP = "give_up"
KONTRA = "kontra"
RE = "re"
_ANY_TIME = (KONTRA, RE, GIVE_UP)
_LONGEST_ACTION = 16


@dataclass(frozen=True, slots=True)
class Deal:
    """Start one with `new_deal`."""

    cards: tuple[str, ...]  # ten for each seat, then the skat
    options: Options
    actions: tuple[tuple[int, str], ...] = ()
    auction: Auction = field(default_factory=Auction)
    took_skat: bool = False
    contract: Contract | None = None
    discards: tuple[str, ...] = ()
    play: CardPlay | None = None
    kontra: int | None = None  # who said it
    re: bool = False
    may_re: bool = False
    given_up: tuple[int, ...] = ()
    result: Result | None = None
    declined: tuple[int, ...] = ()  # in a Ramsch round: who wants no Grand Hand
    pushing: Pushing | None = None

    @property
    def declarer(self) -> int | None:
        return self.auction.winner

    @property
    def skat(self) -> tuple[str, ...]:
        """The two cards that are out of play."""
        return self.pushing.skat if self.pushing else self.discards or self.cards[30:]

    @property
    def picked_up(self) -> tuple[str, ...]:
        """The skat as it was taken: by the declarer, or by whoever is exchanging it now."""
        if self.pushing:
            return self.pushing.picked_up_by(self.to_act)
        return self.cards[30:] if self.took_skat else ()

    @property
    def phase(self) -> Phase:
        if self.result:
            return Phase.OVER
        if self.play:
            return Phase.PLAY
        if self.pushing:
            return Phase.EXCHANGE if self.pushing.is_taken else Phase.PUSH
        if self.declarer is None:
            return Phase.GRAND_HAND if self.options.ramsch_round else Phase.AUCTION
        return Phase.DISCARD if self.took_skat else Phase.SKAT

    @property
    def to_act(self) -> int | None:
        if self.result:
            return None
        if self.play:
            return self.play.to_act
        if self.pushing:
            return self.pushing.to_act
        if self.phase is Phase.GRAND_HAND:
            return len(self.declined)
        return self.auction.to_act if self.declarer is None else self.declarer

    def hand(self, seat: int) -> tuple[str, ...]:
        """What a seat holds now, sorted for the game, or jacks first until one is named."""
        if self.play:
            return self.play.hands[seat]
        if self.pushing:
            return sort_cards(self.pushing.hand(seat), Game.GRAND)
        skat = self.skat if self.took_skat and seat == self.declarer else ()
        return sort_cards(self.cards[10 * seat : 10 * seat + 10] + skat, Game.GRAND)

    def legal_actions(self, seat: int) -> tuple[str, ...]:
        if self.result or seat not in SEATS:
            return ()
        if self.play:
            cards = self.play.legal if seat == self.to_act else ()
            return (*cards, *(word for word in _ANY_TIME if not self._objection(seat, word)))
        if seat != self.to_act:
            return ()
        if self.pushing:
            return self.pushing.legal(seat)
        if self.phase is Phase.GRAND_HAND:
            return (*(offer.code for offer in self._offers(seat)), PASS)
        if self.declarer is None:
            return self.auction.legal
        contracts = open_contracts(self.auction.bid, hand=not self.took_skat)
        if not self.took_skat:
            return (TAKE, *map(write_declaration, contracts))
        pairs = list(combinations(self.hand(seat), 2))
        return tuple(write_declaration(contract, pair) for contract in contracts for pair in pairs)

    def apply(self, seat: int, action: str) -> "Deal":
        if not _is_action(action):
            raise UnreadableError("That is not a move in Skat.")
        if seat not in SEATS:
            raise IllegalError("Only the three players of a deal can act in it.")
        if self.result:
            raise IllegalError("The deal is over.")
        if action in _ANY_TIME:
            after = self._say(seat, action)
        elif seat != self.to_act:
            raise IllegalError("It is another player’s turn.")
        elif self.play:
            may_re = self.may_re and seat != self.declarer
            after = replace(self, play=self.play.play(action), may_re=may_re)
        elif self.pushing:
            after = self._push(self.pushing.act(seat, action))
        elif self.phase is Phase.GRAND_HAND:
            after = self._grand_hand_or_pass(seat, action)
        elif self.declarer is None:
            after = self._call(seat, action)
        elif action == TAKE and not self.took_skat:
            after = replace(self, took_skat=True)
        else:
            after = self._declare(seat, action)
        return replace(after, actions=(*self.actions, (seat, action)), result=after._settle())

    def view(self, seat: int | None) -> View:
        declares = seat is not None and seat == self.declarer
        cards = self.hand(seat) if seat is not None and seat in SEATS else ()
        shown = self.declarer if self.contract and self.contract.ouvert else None
        pushing = self.pushing
        handled = (self.picked_up, self.discards) if declares else ((), ())
        skat, discards = (pushing.picked_up_by(seat), pushing.left_by(seat)) if pushing else handled
        return View(
            seat=seat,
            phase=self.phase,
            to_act=self.to_act,
            options=self.options,
            cards=cards,
            card_counts=tuple(len(self.hand(other)) for other in SEATS),
            legal=() if seat is None else self.legal_actions(seat),
            calls=self.auction.calls,
            bid=self.auction.bid,
            next_bid=next(iter(self.auction.open_bids), None),
            declarer=self.declarer,
            took_skat=self.took_skat,
            skat=skat,
            discards=discards,
            offers=self._offers(seat) if seat is not None and seat == self.to_act else (),
            contract=self.contract,
            ramsch=self.declarer is None
            and bool(self.play or pushing or self.options.ramsch_round),
            open_cards=() if shown is None else self.hand(shown),
            leader=self.play.leader if self.play else 0,
            trick=self.play.trick if self.play else (),
            tricks=self.play.tricks if self.play else (),
            kontra=self.kontra,
            re=self.re,
            given_up=self.given_up,
            result=self.result,
            declined=self.declined,
            pushed=pushing.pushed if pushing else (),
            exchanged=pushing.exchanged if pushing else (),
        )

    def _offers(self, seat: int) -> tuple[Offer, ...]:
        """For the seat to act."""
        if self.phase not in (Phase.SKAT, Phase.DISCARD, Phase.GRAND_HAND):
            return ()
        games = offers(self.hand(seat), self.auction.bid, hand=not self.took_skat)
        if self.phase is Phase.GRAND_HAND:
            return tuple(offer for offer in games if offer.contract.game is Game.GRAND)
        return games

    def _call(self, seat: int, action: str) -> "Deal":
        auction = self.auction.call(seat, action)
        all_passed = auction.to_act is None and auction.winner is None
        if all_passed and self.options.schieberamsch:
            return replace(self, auction=auction, pushing=self._skat_to_forehand())
        ramsch = all_passed and self.options.ramsch
        return replace(self, auction=auction, play=self._start(Game.GRAND) if ramsch else None)

    def _grand_hand_or_pass(self, seat: int, action: str) -> "Deal":
        if action == PASS:
            pushing = self._skat_to_forehand() if seat == SEATS[-1] else None
            return replace(self, declined=(*self.declined, seat), pushing=pushing)
        if action not in self.legal_actions(seat):
            raise IllegalError("Only a Grand Hand is played in place of a Ramsch.")
        return replace(self, auction=replace(self.auction, winner=seat))._declare(seat, action)

    def _skat_to_forehand(self) -> Pushing:
        return Pushing(tuple(map(self.hand, SEATS)), self.skat)

    def _push(self, pushing: Pushing) -> "Deal":
        after = replace(self, pushing=pushing)
        return replace(after, play=after._start(Game.GRAND)) if pushing.to_act is None else after

    def _declare(self, seat: int, action: str) -> "Deal":
        contract, discards = read_declaration(action, self.auction.bid, hand=not self.took_skat)
        if not set(discards) <= set(self.hand(seat)):
            raise IllegalError("Only cards from the hand can be laid away.")
        play = self._start(contract.game, discards)
        return replace(self, contract=contract, discards=discards, play=play)

    def _start(self, game: Game, discards: tuple[str, ...] = ()) -> CardPlay:
        kept = (set(self.hand(seat)).difference(discards) for seat in SEATS)
        return CardPlay(game, tuple(sort_cards(cards, game) for cards in kept))

    def _say(self, seat: int, word: str) -> "Deal":
        if objection := self._objection(seat, word):
            raise objection
        if word == KONTRA:
            return replace(self, kontra=seat, may_re=True)
        if word == RE:
            return replace(self, re=True, may_re=False)
        return replace(self, given_up=(*self.given_up, seat))

    def _objection(self, seat: int, word: str) -> IllegalError | None:
        """Kontra and Re stay open until the seat's own next card, so nobody can be hurried."""
        if not (self.play and self.contract):
            return IllegalError("That is possible only once a game has been declared.")
        if seat in self.given_up:
            return IllegalError("This player has already given up.")
        if word == GIVE_UP:
            return None
        if not self.options.kontra:
            return IllegalError("This table plays without Kontra and Re.")
        if word == RE:
            if seat == self.declarer and self.may_re:
                return None
            return IllegalError("Re is the declarer’s answer to Kontra, before the next card.")
        if self.kontra is not None:
            return IllegalError("Kontra has already been said.")
        if seat == self.declarer or len(self.hand(seat)) < TRICKS_IN_A_DEAL:
            return IllegalError("Only a defender who has not yet played a card can say Kontra.")
        return None

    def _settle(self) -> Result | None:
        if not self.play:
            return settle_passed(self.skat) if self.to_act is None else None
        if self.contract is None or self.declarer is None:
            pushes = len(self.pushing.pushed) if self.pushing else 0
            return settle_ramsch(self.play, self.skat, pushes, self.options.ramsch_cap)
        return settle_game(
            self.play,
            self.skat,
            declarer=self.declarer,
            contract=self.contract,
            bid=self.auction.bid,
            given_up=self.given_up,
            kontra=self.kontra is not None,
            re=self.re,
            redeal=self.options.ramsch_round,
        )


def new_deal(cards: Sequence[str], options: Options | None = None) -> Deal:
    """`cards` are ten each for forehand, middlehand and rearhand, then the skat."""
    if sorted(cards) != sorted(DECK):
        raise UnreadableError("A deal needs each of the 32 cards once.")
    options = options or Options()
    auction = Auction(to_act=None) if options.ramsch_round else Auction()
    return Deal(tuple(cards), options, auction=auction)


def _is_action(action: str) -> bool:
    return len(action) <= _LONGEST_ACTION and (
        action in POINTS
        or action in (HOLD, PASS, TAKE, PUSH, *_ANY_TIME)
        or action.isdecimal()
        or DECLARATION.fullmatch(action) is not None
        or LAID_AWAY.fullmatch(action) is not None
    )
