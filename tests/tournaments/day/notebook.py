"""What the hall was told, kept by the test with plain arithmetic and none of the product's."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

# What each of the others gets for a lost game, by the size of the table.
LOSS_BONUS = {3: 40, 4: 30, 5: 24}


class Player(NamedTuple):
    person: int
    is_ranked: bool  # a stand-in is not


class Score(NamedTuple):
    total: int = 0
    lost: int = 0

    def plus(self, other):
        return Score(self.total + other.total, self.lost + other.lost)


@dataclass
class Game:
    declarer: int | None  # a seat
    value: int
    seated: dict[int, Player]

    def scores(self):
        """By seat."""
        if self.declarer is None:
            return {}
        if self.value > 0:
            return {self.declarer: Score(self.value + 50)}
        others = dict.fromkeys(self.seated, Score(LOSS_BONUS[len(self.seated)]))
        return others | {self.declarer: Score(self.value - 50, lost=1)}


@dataclass
class Page:
    """One table's list."""

    games: dict[int, Game] = field(default_factory=dict)
    written: dict[int, int] = field(default_factory=dict)  # the step of each game's last change
    paper: list[tuple[Player, Score]] | None = None  # counts in place of the games

    def write(self, number, game, step):
        self.games.pop(number, None)
        self.games |= {number: game} if game else {}
        self.written[number] = step

    def change_seat(self, seat, player, from_game):
        """Without a `player`, the seat is empty from then on."""
        for number, game in self.games.items():
            if number >= from_game:
                game.seated.pop(seat, None)
                game.seated |= {seat: player} if player else {}

    def scores(self):
        lines = self.paper or [
            (game.seated[seat], score)
            for game in self.games.values()
            for seat, score in game.scores().items()
        ]
        return summed(lines)


@dataclass
class Notebook:
    pages: defaultdict[str, Page] = field(default_factory=lambda: defaultdict(Page))  # by token
    # Cents in the box, by person: from the check-in, and in all once that person has settled.
    prepaid: dict[int, int] = field(default_factory=dict)
    settled: dict[int, int] = field(default_factory=dict)
    top_up: int = 0
    lost_game_fee: int = 0
    exempt: set[int] = field(default_factory=set)  # entrants

    @property
    def in_the_box(self):
        return self.top_up + sum((self.prepaid | self.settled).values())

    def handed_over(self, person):
        return (self.prepaid | self.settled).get(person, 0)

    def ranked_scores(self):
        """By person."""
        lines = (line for page in self.pages.values() for line in page.scores().items())
        return summed((player.person, score) for player, score in lines if player.is_ranked)

    def merge(self, stays, goes):
        def merged(player):
            return player._replace(person=stays) if player.person == goes else player

        for page in self.pages.values():
            page.paper = page.paper and [(merged(player), score) for player, score in page.paper]
            for game in page.games.values():
                game.seated = {seat: merged(player) for seat, player in game.seated.items()}
        assert not (self.handed_over(stays) and self.handed_over(goes)), "one payment is gone"
        for cents in (self.prepaid, self.settled):
            if goes in cents:
                cents[stays] = cents.get(stays, 0) + cents.pop(goes)


def summed(lines):
    """Scores by their key. One of nil says nothing, and is left out."""
    sums = defaultdict(Score)
    for key, score in lines:
        sums[key] = sums[key].plus(score)
    return {key: score for key, score in sums.items() if any(score)}
