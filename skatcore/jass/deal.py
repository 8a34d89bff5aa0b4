"""One deal of Schieber, from naming the mode to its count. Knows no list, clock or player.

Actions: a mode ("H", "obenabe"), "push" and a card ("HJ").
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from skatcore.errors import IllegalError, UnreadableError
from skatcore.jass.cards import DECK, MODES, OBENABE, sort_cards
from skatcore.jass.count import Count, count_deal
from skatcore.jass.options import PASSE, Options
from skatcore.jass.tricks import TRICKS_IN_A_DEAL, check_card, playable, winning_index
from skatcore.jass.view import PUSH, Phase, View
from skatcore.jass.weis import Weis, has_stoeck, scoring_weis
from skatcore.partners import SEATS, partner_of
from skatcore.tricks import Trick

FOREHAND = 0
_ACTIONS = frozenset((*DECK, *MODES, PUSH))


@dataclass(frozen=True, slots=True)
class Deal:
    """Start one with `new_deal`."""

    cards: tuple[str, ...]  # nine for each seat
    options: Options
    scores: tuple[int, ...]  # by team, before this deal
    hands: tuple[tuple[str, ...], ...]
    actions: tuple[tuple[int, str], ...] = ()
    pushed: bool = False
    mode: str | None = None
    weis: tuple[Weis, ...] = ()  # those that score
    stoeck: int | None = None  # who holds it
    leader: int = FOREHAND
    trick: tuple[str, ...] = ()
    tricks: tuple[Trick, ...] = ()
    result: Count | None = None

    @property
    def chooser(self) -> int:
        return partner_of(FOREHAND) if self.pushed else FOREHAND

    @property
    def phase(self) -> Phase:
        if self.result:
            return Phase.OVER
        return Phase.PLAY if self.mode else Phase.MODE

    @property
    def to_act(self) -> int | None:
        if self.result:
            return None
        return (self.leader + len(self.trick)) % 4 if self.mode else self.chooser

    def legal_actions(self, seat: int) -> tuple[str, ...]:
        if self.result or seat != self.to_act:
            return ()
        if self.mode:
            return playable(self.hands[seat], self.trick, self.mode)
        return MODES if self.pushed else (*MODES, PUSH)

    def apply(self, seat: int, action: str) -> "Deal":
        if action not in _ACTIONS:
            raise UnreadableError("That is not a move in Jass.")
        if self.result:
            raise IllegalError("The deal is over.")
        if seat != self.to_act:
            raise IllegalError("It is another player’s turn.")
        after = self._play(seat, action, self.mode) if self.mode else self._name(action)
        return replace(after, actions=(*self.actions, (seat, action)))

    def view(self, seat: int | None) -> View:
        weis = self.weis if self.tricks else ()
        stoeck = self.stoeck if self._stoeck_is_shown(weis) else None
        seen = self.result or self._count(stoeck, weis)
        return View(
            seat=seat,
            phase=self.phase,
            to_act=self.to_act,
            options=self.options,
            scores=self.scores,
            cards=self.hands[seat] if seat is not None and self._may_look(seat) else (),
            card_counts=tuple(map(len, self.hands)),
            legal=() if seat is None else self.legal_actions(seat),
            pushed=self.pushed,
            chooser=self.chooser,
            mode=self.mode,
            factor=self.options.factor(self.mode) if self.mode else 1,
            leader=self.leader,
            trick=self.trick,
            tricks=self.tricks,
            weis=weis,
            stoeck=stoeck,
            points=tuple(share.total for share in seen.shares),
            result=self.result,
        )

    def _name(self, action: str) -> "Deal":
        if action == PUSH and not self.pushed:
            return replace(self, pushed=True)
        if action == PUSH:
            raise IllegalError("There is no pushing back: the partner must choose.")
        if action not in MODES:
            raise IllegalError("Trumps must be named before a card is played.")
        weis = scoring_weis(self.hands, action, low_fours=self.options.low_fours)
        holder = next((seat for seat in SEATS if has_stoeck(self.hands[seat], action)), None)
        return replace(
            self,
            mode=action,
            hands=tuple(sort_cards(hand, action) for hand in self.hands),
            weis=weis if self.options.weis else (),
            stoeck=holder if self.options.stoeck else None,
        )

    def _play(self, seat: int, card: str, mode: str) -> "Deal":
        if card not in DECK:
            raise IllegalError("Trumps have already been named.")
        check_card(card, self.hands[seat], self.trick, mode)
        hands = tuple(tuple(held for held in hand if held != card) for hand in self.hands)
        trick = (*self.trick, card)
        if len(trick) < len(SEATS):
            return replace(self, hands=hands, trick=trick)
        winner = (self.leader + winning_index(trick, mode)) % 4
        tricks = (*self.tricks, Trick(self.leader, trick, winner))
        after = replace(self, hands=hands, leader=winner, trick=(), tricks=tricks)
        count = after._count(self.stoeck, self.weis)
        over = count.winner is not None or len(tricks) == TRICKS_IN_A_DEAL
        return replace(after, result=count) if over else after

    def _count(self, stoeck: int | None, weis: Sequence[Weis]) -> Count:
        return count_deal(
            self.mode or OBENABE,  # until a mode is named there is nothing to count
            self.tricks,
            stoeck=stoeck,
            weis=weis,
            options=self.options,
            scores=self.scores,
        )

    def _stoeck_is_shown(self, shown_weis: Sequence[Weis]) -> bool:
        if self.stoeck is None or self.mode is None:
            return False
        played = {action for _, action in self.actions}
        shown = (played, *(weis.cards for weis in shown_weis))
        return self.result is not None or any(has_stoeck(cards, self.mode) for cards in shown)

    def _may_look(self, seat: int) -> bool:
        """In a Passe the partner waits for forehand's decision, so that no sign can be given."""
        waiting = self.options.scoring == PASSE and not self.actions
        return seat in SEATS and not (waiting and seat == partner_of(FOREHAND))


def new_deal(
    cards: Sequence[str], options: Options | None = None, scores: Sequence[int] = (0, 0)
) -> Deal:
    """`cards` are nine each from forehand on. `scores` are by team, forehand's first."""
    options = options or Options()
    if sorted(cards) != sorted(DECK):
        raise UnreadableError("A deal needs each of the 36 cards once.")
    if options.target and max(scores) >= options.target:
        raise IllegalError("The game is over: a team has reached the target.")
    hands = tuple(sort_cards(cards[9 * seat : 9 * seat + 9], OBENABE) for seat in SEATS)
    return Deal(tuple(cards), options, tuple(scores), hands)
