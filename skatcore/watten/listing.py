"""What a game, or one of its hands, does to a Watten list. Knows no names and no storage."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from skatcore.competition.tally import Booking, Tally, add_up
from skatcore.errors import IllegalError
from skatcore.partners import by_seat
from skatcore.watten.hand import Game, Hand
from skatcore.watten.options import is_tight
from skatcore.watten.raising import PLAIN_VALUE
from skatcore.watten.tournament import Scoring, tally


@dataclass(frozen=True, slots=True)
class Progress:
    """How far a list of single hands has come."""

    games: tuple[Game, ...] = ()  # those finished
    scores: tuple[int, int] = (0, 0)  # of the game in hand
    trailed: int | None = None  # the team that has stood at nil against tight opponents in it


def progress(lines: Iterable[Hand | Game], target: int) -> Progress:
    """The hand after a finished game begins the next one."""
    state = Progress()
    for line in lines:
        state = _after(state, line, target)
    return state


def regroups(
    before: Mapping[float, Hand | Game], after: Mapping[float, Hand | Game], target: int
) -> bool:
    """Whether a change parts hands of one game, or joins those of two. Lines are by their place."""

    def joined(lines: Mapping[float, Hand | Game]) -> list[bool]:
        state, games = Progress(), []
        for place in sorted(lines):
            if place in before and place in after:
                games.append(len(state.games))
            state = _after(state, lines[place], target)
        return [one == other for one, other in pairwise(games)]

    return joined(before) != joined(after)


def book_line(line: Hand | Game, before: Progress, scoring: Scoring, games: int) -> Booking:
    """A list of that many `games` takes each one hand by hand, or as its final score."""
    if len(before.games) >= games:
        raise IllegalError("All games of this list have been played.")
    if isinstance(line, Hand):
        return book_hand(line, before, scoring)
    if any(before.scores):
        raise IllegalError("This game was begun hand by hand. Finish it that way.", field="scores")
    return book_game(line, scoring)


def book_game(game: Game, scoring: Scoring) -> Booking:
    """The value is the winners' margin."""
    return _book(abs(game.scores[0] - game.scores[1]), game.scores, game, scoring)


def book_hand(hand: Hand, before: Progress, scoring: Scoring) -> Booking:
    """The hands of a game add up to what `book_game` gives for it."""
    if hand.points > PLAIN_VALUE and all(is_tight(s, scoring.target) for s in before.scores):
        raise IllegalError("With both teams tight, a hand is worth 2.", field="points")
    after = _after(before, hand, scoring.target)
    game = after.games[-1] if after.games != before.games else None
    scores = game.scores if game else after.scores
    gains = [now - then for now, then in zip(scores, before.scores, strict=True)]
    return _book(hand.points, gains, game, scoring)


def book_bye(games: Iterable[Game], scoring: Scoring) -> tuple[Tally, int]:
    """A bye's tally and points conceded, from the organiser's results with the pair as team 1."""
    effects = [book_game(game, scoring).effects for game in games]
    return add_up(each[1] for each in effects), sum(each[2].points for each in effects)


def _after(state: Progress, hand: Hand | Game, target: int) -> Progress:
    if isinstance(hand, Game):
        return Progress((*state.games, hand))
    ours = min(target, state.scores[hand.team - 1] + hand.points)
    theirs = state.scores[2 - hand.team]
    scores = (ours, theirs) if hand.team == 1 else (theirs, ours)
    if ours == target:
        return Progress((*state.games, Game(scores, comeback=state.trailed == hand.team)))
    trailed = 3 - hand.team if theirs == 0 and is_tight(ours, target) else state.trailed
    return Progress(state.games, scores, trailed)


def _book(value: int, points: Sequence[int], game: Game | None, scoring: Scoring) -> Booking:
    def effect(team: int) -> Tally:
        if game is None:
            return tally(scoring, points[team - 1])
        if game.winner != team:
            return tally(scoring, points[team - 1], lost=1)
        bonus = scoring.schneider_bonus * game.schneider + scoring.comeback_bonus * game.comeback
        return tally(scoring, points[team - 1], won=1, bonus=bonus)

    return Booking(value, by_seat(effect(1), effect(2)))
