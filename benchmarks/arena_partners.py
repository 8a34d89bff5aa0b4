"""Two teams of computer players on the same deals of Jass or Watten.

`python -m benchmarks.arena_partners GAME [CHALLENGER [BASELINE]]`

Each deal is played twice from a score of 0:0, with the teams changing places. So both get the
same cards, and only their play differs.
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Sequence
from random import Random
from statistics import fmean
from time import thread_time
from typing import Any

from benchmarks.duels import interval_95, milliseconds
from skatcore.jass.game import JASS
from skatcore.partners import team_of
from skatcore.protocol import CardGame
from skatcore.watten.game import WATTEN

GAMES: dict[str, CardGame[Any]] = {"jass": JASS, "watten": WATTEN}


class Arena:
    def __init__(self, game: CardGame[Any], rng: Random) -> None:
        self.game, self.rng = game, rng
        self.seconds: dict[str, list[float]] = defaultdict(list)

    def play(self, cards: Sequence[str], levels: Sequence[str]) -> int:
        """The points of forehand's team less the other's. `levels` are by team."""
        deal = self.game.deal(cards, {}, (0, 0, 0, 0))
        while (seat := deal.to_act) is not None:
            view, level = deal.view(seat), levels[team_of(seat)]
            start = thread_time()
            action = self.game.player(level)(view, self.rng)
            self.seconds[level].append(thread_time() - start)
            deal = deal.apply(seat, action)
        return int(deal.result.scores[0] - deal.result.scores[1])

    def lead(self, cards: Sequence[str], challenger: str, baseline: str) -> float:
        teams = (challenger, baseline)
        return (self.play(cards, teams) - self.play(cards, teams[::-1])) / 2


def measure(
    game: CardGame[Any], challenger: str, baseline: str, *, deals: int, seed: int
) -> dict[str, object]:
    rng = Random(seed)
    dealt = [game.shuffle(rng) for _ in range(deals)]
    arena = Arena(game, rng)
    leads = [arena.lead(cards, challenger, baseline) for cards in dealt]
    return {
        "deals": deals,
        "lead_per_deal": round(fmean(leads), 2),
        "interval_95": [round(end, 2) for end in interval_95(leads)],
        "cpu_ms_per_action": {
            level: milliseconds(arena.seconds[level]) for level in (challenger, baseline)
        },
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("challenger", nargs="?", default="normal", choices=JASS.levels)
    parser.add_argument("baseline", nargs="?", default="easy", choices=JASS.levels)
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if args.deals < 2:
        parser.error("an interval needs at least 2 deals")
    game = GAMES[args.game]
    figures = measure(game, args.challenger, args.baseline, deals=args.deals, seed=args.seed)
    print(f"{args.challenger} against {args.baseline}, in points of {args.game.capitalize()}:")
    print(json.dumps(figures, indent=2))


if __name__ == "__main__":
    main()
