"""Two computer players on the same deals: `python -m benchmarks.arena [CHALLENGER [BASELINE]]`.

Each deal is played six times: with the challenger in each seat against two of the baseline, and
the other way round. So both get the same cards, and only their play differs.
"""

import argparse
import json
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from statistics import fmean
from time import thread_time

from benchmarks.duels import interval_95, milliseconds, skat_player
from skatcore.competition.lineup import Turn
from skatcore.competition.tally import Tally
from skatcore.protocol import Player
from skatcore.skat.deal import Deal
from skatcore.skat.game import SKAT
from skatcore.skat.listing import book_hand
from skatcore.skat.tricks import SEATS

GAMES_IN_A_SERIES = 36
TABLE_OF_THREE = Turn(number=1, round=1, dealer=3, present=(1, 2, 3), playing=(1, 2, 3))


@dataclass
class Arena:
    players: Mapping[str, Player]
    rng: Random
    seconds: dict[str, list[float]] = field(default_factory=dict)

    def play(self, cards: Sequence[str], levels: Sequence[str]) -> Deal:
        deal = SKAT.deal(cards, {}, (0, 0, 0))
        while (seat := deal.to_act) is not None:
            view, level = deal.view(seat), levels[seat]
            start = thread_time()
            action = self.players[level](view, self.rng)
            self.seconds.setdefault(level, []).append(thread_time() - start)
            deal = deal.apply(seat, action)
        return deal

    def lead(self, cards: Sequence[str], challenger: str, baseline: str) -> float:
        """The challenger's points less the baseline's, per seat and game, on one deal."""
        difference = 0
        for seat in SEATS:
            one = scores(self.play(cards, [challenger if s == seat else baseline for s in SEATS]))
            two = scores(self.play(cards, [baseline if s == seat else challenger for s in SEATS]))
            # Swapping the players at every seat leaves each with each hand three times.
            difference += sum((one[s] - two[s]) * (1 if s == seat else -1) for s in SEATS)
        return difference / 9

    def among_equals(self, deals: Sequence[Sequence[str]], level: str) -> dict[str, object]:
        results = [self.play(cards, [level] * 3).result for cards in deals]
        games = [result.valuation for result in results if result and result.valuation]
        return {
            "passed_percent": round(100 * (1 - len(games) / len(deals)), 1),
            "won_percent": round(100 * sum(game.won for game in games) / max(1, len(games)), 1),
            "games": dict(Counter(game.contract.game.value for game in games).most_common()),
        }


def scores(deal: Deal) -> list[int]:
    """Seeger-Fabian points by position."""
    assert deal.result
    effects = book_hand(deal.result.hand, TABLE_OF_THREE, seats=3, house_rules=()).effects
    return [effects.get(seat, Tally()).total for seat in TABLE_OF_THREE.playing]


def measure(
    challenger: str, baseline: str, *, deals: int, seed: int, effort: float = 1
) -> dict[str, object]:
    shuffler = Random(seed)
    dealt = [SKAT.shuffle(shuffler) for _ in range(deals)]
    players = {level: skat_player(level, effort) for level in (challenger, baseline)}
    arena = Arena(players, shuffler)
    leads = [GAMES_IN_A_SERIES * arena.lead(cards, challenger, baseline) for cards in dealt]
    return {
        "deals": deals,
        "lead_per_36_games": round(fmean(leads)),
        "interval_95": [round(end) for end in interval_95(leads)],
        "among_equals": {level: arena.among_equals(dealt, level) for level in arena.players},
        "cpu_ms_per_action": {level: milliseconds(arena.seconds[level]) for level in arena.players},
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("challenger", nargs="?", default="normal", choices=SKAT.levels)
    parser.add_argument("baseline", nargs="?", default="easy", choices=SKAT.levels)
    parser.add_argument("--deals", type=int, default=500)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--effort", type=float, default=1.0, help="scales Hard's budget")
    args = parser.parse_args()
    if args.deals < 2:
        parser.error("an interval needs at least 2 deals")
    figures = measure(
        args.challenger, args.baseline, deals=args.deals, seed=args.seed, effort=args.effort
    )
    print(f"{args.challenger} against {args.baseline}, in Seeger-Fabian points:")
    print(json.dumps(figures, indent=2))


if __name__ == "__main__":
    main()
