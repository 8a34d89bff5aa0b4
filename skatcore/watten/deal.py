"""One hand of Watten, from the announcements to its points. Knows no list, clock or player.

Actions: the Schlag ("9"), the trump suit ("G"), "raise", "pass", "accept", "concede" and a card.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from skatcore.errors import IllegalError, UnreadableError
from skatcore.partners import SEATS, TEAMS, partner_of, team_of
from skatcore.tricks import Trick
from skatcore.watten.cards import DECK, RANKS, SUITS, Ranking, is_maschine, ranking
from skatcore.watten.options import Options, is_tight
from skatcore.watten.raising import CALLS, CONCEDE, RAISE, Stake
from skatcore.watten.view import DEALER, FOREHAND, TRICKS_TO_WIN, Call, Phase, Result, View

_ACTIONS = frozenset((*DECK, *RANKS, *SUITS, *CALLS))


@dataclass(frozen=True, slots=True)
class Deal:
    """Start one with `new_deal`."""

    cards: tuple[str, ...]  # five for each seat; the other twelve stay hidden
    options: Options
    scores: tuple[int, ...]  # by team, before this hand
    computers: tuple[int, ...]
    hands: tuple[tuple[str, ...], ...]
    stake: Stake
    actions: tuple[tuple[int, str], ...] = ()
    schlag: str | None = None
    trump: str | None = None
    calls: tuple[Call, ...] = ()
    leader: int = FOREHAND
    trick: tuple[str, ...] = ()
    tricks: tuple[Trick, ...] = ()
    result: Result | None = None

    @property
    def ranking(self) -> Ranking:
        return ranking(self.schlag, self.trump)

    @property
    def tricks_won(self) -> tuple[int, ...]:
        return tuple(sum(team_of(t.winner) == team for t in self.tricks) for team in TEAMS)

    @property
    def phase(self) -> Phase:
        if self.result:
            return Phase.OVER
        if not self.trump:
            return Phase.TRUMP if self.schlag else Phase.SCHLAG
        if self.stake.asked:
            return Phase.ANSWER if self.stake.pending else Phase.RAISE
        return Phase.PLAY

    @property
    def to_act(self) -> int | None:
        if self.result:
            return None
        if not self.trump:
            return DEALER if self.schlag else FOREHAND
        if self.stake.asked:
            return self._speaker(self.stake.asked[0])
        return (self.leader + len(self.trick)) % 4

    def legal_actions(self, seat: int) -> tuple[str, ...]:
        if self.result or seat != self.to_act:
            return ()
        if not self.trump:
            return SUITS if self.schlag else RANKS
        if self.stake.asked:
            return self.stake.legal
        hand = self.ranking.sort(self.hands[seat])
        return tuple(self.ranking.playable(hand, self.trick, first=not self.tricks))

    def apply(self, seat: int, action: str) -> "Deal":
        if action not in _ACTIONS:
            raise UnreadableError("That is not a move in Watten.")
        if self.result:
            raise IllegalError("The deal is over.")
        if seat != self.to_act:
            raise IllegalError("It is another player’s turn.")
        if not self.trump:
            after = self._name_trump(action) if self.schlag else self._name_schlag(action)
        elif self.stake.asked:
            after = self._call(seat, action)
        else:
            after = self._play(seat, action)
        return replace(after, actions=(*self.actions, (seat, action)))

    def view(self, seat: int | None) -> View:
        may_look = seat in (SEATS if self.trump else (FOREHAND, DEALER))
        cards = self.ranking.sort(self.hands[seat]) if seat is not None and may_look else ()
        return View(
            seat=seat,
            phase=self.phase,
            to_act=self.to_act,
            options=self.options,
            scores=self.scores,
            tight=self.stake.tight,
            cards=cards,
            marks=tuple(self.ranking.mark[card] for card in cards),
            card_counts=tuple(map(len, self.hands)),
            legal=() if seat is None else self.legal_actions(seat),
            schlag=self.schlag,
            trump=self.trump,
            value=self.stake.value,
            raiser=self.stake.raiser,
            calls=self.calls,
            leader=self.leader,
            trick=self.trick,
            tricks=self.tricks,
            tricks_won=self.tricks_won,
            result=self.result,
        )

    def _speaker(self, team: int) -> int:
        """The leader or the leader's left neighbour, but a human before a computer."""
        seat = self.leader if team_of(self.leader) == team else (self.leader + 1) % 4
        partner = partner_of(seat)
        return partner if seat in self.computers and partner not in self.computers else seat

    def _name_schlag(self, rank: str) -> "Deal":
        if rank not in RANKS:
            raise IllegalError("Forehand first names a rank as the Schlag.")
        return replace(self, schlag=rank)

    def _name_trump(self, suit: str) -> "Deal":
        if suit not in SUITS:
            raise IllegalError("The dealer first names a suit as trumps.")
        after = replace(self, trump=suit)
        for seat in SEATS:
            if is_maschine(self.hands[seat]):
                return after._won_by(team_of(seat), "maschine", maschine=seat)
        return after._before_trick()

    def _call(self, seat: int, word: str) -> "Deal":
        calls = (*self.calls, Call(seat, word, len(self.tricks) + 1))
        after = replace(self, stake=self.stake.call(word), calls=calls)
        return after._won_by(1 - team_of(seat), "conceded") if word == CONCEDE else after

    def _play(self, seat: int, card: str) -> "Deal":
        if card == RAISE:
            late = IllegalError("A raise is possible only before a trick, when the team is asked.")
            raise self.stake.objection(team_of(seat)) or late
        if card not in DECK:
            raise IllegalError("A card must be played now.")
        if card not in self.hands[seat]:
            raise IllegalError("That card is not in the hand.")
        if card not in self.legal_actions(seat):
            raise IllegalError("The Hauptschlag was led, so a trump or a critical must be played.")
        hands = tuple(tuple(held for held in hand if held != card) for hand in self.hands)
        trick = (*self.trick, card)
        if len(trick) < len(SEATS):
            return replace(self, hands=hands, trick=trick)
        winner = (self.leader + self.ranking.winning_index(trick)) % 4
        tricks = (*self.tricks, Trick(self.leader, trick, winner))
        after = replace(self, hands=hands, leader=winner, trick=(), tricks=tricks)
        if TRICKS_TO_WIN in after.tricks_won:
            return after._won_by(team_of(winner), "tricks")
        return after._before_trick()

    def _before_trick(self) -> "Deal":
        leading = team_of(self.leader)
        return replace(self, stake=self.stake.ask(leading, 1 - leading))

    def _won_by(self, team: int, reason: str, maschine: int | None = None) -> "Deal":
        points, target = self.stake.value, self.options.target
        scores = tuple(min(target, self.scores[t] + points * (t == team)) for t in TEAMS)
        winner = team if scores[team] == target else None
        return replace(self, result=Result(team, points, reason, maschine, scores, winner))


def new_deal(
    cards: Sequence[str],
    options: Options | None = None,
    scores: Sequence[int] = (0, 0),
    computers: Collection[int] = (),
) -> Deal:
    """`cards` are five each from forehand on, then the rest. `scores` are by team."""
    options = options or Options()
    if sorted(cards) != sorted(DECK):
        raise UnreadableError("A deal needs each of the 32 cards once.")
    if max(scores) >= options.target:
        raise IllegalError("The game is over: a team has reached the target.")
    hands = tuple(tuple(cards[5 * seat : 5 * seat + 5]) for seat in SEATS)
    stake = Stake(options.target, tuple(is_tight(score, options.target) for score in scores))
    return Deal(tuple(cards), options, tuple(scores), tuple(sorted(computers)), hands, stake)
